import type { Command } from "commander";
import { type Kit, withExamples } from "./define.ts";
import { sharedFlags, simulates } from "./flags.ts";

export function defineGate(program: Command, kit: Kit): void {
  const { say, session } = kit;
  const { out, force } = sharedFlags(kit);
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

  const trials = [
    "--trials <N>",
    say("trials of each evening and simulated case", "počet pokusů pro každý večer a simulovaný případ"),
  ] as const;
  const simulating = (name: string, parent = program): Command => simulates(parent.command(name), kit);

  withExamples(simulating("check"), kit, "check adventure.yaml", "check adventure.yaml suite.yaml --rules house.yaml")
    .description(
      say(
        "Exit 1 if an intent under expect is broken",
        "Skončit kódem 1, když neplatí některý záměr pod klíčem expect",
      ),
    )
    .argument("<files...>", say("adventures and suites", "dobrodružství a sady"))
    .option(...out)
    .option(...force)
    .action(async (names, flags) => (await import("../run/gate.ts")).runCheck(names, flags, await session()));

  withExamples(
    simulating("diff").option(...trials),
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
  withExamples(simulating("write", baseline).option(...trials), kit, write)
    .description(say("Record every chance", "Zapsat všechny šance"))
    .argument(...files)
    .requiredOption("--out <FILE>", say("the baseline to write (JSON)", "kam zapsat referenční hodnoty (JSON)"))
    .option(...force)
    .action(async (names, flags) => (await import("../run/gate.ts")).runBaselineWrite(names, flags, await session()));
  withExamples(simulating("check", baseline).option(...trials), kit, check)
    .description(
      say(
        "Exit 1 if a chance has moved, come or gone, or an intent is broken",
        "Skončit kódem 1, když se šance změnila, přibyla či ubyla, nebo neplatí záměr",
      ),
    )
    .argument(...files)
    .requiredOption("--against <FILE>", say("the baseline", "referenční hodnoty"))
    .option(...maxShift)
    .option(...out)
    .option(...force)
    .action(async (names, flags) => (await import("../run/gate.ts")).runBaselineCheck(names, flags, await session()));
}
