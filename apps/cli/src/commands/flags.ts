// Flags that several commands take.
import type { Command } from "commander";
import type { Kit } from "./define.ts";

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
