import { type Language, sayIn } from "@kostka/base";
import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { type Kit, withExamples } from "./commands/define.ts";
import { defineQuestions } from "./commands/questions.ts";
import { translateUsageError } from "./errors.ts";
import { sessionOf } from "./session.ts";
import { print } from "./stdout.ts";

const CZECH_TITLES: Readonly<Record<string, string>> = {
  "Usage:": "Použití:",
  "Arguments:": "Argumenty:",
  "Options:": "Přepínače:",
  "Global Options:": "Společné přepínače:",
  "Commands:": "Příkazy:",
};

const CZECH_USAGE: Readonly<Record<string, string>> = {
  options: "přepínače",
  command: "příkaz",
  notation: "zápis",
  file: "soubor",
  files: "soubory",
};

/** The parser would keep the last value, and a second --modifier or --rules would silently replace the first. */
function refuseRepeatedFlags(command: Command, say: Kit["say"]): void {
  for (const option of command.options.filter(({ required, parseArg }) => required && !parseArg)) {
    option.argParser((value: string, earlier: string | undefined) =>
      earlier === undefined || earlier === value
        ? value
        : command.error(
            say(`${option.long} is given twice. Keep one.`, `Přepínač ${option.long} je tu dvakrát. Nechte jen jeden.`),
          ),
    );
  }
  for (const inner of command.commands) refuseRepeatedFlags(inner, say);
}

/** Setting up flags is most of a command's cost, and one that the arguments do not name shows only its summary. */
function commandFor(args: readonly string[], name: string): Command {
  const command = new Command(name);
  command.createCommand = (innerName = "") => {
    const inner = commandFor(args, innerName);
    if (!args.includes(innerName)) inner.option = () => inner;
    return inner;
  };
  return command;
}

export async function createProgram(language: Language, args: readonly string[]): Promise<Command> {
  const program = commandFor(args, "kostka");
  const kit: Kit = {
    language,
    say: sayIn(language),
    session: () => sessionOf(program.opts(), language),
  };
  const { say } = kit;
  const localise = (usage: string): string =>
    language === "cs" ? usage.replace(/(?<=[[<]|^)\w+/g, (word) => CZECH_USAGE[word] ?? word) : usage;
  program
    .description(say("Odds for Dračí Hlídka and Dračí doupě Plus.", "Šance v Dračí Hlídce a Dračím doupěti Plus."))
    .option("--json", say("print JSON", "vypsat JSON"))
    .addOption(
      new Option(
        "--lang <cs|en>",
        say("the language; the locale's by default", "jazyk; výchozí je podle systému"),
      ).choices(["cs", "en"]),
    )
    .option("--rules <FILE>", say("house rules", "domácí pravidla"))
    .version(manifest.version, "-V, --version", say("print the version", "vypsat verzi"))
    .helpOption("-h, --help", say("show this help", "zobrazit nápovědu"))
    .helpCommand("help [command]", say("Show a command's help", "Zobrazit nápovědu k příkazu"))
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => (language === "cs" && CZECH_TITLES[title]) || title,
      styleUsage: localise,
      styleArgumentTerm: localise,
      optionDescription: ({ description }) => description,
      subcommandTerm: (command) => command.name(),
    })
    .configureOutput({
      writeOut: print,
      outputError: (message, write) => write(translateUsageError(message, language)),
    })
    .exitOverride();
  defineQuestions(program, kit, args);
  const isQuestion = program.commands.some((command) => command.name() === args[0]);
  if (!isQuestion) (await import("./commands/tools.ts")).defineTools(program, kit);
  refuseRepeatedFlags(program, say);
  for (const group of program.commands.filter(({ commands }) => commands.length > 0)) group.helpCommand(false);
  return withExamples(
    program,
    kit,
    'odds "2k6+ + 3 >= 12"',
    "hlidka check --attribute 4 --skill 4 --difficulty 13",
    "hlidka fall --height 8 --hit-points 12",
    "play evening.yaml",
    "sheet adventure.yaml --out sheet.html",
    "serve",
  );
}

/** Notation may begin with a minus. The typographic one means the same, and does not look like a flag. */
export function protectNotation(args: readonly string[]): string[] {
  const start = args.findIndex((arg) => arg === "odds" || arg === "roll");
  const isNotation = (arg: string, index: number): boolean =>
    start >= 0 && index > start && /^-(?!-[a-z]|-$|[hV]$|$)/.test(arg);
  return args.map((arg, index) => (isNotation(arg, index) ? `−${arg.slice(1)}` : arg));
}
