import type { Models } from "@kostka/rules";
import { crossing, type Experiment, raised, type Score, scoreOf } from "./experiment.ts";

export interface Outnumbered {
  /** Taken from each foe's attack, defence, damage and order. */
  readonly weakerBy: number;
  /** The lone fighter's chance against so many. */
  readonly against: readonly (Score & { readonly foes: number })[];
  /** Where that chance falls to 50 %, between two whole numbers. Null for more foes than were tried. */
  readonly evenAt: number | null;
}

const GAPS = [0, 1, 2, 3, 4, 5];
const COUNTS = [1, 2, 3, 4, 5, 6];

/** The duellist alone against more and more doubles, who are weaker and weaker. */
export function numbersExperiment({ duellist, keys }: Models<object>): Experiment<Outnumbered[]> {
  return {
    bouts: GAPS.flatMap((gap) => {
      const foe = raised(duellist, Object.values(keys).flat(), -gap);
      return COUNTS.map((count) => ({ challenger: duellist, foe, count }));
    }),
    read: (endings) =>
      GAPS.map((weakerBy, row) => {
        const against = COUNTS.map((foes, column) => ({ foes, ...scoreOf([endings[row * COUNTS.length + column]]) }));
        const toLose = against.map(({ foes, chance }) => [foes, 1 - chance] as const);
        return { weakerBy, against, evenAt: crossing(toLose, 0.5) };
      }),
  };
}
