// Each command's work is loaded only when it runs, so that a simple question starts fast.
import type { Command } from "commander";
import { type Kit, withExamples } from "./define.ts";

export function defineTools(program: Command, kit: Kit): void {
  const { say, session } = kit;
  const out = [
    "--out <FILE>",
    say("write a report: .html, .md, .csv or .xlsx", "zapsat zprávu: .html, .md, .csv nebo .xlsx"),
  ] as const;
  const force = [
    "--force",
    say(
      "let --out replace a file that Kostka did not write",
      "dovolit, aby --out přepsal i soubor, který nevytvořila Kostka",
    ),
  ] as const;
  const game = say("hlidka or drdplus", "hlidka nebo drdplus");
  const files = [
    "[files...]",
    say("adventures and suites; with none, the built-in suite", "dobrodružství a sady; bez nich vestavěná sada"),
  ] as const;
  const maxShift = [
    "--max-shift <POINTS>",
    say(
      "exit 1 if a chance moves by more percentage points",
      "skončit kódem 1, když se šance posune o víc procentních bodů",
    ),
  ] as const;

  const readsAdventure = (command: Command): Command =>
    command
      .argument(
        "[file]",
        say(
          "an adventure, or with --game a workbook that holds both tables",
          "dobrodružství, nebo s --game sešit s oběma tabulkami",
        ),
      )
      .option("--game <GAME>", game)
      .option("--party <FILE>", say("the party as a table", "družina jako tabulka"))
      .option("--obstacles <FILE>", say("the obstacles as a table", "překážky jako tabulka"))
      .option(...out)
      .option(...force);

  withExamples(
    readsAdventure(program.command("play")),
    kit,
    "play evening.yaml",
    "play evening.yaml --trials 1e6 --out evening.html",
    "play evening.yaml --story --show death",
  )
    .description(
      say("Play a whole evening many times: who dies, and where", "Odehrát celý večer mnohokrát: kdo zemře a kde"),
    )
    .option("--trials <N>", say("evenings to play; 100,000 by default", "počet večerů; výchozí je 100 000"))
    .option("--seed <N>", say("seed of the dice; 1 by default", "semínko kostek; výchozí je 1"))
    .option("--workers <N>", say("threads for a simulation", "počet vláken simulace"))
    .option("--story", say("tell one evening, roll by roll", "vyprávět jeden večer, hod po hodu"))
    .option(
      "--show <KIND>",
      say(
        "which evening to tell: death, defeat or finished",
        "který večer vyprávět: death (smrt), defeat (porážka) nebo finished (dohraný)",
      ),
    )
    .action(async (file, flags) => (await import("../run/play.ts")).runPlay(file, flags, await session()));

  withExamples(
    readsAdventure(program.command("sheet")),
    kit,
    "sheet adventure.yaml --out sheet.html",
    "sheet --game hlidka --party party.csv --obstacles obstacles.xlsx",
  )
    .description(say("A whole party against a whole adventure", "Celá družina proti celému dobrodružství"))
    .action(async (file, flags) => (await import("../run/sheet.ts")).runSheet(file, flags, await session()));

  withExamples(
    program.command("tune"),
    kit,
    "tune --game hlidka --bonus 8 --target 65%",
    "tune --game drdplus --difficulty 15 --target 50%",
    "tune --game hlidka --ladder --bonus 5 --target 60%",
    "tune adventure.yaml --obstacle Hradby --target 50% --for everyone",
  )
    .description(say("The difficulty, or the bonus, for a target chance", "Obtížnost nebo bonus pro cílovou šanci"))
    .argument("[file]", say("an adventure", "dobrodružství"))
    .option("--target <CHANCE>", say("such as 65% (required)", "třeba 65% (povinné)"))
    .option("--game <GAME>", game)
    .option("--bonus <N>", say("find the difficulty for this bonus", "najít obtížnost pro tento bonus"))
    .option("--difficulty <N>", say("find the bonus for this difficulty", "najít bonus pro tuto obtížnost"))
    .option(
      "--ladder",
      say(
        "list difficulties by level; --bonus is that of level 1",
        "vypsat obtížnosti podle úrovně; --bonus platí pro 1. úroveň",
      ),
    )
    .option("--obstacle <NAME>", say("the obstacle to tune", "překážka, která se ladí"))
    .option(
      "--for <WHO>",
      say(
        "anyone, everyone, average or a character's name",
        "anyone (aspoň jeden), everyone (všichni), average (průměr) nebo jméno postavy",
      ),
    )
    .action(async (file, flags) => (await import("../run/tune.ts")).runTune(file, flags, await session()));

  withExamples(program.command("convert"), kit, "convert --from hlidka --bonus 8 --difficulty 15 --to-bonus 3")
    .description(say("Carry a difficulty to the other game", "Převod obtížnosti do druhé hry"))
    .option("--from <GAME>", game)
    .option("--bonus <N>", say("the bonus in that game", "bonus v této hře"))
    .option("--difficulty <N>", say("the difficulty in that game", "obtížnost v této hře"))
    .option("--to-bonus <N>", say("the bonus in the other game; 0 by default", "bonus v druhé hře; výchozí je 0"))
    .action(async (flags) => (await import("../run/tune.ts")).runConvert(flags, await session()));

  withExamples(program.command("balance"), kit, "balance", "balance --rules house.yaml --out balance.html")
    .description(say("Eight measures of how the two games compare", "Osm měřítek pro srovnání obou her"))
    .option(...out)
    .option(...force)
    .action(async (flags) => (await import("../run/balance.ts")).runBalance(flags, await session()));

  withExamples(
    program.command("diff"),
    kit,
    "diff --rules house.yaml",
    "diff adventure.yaml --rules new.yaml --base old.yaml --max-shift 5",
  )
    .description(say("What a change of rules moves", "Co změna pravidel posune"))
    .argument(...files)
    .option(
      "--base <FILE>",
      say("the ruleset before the change; the books by default", "pravidla před změnou; výchozí jsou příručky"),
    )
    .option(...maxShift)
    .option(...out)
    .option(...force)
    .action(async (names, flags) => (await import("../run/gate.ts")).runDiff(names, flags, await session()));

  const [write, check] = [
    "baseline write adventure.yaml --rules house.yaml --out baseline.json",
    "baseline check adventure.yaml --rules house.yaml --against baseline.json --out report.md",
  ];
  const baseline = withExamples(program.command("baseline"), kit, write, check).description(
    say("Record the odds, and gate changes in CI", "Zápis šancí a jejich hlídání v CI"),
  );
  withExamples(baseline.command("write"), kit, write)
    .description(say("Record every chance", "Zapsat všechny šance"))
    .argument(...files)
    .requiredOption("--out <FILE>", say("the baseline to write (JSON)", "kam zapsat referenční hodnoty (JSON)"))
    .option(...force)
    .action(async (names, flags) => (await import("../run/gate.ts")).runBaselineWrite(names, flags, await session()));
  withExamples(baseline.command("check"), kit, check)
    .description(
      say("Exit 1 if a chance has moved, come or gone", "Skončit kódem 1, když se šance změnila, přibyla nebo ubyla"),
    )
    .argument(...files)
    .requiredOption("--against <FILE>", say("the baseline", "referenční hodnoty"))
    .option(...maxShift)
    .option(...out)
    .option(...force)
    .action(async (names, flags) => (await import("../run/gate.ts")).runBaselineCheck(names, flags, await session()));

  withExamples(program.command("serve"), kit, "serve --port 8080")
    .description(say("Serve the dashboard on this computer", "Spustit webovou aplikaci na tomto počítači"))
    .option("--port <N>", say("4266 by default, or PORT", "výchozí je 4266 nebo PORT"))
    .action(async (flags) => (await import("../run/serve.ts")).runServe(flags, await session()));
}
