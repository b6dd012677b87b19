import { type Text, text } from "@kostka/base";
import type { Game } from "../registry/games.ts";
import { lines } from "../script.ts";
import { capitalised, type Duellist, tellDuel } from "./duel-story.ts";
import { number, orRuleset, type Parameter } from "./parameter.ts";
import type { Plan } from "./question.ts";

export const duelRounds = (game: Game): Parameter<number | undefined> =>
  orRuleset(
    number(text("Rounds before a draw", "Počet kol do remízy"), { min: 1, max: 1000 }),
    (rules) => rules[game].duelRounds,
  );

/** The frame that both games' duels share: rounds until one side drops, then who won, when, and at what cost. */
export function planDuel(
  first: Duellist,
  second: Duellist,
  setUp: string,
  round: string,
  mostRounds: number,
  bothStrike = false,
): Plan {
  const wins = ({ name }: Duellist): Text => text(`${capitalised(name).en} wins`, `Vyhraje ${name.cs}`);
  const cost = ({ name }: Duellist): Text =>
    text(`The winner's wounds if ${name.en} wins`, `Zranění vítěze, když vyhraje ${name.cs}`);
  return {
    script: lines(
      setUp,
      "n = 0",
      `while n < ${mostRounds} and ${first.standing} and ${second.standing} {`,
      "n = n + 1",
      round,
      "}",
      `won = ${first.standing} and not ${second.standing}`,
      `lost = ${second.standing} and not ${first.standing}`,
      "output win = won",
      "output lose = lost",
      "output draw = not won and not lost",
      "output rounds = n",
      `output winCost = if won then ${first.loss} else -1`,
      `output loseCost = if lost then ${second.loss} else -1`,
    ),
    short: "",
    labels: {
      win: wins(first),
      lose: wins(second),
      draw: text("Draw", "Nerozhodně"),
      rounds: text("Rounds", "Počet kol"),
      winCost: cost(first),
      loseCost: cost(second),
    },
    narrate: (steps) => tellDuel([first, second], steps, bothStrike),
    conditional: ["winCost", "loseCost"],
  };
}
