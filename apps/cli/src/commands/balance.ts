import type { Command } from "commander";
import { type Kit, withExamples } from "./define.ts";
import { sharedFlags, simulates } from "./flags.ts";

export function defineBalance(program: Command, kit: Kit): void {
  const { say, session } = kit;
  const { out, force } = sharedFlags(kit);
  const command = simulates(program.command("balance"), kit);
  withExamples(command, kit, "balance", "balance --rules house.yaml --out balance.html")
    .description(
      say("How the two games compare, and what decides their fights", "Srovnání obou her a co v nich rozhoduje boj"),
    )
    .option("--no-fights", say("only the exact measures, which are quick", "jen přesné výpočty, bez simulace bojů"))
    .option("--trials <N>", say("fights for each measure of each game", "počet bojů pro každý ukazatel každé hry"))
    .option(...out)
    .option(...force)
    .action(async (flags) => (await import("../run/balance.ts")).runBalance(flags, await session()));
}
