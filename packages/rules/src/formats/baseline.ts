// The baseline format: the numbers that the gate compares with, by source, obstacle and character.
import { byName, documentOf, numberIn, type Output, orBlank, refined, type Schema } from "@kostka/base";
import { LIMITS } from "@kostka/dice";

/** One watched number. In a suite, `obstacle` is the case and `character` the outcome. */
export interface BaselineCell {
  readonly source: string;
  readonly obstacle: string;
  readonly character: string;
  /** Exactly 0 or 1 only for what is impossible or certain. In the section `damage` it is points, not a chance. */
  readonly chance: number;
}

function cellsUpTo(max: number): Schema<readonly BaselineCell[]> {
  return refined(byName(byName(byName(numberIn({ min: 0, max, whole: false })))), (sources) =>
    Object.entries(sources).flatMap(([source, rows]) =>
      Object.entries(rows).flatMap(([obstacle, cells]) =>
        Object.entries(cells).map(([character, chance]) => ({ source, obstacle, character, chance })),
      ),
    ),
  );
}

/** A section that is missing was not recorded, and so is not watched. */
export const BASELINE = documentOf({
  /** Of one roll each. */
  chances: cellsUpTo(1),
  /** Of several characters, tiers or obstacles together. */
  totals: orBlank(cellsUpTo(1)),
  damage: orBlank(cellsUpTo(LIMITS.value)),
});

export type Baseline = Output<typeof BASELINE>;
