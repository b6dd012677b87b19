import type { Command } from "commander";
import { type Kit, withExamples } from "./define.ts";
import { sharedFlags } from "./flags.ts";

export function defineBalance(program: Command, kit: Kit): void {
  const { say, session } = kit;
  const { out, force } = sharedFlags(kit);
  withExamples(program.command("balance"), kit, "balance", "balance --rules house.yaml --out balance.html")
    .description(
      say("How the two games compare, and what decides their fights", "Srovnání obou her a co v nich rozhoduje boj"),
    )
    .option("--no-fights", say("only the exact measures, which are quick", "jen přesná měřítka, která jsou hned"))
    .option("--trials <N>", say("fights for each measure of each game", "počet bojů na každé měřítko každé hry"))
    .option("--seed <N>", say("seed of the dice; 1 by default", "semínko kostek; výchozí je 1"))
    .option("--workers <N>", say("threads for a simulation", "počet vláken simulace"))
    .option(...out)
    .option(...force)
    .action(async (flags) => (await import("../run/balance.ts")).runBalance(flags, await session()));
}
