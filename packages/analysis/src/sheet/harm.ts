import { type Chance, remember, tidy } from "@kostka/base";
import { momentsOf, type Pairs, type Program, rangesOf, withParametersAssigned } from "@kostka/dice";
import type { Evaluator } from "../evaluator.ts";
import type { Odds } from "./obstacle-odds.ts";

/** What failing an obstacle does to one character. */
export interface Harm {
  readonly pairs: Pairs;
  readonly mean: number;
  readonly least: number;
  readonly most: number;
  /** The chance to fail and take at least so much damage. */
  chanceOf(failure: Chance, damage: number): Chance;
}

export function harmOf(damage: Program, evaluator: Evaluator): Harm {
  const [pairs] = evaluator.exact(damage).distributions.values();
  const isOpenEnded = rangesOf(withParametersAssigned(damage)).outputs[0][1] === Infinity;
  const [least, most] = [pairs[0][0], isOpenEnded ? Infinity : pairs[pairs.length - 1][0]];
  const tails = new Map<number, number>();
  const tailFrom = (damage: number): number => {
    evaluator.spend(5 * pairs.length);
    return least >= damage ? 1 : tidy(pairs.reduce((sum, [value, chance]) => sum + (value >= damage ? chance : 0), 0));
  };
  return {
    pairs,
    mean: momentsOf(pairs).mean,
    least,
    most,
    chanceOf: (failure, damage) => ({
      probability: failure.probability * remember(tails, damage, () => tailFrom(damage)),
      possible: failure.possible && most >= damage,
      certain: failure.certain && least >= damage,
    }),
  };
}

/** The chance that the damage from all the obstacles together stays below `knockOut`. */
export function stillStanding(
  knockOut: number,
  steps: readonly { odds: Odds; harm: Harm }[],
  evaluator: Evaluator,
): Chance {
  const byDamage = new Float64Array(Math.max(1, knockOut));
  byDamage[0] = Number(knockOut > 0);
  let [least, most] = [0, 0];
  for (const { odds, harm } of steps) {
    const { pairs } = harm;
    evaluator.spend(2 * knockOut * Math.min(knockOut, pairs.length));
    least += odds.failure.certain ? harm.least : 0;
    most += odds.failure.possible ? harm.most : 0;
    for (let taken = knockOut - 1; taken >= 0; taken--) {
      const failing = byDamage[taken] * odds.failure.probability;
      byDamage[taken] *= odds.success.probability;
      for (let index = 0; index < pairs.length && taken + pairs[index][0] < knockOut; index++) {
        byDamage[taken + pairs[index][0]] += failing * pairs[index][1];
      }
    }
  }
  const certain = most < knockOut;
  return {
    probability: certain ? 1 : tidy(byDamage.reduce((sum, chance) => sum + chance, 0)),
    possible: least < knockOut,
    certain,
  };
}
