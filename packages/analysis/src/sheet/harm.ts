import { type Chance, refuse, type Text, text, tidy, within } from "@kostka/base";
import { momentsOf, type Pairs, parseExpression, printTerm, rangeOf } from "@kostka/dice";
import { BoundCheck, fallOf, type Game, type Obstacle, type Ruleset, readDamage } from "@kostka/rules";
import type { Solver } from "../outcomes.ts";
import { castOf, withNumbersOf } from "./cast.ts";
import { type Odds, remember } from "./challenge.ts";
import type { Adventurer } from "./party.ts";

/** What failing an obstacle does to one character. */
export interface Harm {
  readonly pairs: Pairs;
  readonly mean: number;
  readonly least: number;
  readonly most: number;
  /** The chance to fail and take at least so much damage. */
  chanceOf(failure: Chance, damage: number): Chance;
}

/** What failing an obstacle does. The damage may use the numbers of whoever fails. */
export interface Hazard {
  readonly notation: string;
  readonly notes: readonly Text[];
  readonly assumptions: readonly Text[];
  readonly warnings: readonly Text[];
  harmTo(who: Adventurer): Harm;
}

function harmOf(notation: string, solver: Solver): Harm {
  // A roll below zero heals nobody.
  const floored = `max(0, ${notation})`;
  const pairs = solver.distribution(floored);
  const isOpenEnded = rangeOf(parseExpression(floored).expression)[1] === Infinity;
  const [least, most] = [pairs[0][0], isOpenEnded ? Infinity : pairs[pairs.length - 1][0]];
  const tails = new Map<number, number>();
  const tailFrom = (damage: number): number => {
    solver.spend(5 * pairs.length);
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

function fallIn(game: Game, rules: Ruleset, height: number): ReturnType<typeof fallOf> {
  if (game === "hlidka") return fallOf(rules, height);
  throw refuse(
    "other-game",
    "Kostka knows falls only in Hlídka. Give the damage.",
    "Pády zná Kostka jen v Hlídce. Zadejte zranění.",
  );
}

function boundDamage(
  obstacle: Obstacle,
  damage: string,
  game: Game,
  party: readonly Adventurer[],
  rules: Ruleset,
): { bound: BoundCheck; written: string } {
  const form = readDamage(damage, game);
  const cast = castOf(obstacle, game, party, rules);
  const bound = new BoundCheck(form, cast, rules);
  const unknown = bound.needs.find(({ key }) => !cast.given.has(key) && !party.some(({ stats }) => stats.has(key)));
  if (!unknown) return { bound, written: printTerm(form.left.expression) };
  throw refuse(
    "unknown-name",
    `Nobody has a value called ${unknown.name}. Damage looks like 2k6, or 4k6 - ODO.`,
    `Hodnotu ${unknown.name} nikdo nemá. Zranění vypadá třeba takto: 2k6 nebo 4k6 - ODO.`,
  );
}

export function hazardOf(
  obstacle: Obstacle,
  game: Game,
  party: readonly Adventurer[],
  rules: Ruleset,
  solver: Solver,
): Hazard | undefined {
  const { fall: height, damage } = obstacle.onFailure ?? {};
  if (height === undefined && damage === undefined) return undefined;
  const path = ["onFailure", damage === undefined ? "fall" : "damage"];
  const fall =
    height === undefined ? undefined : within({ path: ["onFailure", "fall"] }, () => fallIn(game, rules, height));
  const { bound, written } =
    damage === undefined ? {} : within({ path }, () => boundDamage(obstacle, String(damage), game, party, rules));
  const withFall = (term: string | undefined): string => [fall?.damage, term].filter(Boolean).join(" + ");
  const known = new Map<string, Harm>();
  const notation = withFall(written);
  return {
    notation,
    notes: fall?.mayBeCritical ? [CRITICAL_FALL] : [],
    assumptions: fall?.assumptions ?? [],
    warnings: bound?.warnings ?? [],
    harmTo(who) {
      const own = bound?.needs.length
        ? withFall(printTerm(withNumbersOf(who, path, () => bound.literalRollOf(who))))
        : notation;
      return remember(known, own, () => within({ path }, () => harmOf(own, solver)));
    },
  };
}

const CRITICAL_FALL = text("The GM may add a critical injury.", "PJ může přidat kritické zranění.");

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
