// Flags that several commands take.
import type { Command } from "commander";
import { collect, type Kit } from "./define.ts";

type Flag = readonly [flags: string, help: string];

export function sharedFlags({ say }: Kit): { out: Flag; force: Flag; game: string } {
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
  return { out, force, game: say("hlidka or drdplus", "hlidka nebo drdplus") };
}

export function simulates(command: Command, { say }: Kit): Command {
  return command
    .option("--seed <N>", say("seed of the dice; 1 by default", "číslo simulace; se stejným padne totéž; výchozí je 1"))
    .option("--workers <N>", say("threads for a simulation", "počet vláken simulace"));
}

export function readsAdventure(command: Command, kit: Kit): Command {
  const { say } = kit;
  const { out, force, game } = sharedFlags(kit);
  return command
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
}

export function varies(command: Command, { say }: Kit, example: string): Command {
  return command
    .option(
      "--vary <NAME=VALUES>",
      say(
        "answer for each of 2..12, 2..12:2, a,b,c or all; once or twice",
        "spočítat pro každou z hodnot 2..12, 2..12:2, a,b,c nebo all; jednou či dvakrát",
      ),
      collect,
    )
    .option(
      "--target <BOUND>",
      say(
        `find the value that meets a target, such as "${example}"`,
        `najít hodnotu, která splní cíl, třeba "${example}"`,
      ),
    )
    .option("--on <CHANCE>", say("the chance to rank and chart by", "šance, podle níž se řadí a kreslí"));
}
