import { idsOf, tidy } from "@kostka/base";
import { cumulate } from "@kostka/dice";
import { GAMES, type Game, type Ruleset } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { GameOdds, lastWhere, spread } from "../game-odds.ts";

/** A change of die, split into the move of its mean and the change of its shape. */
export interface DieChange {
  readonly game: Game;
  readonly before: string;
  readonly after: string;
  readonly meanShift: number;
  readonly sdBefore: number;
  readonly sdAfter: number;
  /** The most that a chance would move if the old die were only shifted to the new mean. */
  readonly fromMean: number;
  /** The most that a chance still differs between that shifted die and the new one. */
  readonly fromShape: number;
}

/** The chance of at least a value, joined by straight lines between whole numbers. */
function survival({ pairs }: GameOdds): (value: number) => number {
  const tails = cumulate(pairs, "atLeast");
  const at = (value: number): number =>
    tails.at(lastWhere(0, tails.length - 1, (index) => tails[index][0] < value) + 1)?.[1] ?? 0;
  return (value) => {
    const whole = Math.floor(value);
    return at(whole) + (value - whole) * (at(whole + 1) - at(whole));
  };
}

/** Dice are told apart by their chances, since a script's function shows only its name. */
function isSame({ pairs }: GameOdds, { pairs: others }: GameOdds): boolean {
  return (
    pairs.length === others.length &&
    pairs.every(([value, chance], index) => value === others[index][0] && Math.abs(chance - others[index][1]) < 1e-12)
  );
}

export function dieChanges(base: Ruleset, rules: Ruleset, evaluator: Evaluator): DieChange[] {
  return idsOf(GAMES)
    .map((game) => [base, rules].map((ruleset) => new GameOdds(ruleset, game, evaluator)))
    .filter(([old, current]) => !isSame(old, current))
    .map(([old, current]) => {
      const [before, after] = [survival(old), survival(current)];
      const meanShift = Number((current.mean - old.mean).toFixed(10));
      const values = [...spread(...old.window, 2000), ...spread(...current.window, 2000)];
      const widest = (gap: (value: number) => number): number =>
        tidy(Math.max(...values.map((value) => Math.abs(gap(value)))));
      return {
        game: old.game,
        before: old.die,
        after: current.die,
        meanShift,
        sdBefore: old.sd,
        sdAfter: current.sd,
        fromMean: widest((value) => before(value - meanShift) - before(value)),
        fromShape: widest((value) => after(value) - before(value - meanShift)),
      };
    });
}
