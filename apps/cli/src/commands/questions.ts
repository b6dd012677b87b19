import { type Choices, idsOf, type Language } from "@kostka/base";
import {
  CALCULATORS,
  type Calculator,
  GAME_SYSTEMS,
  GAMES,
  type Given,
  type Parameter,
  QUESTIONS,
  type Question,
} from "@kostka/workbench/catalogue";
import type { Command } from "commander";
import { flagOf } from "../errors.ts";
import { type RunFlags, runCalculator, runNotation, runQuestion } from "../run/ask.ts";
import type { Session } from "../session.ts";
import { collect, type Kit, tally, withExamples } from "./define.ts";
import { sharedFlags, varies } from "./flags.ts";

function addRunFlags(command: Command, kit: Kit): Command {
  const { say } = kit;
  const { out, force } = sharedFlags(kit);
  return varies(command, kit, "success>=60%")
    .option(out[0], say("with --vary, ", "s --vary ") + out[1])
    .option(...force)
    .option("--trials <N>", say("simulate this many trials (1e6 is fine)", "simulovat tolik pokusů (lze psát 1e6)"))
    .option("--seed <N>", say("seed of a simulation or a roll", "číslo simulace nebo hodu; se stejným padne totéž"))
    .option("--workers <N>", say("threads for a simulation", "počet vláken simulace"))
    .option("--script", say("print the script instead of running it", "místo výpočtu vypsat skript"));
}

function addFaces(command: Command, { say }: Kit): Command {
  return command.option(
    "--faces <LIST>",
    say("roll once with these faces, such as 6,6,4,2", "hodit jednou s těmito čísly, třeba 6,6,4,2"),
  );
}

/** A flag takes a choice by its id, which tells a Czech reader nothing. */
const choicesText = (choices: Choices, language: Language): string =>
  Object.entries(choices)
    .map(([id, { cs }]) => (language === "cs" && cs !== id ? `${id} (${cs})` : id))
    .join(", ");

function addParameter(
  command: Command,
  key: string,
  { kind, label, required, choices = {} }: Parameter,
  { language, say }: Kit,
): void {
  const flag = flagOf(key);
  const help = label[language] + (required ? say(" (required)", " (povinné)") : "");
  const several = say("; may be repeated", "; lze opakovat");
  if (kind === "flag") command.option(flag, help);
  else if (kind === "count") command.option(flag, help + several, tally);
  else if (kind === "numbers") command.option(`${flag} <N,…>`, help + several, collect);
  else if (kind === "named") command.option(`${flag} <NAME=N>`, help + several, collect);
  else if (kind === "choice") command.option(`${flag} <CHOICE>`, `${help}: ${choicesText(choices, language)}`);
  else command.option(`${flag} <${kind === "character" ? "FILE" : "N"}>`, help);
}

/** The arguments that ask an entry's example. */
function exampleOf({ id, example, parameters }: Question | Calculator): string {
  const flags = Object.entries(example).map(([key, value]) => {
    if (parameters[key].kind === "character") return `${flagOf(key)} ${key === "second" ? "dobrava" : "hrun"}.yaml`;
    return value === true ? flagOf(key) : `${flagOf(key)} ${value}`;
  });
  return [id, ...flags].join(" ");
}

function defineEntry(parent: Command, entry: Question | Calculator, kit: Kit): Command {
  const command = parent
    .command(entry.id.split(" ")[1])
    .summary(entry.title[kit.language])
    .description(entry.summary[kit.language]);
  for (const [key, parameter] of Object.entries(entry.parameters)) addParameter(command, key, parameter, kit);
  return withExamples(command, kit, exampleOf(entry));
}

async function parametersOf({ parameters }: Question, flags: Given, { rules }: Session): Promise<Given> {
  const entries = Object.entries(parameters).map(async ([key, { kind }]) => {
    const value = flags[key];
    return [
      key,
      kind === "character" && typeof value === "string"
        ? (await import("../inputs.ts")).readCharacterFile(value, rules)
        : value,
    ];
  });
  return Object.fromEntries(await Promise.all(entries));
}

function defineNotation(program: Command, name: string, summary: string, kit: Kit): Command {
  const { say } = kit;
  return program
    .command(name)
    .description(summary)
    .argument(
      "[notation...]",
      say(
        "dice, a script, or a check as the book prints it; put it in quotes",
        "kostky, skript nebo hod podle příručky; dejte ho do uvozovek",
      ),
    )
    .option(
      "--file <FILE>",
      say("read the script from a file; - is standard input", "načíst skript ze souboru; - je standardní vstup"),
    )
    .option(
      "--set <NAME=N>",
      say("give a name a value; may be repeated", "dosadit za název hodnotu; lze opakovat"),
      collect,
    )
    .option(
      "--opponent <NAME=N>",
      say("the same for the right side of an opposed check", "totéž pro pravou stranu hodu proti protivníkovi"),
      collect,
    )
    .option("--modifier <N>", say("the GM's modifier to a check", "oprava od PJ k hodu (v DrD+ bonus či postih)"))
    .option("--advantage", say("a Hlídka check has advantage", "ověření v Hlídce má výhodu"), tally)
    .option("--disadvantage", say("a Hlídka check has disadvantage", "ověření v Hlídce má nevýhodu"), tally)
    .action(async (words: string[], flags: RunFlags) =>
      runNotation(words, { ...flags, roll: name === "roll" }, await kit.session()),
    );
}

/** Setting up every question's flags takes a tenth of the start, so only a game named in `args` gets them. */
export function defineQuestions(program: Command, kit: Kit, args: readonly string[]): void {
  const { say } = kit;
  const odds = defineNotation(program, "odds", say("The odds of a roll", "Šance hodu"), kit);
  withExamples(
    addRunFlags(odds, kit),
    kit,
    'odds "2k6+ + 3 >= 12"',
    'odds "Akrobacie (OBR) vs. 10" --set OBR=4 --set Akrobacie=2',
    "odds 4k6kh3 --trials 1e7 --seed 1",
    'odds "1k10 + b > 12" --vary b=0..8 --target "success>=50%"',
    "odds --file rule.kostka",
  );
  const roll = defineNotation(program, "roll", say("Roll once, die by die", "Jeden hod, kostku po kostce"), kit);
  withExamples(
    addFaces(roll, kit).option("--seed <N>", say("seed of the roll", "číslo hodu; se stejným padne totéž")),
    kit,
    'roll "2k6+ + 3"',
    "roll 2k6+ --faces 6,6,4,2",
  );

  for (const game of idsOf(GAMES)) {
    const group = program
      .command(game)
      .description(say(`Questions about ${GAMES[game].en}`, `Otázky ke hře ${GAMES[game].cs}`));
    if (!args.includes(game)) continue;
    const questions = QUESTIONS.filter((entry) => entry.game === game);
    for (const question of questions) {
      const command = addRunFlags(defineEntry(group, question, kit), kit).option(
        "--roll",
        say("roll once, die by die", "hodit jednou, kostku po kostce"),
      );
      addFaces(command, kit).action(async (flags: RunFlags & Given) => {
        const session = await kit.session();
        await runQuestion(
          { question: question.id, parameters: await parametersOf(question, flags, session) },
          flags,
          session,
        );
      });
    }
    for (const calculator of CALCULATORS.filter((entry) => entry.game === game)) {
      defineEntry(group, calculator, kit).action(async (flags: Given) =>
        runCalculator(calculator.id, flags, await kit.session()),
      );
    }
    if (GAME_SYSTEMS[game].characterValues) defineCharacter(group, kit);
    withExamples(group, kit, ...questions.slice(0, 2).map(exampleOf));
  }
}

function defineCharacter(group: Command, kit: Kit): void {
  withExamples(group.command("character"), kit, "drdplus character hrun.yaml")
    .description(kit.say("A character's numbers, from its file", "Čísla postavy podle jejího souboru"))
    .argument("<file>", kit.say("a character in YAML or JSON", "postava v YAML nebo JSON"))
    .action(async (file: string) => (await import("../run/character.ts")).runCharacter(file, await kit.session()));
}
