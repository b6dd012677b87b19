// The baseline format: the numbers that the gate compares with, by source, obstacle and character.
import { byName, documentOf, keys, numberIn, type Output, orBlank, refined, type Schema } from "@kostka/base";
import { LIMITS } from "@kostka/dice";

/** One watched number. In a suite, `obstacle` is the case and `character` the outcome. */
export interface BaselineCell {
  readonly source: string;
  readonly obstacle: string;
  readonly character: string;
  /** If exact, 0 or 1 only for what is impossible or certain. In the section `damage` it is points, not a chance. */
  readonly chance: number;
  /** Of a simulated chance: the trials that it is a share of. With 0 it says nothing. */
  readonly trials?: number;
}

function cellsOf(cell: Schema<Pick<BaselineCell, "chance" | "trials">>): Schema<readonly BaselineCell[]> {
  return refined(byName(byName(byName(cell))), (sources) =>
    Object.entries(sources).flatMap(([source, rows]) =>
      Object.entries(rows).flatMap(([obstacle, cells]) =>
        Object.entries(cells).map(([character, value]) => ({ source, obstacle, character, ...value })),
      ),
    ),
  );
}

const upTo = (max: number, whole = false): Schema<number> => numberIn({ min: 0, max, whole });
const cellsUpTo = (max: number): Schema<readonly BaselineCell[]> =>
  cellsOf(refined(upTo(max), (chance) => ({ chance })));
const ESTIMATES = cellsOf(keys({ chance: upTo(1), trials: upTo(1e12, true) }));

/** A section that is missing was not recorded, and so is not watched. */
export const BASELINE = documentOf({
  /** Of one roll each. */
  chances: cellsUpTo(1),
  /** Of several characters, tiers or obstacles together. */
  totals: orBlank(cellsUpTo(1)),
  damage: orBlank(cellsUpTo(LIMITS.value)),
  /** Of an adventure's evening. */
  played: orBlank(ESTIMATES),
  /** Of a suite's cases that are too large to be exact. */
  simulated: orBlank(ESTIMATES),
});

export type Baseline = Output<typeof BASELINE>;
