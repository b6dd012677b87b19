import {
  type Chance,
  momentsOf,
  type Pairs,
  parse,
  parseExpression,
  printTerm,
  rangeOf,
  type Text,
  text,
  tidy,
  within,
} from "@kostka/dice";
import { fallOf, type Game, type Obstacle, type Ruleset, refuse } from "@kostka/rules";
import type { Solver } from "../outcomes.ts";
import type { Odds } from "./challenge.ts";

/** What failing an obstacle does. */
export interface Harm {
  readonly notation: string;
  readonly pairs: Pairs;
  readonly mean: number;
  readonly least: number;
  readonly most: number;
  readonly mayBeCritical: boolean;
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
}

export function harmOf({ onFailure }: Obstacle, game: Game, rules: Ruleset, solver: Solver): Harm | undefined {
  const { fall: height, damage } = onFailure ?? {};
  if (height === undefined && damage === undefined) return undefined;
  const fall =
    height === undefined
      ? undefined
      : within({ path: ["onFailure", "fall"] }, () => {
          if (game === "hlidka") return fallOf(rules, height);
          throw refuse(
            "other-game",
            "Kostka knows falls only in Hlídka. Give the damage.",
            "Pády zná Kostka jen v Hlídce. Zadejte zranění (damage).",
          );
        });
  return within({ path: ["onFailure", damage === undefined ? "fall" : "damage"] }, () => {
    const parsed = damage === undefined ? undefined : parseExpression(damage);
    // Parsed as a script too, so that a name in it is reported at its place in the user's text.
    if (damage !== undefined) parse(damage);
    const notation = [fall?.damage, parsed && printTerm(parsed.expression)].filter(Boolean).join(" + ");
    // A roll below zero heals nobody.
    const floored = `max(0, ${notation})`;
    const pairs = solver.distribution(floored);
    const isOpenEnded = rangeOf(parseExpression(floored).expression)[1] === Infinity;
    return {
      notation,
      pairs,
      mean: momentsOf(pairs).mean,
      least: pairs[0][0],
      most: isOpenEnded ? Infinity : pairs[pairs.length - 1][0],
      mayBeCritical: fall?.mayBeCritical ?? false,
      assumptions: fall?.assumptions ?? [],
      warnings: parsed?.warnings ?? [],
    };
  });
}

export const CRITICAL_FALL = text("The GM may add a critical injury.", "PJ může přidat kritické zranění.");

/** Gives the chance to fail and take at least so much damage. */
export function harmChances(harm: Harm, solver: Solver): (failure: Chance, damage: number) => Chance {
  const tails = new Map<number, number>();
  return (failure, damage) => {
    let tail = tails.get(damage);
    if (tail === undefined) {
      solver.spend(5 * harm.pairs.length);
      tail =
        harm.least >= damage
          ? 1
          : tidy(harm.pairs.reduce((sum, [value, chance]) => sum + (value >= damage ? chance : 0), 0));
      tails.set(damage, tail);
    }
    return {
      probability: failure.probability * tail,
      possible: failure.possible && harm.most >= damage,
      certain: failure.certain && harm.least >= damage,
    };
  };
}

/** The chance that the damage from all the obstacles together stays below `knockOut`. */
export function stillStanding(knockOut: number, steps: readonly { odds: Odds; harm: Harm }[], solver: Solver): Chance {
  const byDamage = new Float64Array(Math.max(1, knockOut));
  byDamage[0] = Number(knockOut > 0);
  let [least, most] = [0, 0];
  for (const { odds, harm } of steps) {
    const { pairs } = harm;
    solver.spend(2 * knockOut * Math.min(knockOut, pairs.length));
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
