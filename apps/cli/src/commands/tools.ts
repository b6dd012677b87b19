// Each command's work is loaded only when it runs, so that a simple question starts fast.
import type { Command } from "commander";
import { defineBalance } from "./balance.ts";
import { type Kit, withExamples } from "./define.ts";
import { readsAdventure, sharedFlags } from "./flags.ts";
import { defineGate } from "./gate.ts";
import { definePlay } from "./play.ts";

export function defineTools(program: Command, kit: Kit): void {
  const { say, session } = kit;
  const { game } = sharedFlags(kit);
  definePlay(program, kit);

  withExamples(
    readsAdventure(program.command("sheet"), kit),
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
    .option("--obstacle <NAME>", say("the obstacle to tune", "překážka, jejíž obtížnost se hledá"))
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

  defineBalance(program, kit);
  defineGate(program, kit);

  withExamples(program.command("serve"), kit, "serve --port 8080")
    .description(say("Serve the dashboard on this computer", "Spustit webovou aplikaci na tomto počítači"))
    .option("--port <N>", say("4266 by default, or PORT", "výchozí je 4266 nebo PORT"))
    .action(async (flags) => (await import("../run/serve.ts")).runServe(flags, await session()));
}
