// What the tables and the charts say of an evening's fights.
import { quantileOf } from "@kostka/dice";
import { sceneNames } from "./headline.ts";
import type { Played, PlayedFighter } from "./played.ts";

/** A member, or all the foes of one name together. */
export interface Harm {
  readonly name: string;
  readonly isFoe: boolean;
  readonly dealt: number;
  readonly taken: number;
}

/** Over the evenings in which it was played. */
export interface Fight {
  readonly name: string;
  readonly length: { readonly mean: number; readonly p10: number; readonly p50: number; readonly p90: number };
  readonly harms: readonly Harm[];
}

function byGroup(fighters: readonly PlayedFighter[]): Harm[] {
  const groups = new Map<string, Harm & { count: number }>();
  for (const { group: name, isFoe, dealt, taken } of fighters) {
    const key = `${isFoe} ${name}`;
    const sum = groups.get(key) ?? { dealt: 0, taken: 0, count: 0 };
    groups.set(key, { name, isFoe, dealt: sum.dealt + dealt, taken: sum.taken + taken, count: sum.count + 1 });
  }
  return [...groups.values()].map(({ name, count, ...harm }) => ({
    ...harm,
    name: count > 1 ? `${count}× ${name}` : name,
  }));
}

/** The fights that were played at least once, with the foes summed by name. */
export function fightsOf(played: Played): Fight[] {
  const names = sceneNames(played);
  return played.scenes.flatMap(({ fight }, index) => {
    if (!fight || fight.rounds.length === 0) return [];
    const { rounds, fighters } = fight;
    const [p10, p50, p90] = [0.1, 0.5, 0.9].map((share) => quantileOf(rounds, share));
    const mean = rounds.reduce((sum, [count, share]) => sum + count * share, 0);
    return [{ name: names[index], length: { mean, p10, p50, p90 }, harms: byGroup(fighters) }];
  });
}
