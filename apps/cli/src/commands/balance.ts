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
    .option("--no-fights", say("only the exact measures, which are quick", "jen přesné výpočty, bez simulace bojů"))
    .option("--trials <N>", say("fights for each measure of each game", "počet bojů pro každý ukazatel každé hry"))
    .option("--seed <N>", say("seed of the dice; 1 by default", "číslo simulace; se stejným padne totéž; výchozí je 1"))
    .option("--workers <N>", say("threads for a simulation", "počet vláken simulace"))
    .option(...out)
    .option(...force)
    .action(async (flags) => (await import("../run/balance.ts")).runBalance(flags, await session()));
}
