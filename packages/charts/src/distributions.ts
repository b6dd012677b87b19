// Whole distributions, packed so that a million values still cross from a worker in a moment.

import { type Chance, type TableCell, text } from "@kostka/base";
import type { Pairs } from "@kostka/dice";

/** The ways to read a distribution at a value. */
export const VIEWS = {
  exactly: text("Exactly", "Přesně"),
  atLeast: text("At least", "Alespoň"),
  atMost: text("At most", "Nejvýše"),
} as const;
export type View = keyof typeof VIEWS;

/** Where a value that is not listed may still be possible: beyond a cut tail, or anywhere if it was simulated. */
export interface Openness {
  readonly below?: boolean;
  readonly between?: boolean;
  readonly above?: boolean;
}

/** Trials rule no value out. */
export const SAMPLED: Openness = { below: true, between: true, above: true };

export interface PackedRoll {
  readonly label: string;
  readonly values: Float64Array;
  readonly chances: Float64Array;
  readonly open: Openness;
}

export interface Distributions {
  readonly view: View;
  readonly rolls: readonly PackedRoll[];
}

export function pack(label: string, pairs: Pairs, open: Openness = {}): PackedRoll {
  const [values, chances] = [0, 1].map((side) => Float64Array.from(pairs, (pair) => pair[side]));
  return { label, values, chances, open };
}

/** How many of the rising values are less than `value`. */
function countBelow(values: Float64Array, value: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives the view's chance at any value, listed or not. Each tail is summed from its own small end. */
export function chanceAt({ values, chances, open }: PackedRoll, view: View): (value: number) => Chance {
  const { length } = values;
  const sums = new Float64Array(length + 1);
  if (view === "atMost") for (let index = 0; index < length; index++) sums[index + 1] = sums[index] + chances[index];
  if (view === "atLeast")
    for (let index = length - 1; index >= 0; index--) sums[index] = sums[index + 1] + chances[index];
  return (value) => {
    const below = countBelow(values, value);
    const isListed = values[below] === value;
    if (view === "exactly") {
      const isOpen = below === 0 ? open.below : below === length ? open.above : open.between;
      const certain = isListed && length === 1 && chances[0] > 1 - 1e-12 && !open.below && !open.above;
      return { probability: isListed ? chances[below] : 0, possible: isListed || isOpen === true, certain };
    }
    const edge = view === "atLeast" ? below : below + Number(isListed);
    const [counted, near, far] =
      view === "atLeast" ? [length - edge, open.below, open.above] : [edge, open.above, open.below];
    const certain = counted === length && !near;
    return { probability: certain ? 1 : Math.min(1, sums[edge]), possible: counted > 0 || far === true, certain };
  };
}

/** A row for each value that any of the rolls can give. */
export function rowsOf({ view, rolls }: Distributions): TableCell[][] {
  const readers = rolls.map((roll) => chanceAt(roll, view));
  const values = Float64Array.from(new Set(rolls.flatMap((roll) => [...roll.values]))).sort();
  return Array.from(values, (value) => [value, ...readers.map((read) => read(value))]);
}
