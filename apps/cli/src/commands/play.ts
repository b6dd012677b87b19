import type { Command } from "commander";
import { type Kit, withExamples } from "./define.ts";
import { readsAdventure, simulates, varies } from "./flags.ts";

export function definePlay(program: Command, kit: Kit): void {
  const { say, session } = kit;
  withExamples(
    simulates(varies(readsAdventure(program.command("play"), kit), kit, "death<=5%"), kit),
    kit,
    "play evening.yaml",
    "play evening.yaml --trials 1e6 --out evening.html",
    "play evening.yaml --levers",
    'play evening.yaml --vary Skřet.count=2..10 --target "death<=5%"',
    "play evening.yaml --story --show death",
  )
    .description(
      say("Play a whole evening many times: who dies, and where", "Odehrát celý večer mnohokrát: kdo zemře a kde"),
    )
    .option(
      "--levers",
      say(
        "rank small changes by what they do to the chance of a death",
        "seřadit drobné změny podle vlivu na šanci, že někdo zemře",
      ),
    )
    .option(
      "--trials <N>",
      say(
        "evenings to play; 100,000 by default, and 20,000 for each lever",
        "počet večerů; výchozí je 100 000, pro každou změnu 20 000",
      ),
    )
    .option("--story", say("tell one evening, roll by roll", "vyprávět jeden večer, hod po hodu"))
    .option(
      "--show <KIND>",
      say(
        "which evening to tell: death, defeat or finished",
        "který večer vyprávět: death (smrt), defeat (porážka) nebo finished (dohraný)",
      ),
    )
    .action(async (file, flags) => (await import("../run/play.ts")).runPlay(file, flags, await session()));
}
