import { type Text, text } from "@kostka/base";
import DUEL_RESULT from "./duel-result.kostka.ts";
import { capitalised, type Duellist, tellDuel } from "./duel-story.ts";
import { number, orRuleset, type Parameter } from "./parameter.ts";
import type { Plan } from "./plan.ts";
import type { RuleFile } from "./rule-file.ts";
import type { Bindings, Rulebook } from "./rulebook.ts";

export const DUEL_ROUNDS: Parameter<number | undefined> = orRuleset(
  number(text("Rounds before a draw", "Počet kol do remízy"), { min: 1, max: 1000 }),
  ({ duelRounds }: { duelRounds: number }) => duelRounds,
);

/** One side of a duel. The rule file reads its numbers under the side's name: `attack` as `firstAttack`. */
export interface DuelSide extends Duellist {
  readonly numbers: Readonly<Record<string, number>>;
}

export interface Duel {
  /** Plays the rounds. It counts them in `n`, and sets `firstOpens`, `firstLost` and `secondLost`. */
  readonly rounds: RuleFile;
  readonly mostRounds: number;
  readonly sides: readonly [DuelSide, DuelSide];
  /** A fighter who has gone down still strikes back in that round. */
  readonly bothStrike: boolean;
}

function bindingsOf(side: "first" | "second", { numbers, endurance }: DuelSide): Bindings {
  const entries = Object.entries({ ...numbers, endurance });
  return Object.fromEntries(entries.map(([key, value]) => [side + key[0].toUpperCase() + key.slice(1), value]));
}

/** The frame that the games' duels share: rounds until one side drops, then who won, when, and at what cost. */
export function planDuel({ rounds, mostRounds, sides, bothStrike }: Duel, book: Rulebook): Omit<Plan, "short"> {
  const [first, second] = sides;
  const wins = ({ name }: Duellist): Text => text(`${capitalised(name).en} wins`, `Vyhraje ${name.cs}`);
  const cost = ({ name }: Duellist): Text =>
    text(`The winner's wounds if ${name.en} wins`, `Zranění vítěze, když vyhraje ${name.cs}`);
  const labels = {
    win: wins(first),
    lose: wins(second),
    draw: text("Draw", "Nerozhodně"),
    rounds: text("Rounds", "Počet kol"),
    winCost: cost(first),
    loseCost: cost(second),
  };
  const bindings = { mostRounds, ...bindingsOf("first", first), ...bindingsOf("second", second) };
  return {
    ...book.plan([rounds, DUEL_RESULT], bindings, labels),
    narrate: (steps) => tellDuel(sides, steps, bothStrike),
  };
}
