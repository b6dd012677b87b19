import { idsOf, mapRecord } from "@kostka/base";
import type { FightNumber, Models } from "@kostka/rules";
import { crossing, type Experiment, raised, reversed, type Score, scoreOf } from "./experiment.ts";

export interface PointWorth extends Score {
  /** What the point adds to the 50 % of an even duel. */
  readonly gain: number;
  /** The hit points or Odl that add as much: 0 for a gain within noise, null for more than were tried. */
  readonly sameAs: number | null;
}

export interface FightWorth {
  readonly points: Readonly<Record<FightNumber, PointWorth>>;
  /** The duellist with `more` hit points or Odl. */
  readonly stamina: readonly (Score & { readonly more: number })[];
}

const STAMINA_STEPS = [1, 2, 4, 6, 8, 12, 20];

/** The duellist, made better in one way at a time, against an unchanged double. */
export function fightWorthExperiment({ duellist, keys, stamina }: Models<object>): Experiment<FightWorth> {
  const numbers = idsOf(keys);
  const betters = [
    ...numbers.map((id) => raised(duellist, keys[id], 1)),
    ...STAMINA_STEPS.map((more) => raised(duellist, [stamina.key], more)),
  ];
  return {
    // Both ways round, so that the double is even also where ties for order go to the first listed.
    bouts: betters.flatMap((better) => [
      { challenger: better, foe: duellist, count: 1 },
      { challenger: duellist, foe: better, count: 1 },
    ]),
    read(endings) {
      const scores = betters.map((_, index) => scoreOf([endings[2 * index], reversed(endings[2 * index + 1])]));
      const steps = STAMINA_STEPS.map((more, index) => ({ more, ...scores[numbers.length + index] }));
      const curve = [[0, 0.5] as const, ...steps.map(({ more, chance }) => [more, chance] as const)];
      const points = mapRecord(keys, (_, id) => {
        const score = scores[numbers.indexOf(id)];
        const sameAs = score.interval[0] > 0.5 ? crossing(curve, score.chance) : 0;
        return { ...score, gain: score.chance - 0.5, sameAs };
      });
      return { points, stamina: steps };
    },
  };
}
