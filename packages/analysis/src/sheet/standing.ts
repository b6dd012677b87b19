import { type Chance, tidy } from "@kostka/base";
import type { Evaluator } from "../evaluator.ts";
import type { Totals } from "../totals.ts";
import type { Odds } from "./obstacle-odds.ts";

/** The chance that the damage from all the obstacles together stays below `knockOut`. */
export function stillStanding(
  knockOut: number,
  steps: readonly { odds: Odds; harm: Totals }[],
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
