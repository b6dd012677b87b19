import { tidy } from "@kostka/base";

/** Rising values, each with its probability. */
export type Pairs = readonly (readonly [value: number, probability: number])[];

/** A distribution as plain pairs, fit for an answer. */
export function pairsOf({
  values,
  weights,
}: {
  values: ArrayLike<number>;
  weights: ArrayLike<number>;
}): [number, number][] {
  // Tidying is slow, and nobody reads a list this long digit by digit.
  const round = values.length <= 10_000 ? tidy : Number;
  return Array.from(values, (value, index) => [value, round(weights[index])]);
}

/** The mean and the standard deviation. The probabilities need not add up to 1. */
export function momentsOf(pairs: Pairs): { mean: number; sd: number } {
  let [mass, sum, squares] = [0, 0, 0];
  for (const [value, probability] of pairs) {
    mass += probability;
    sum += value * probability;
  }
  const estimate = sum / mass;
  let correction = 0;
  for (const [value, probability] of pairs) {
    correction += (value - estimate) * probability;
    squares += (value - estimate) ** 2 * probability;
  }
  const mean = estimate + correction / mass;
  const sd = Math.sqrt(squares / mass);
  // A symmetric roll has a mean of 0, not of rounding noise.
  return { mean: Math.abs(mean) < 1e-14 * sd && pairs[0][0] < 0 ? 0 : Number(mean.toPrecision(14)), sd: tidy(sd) };
}

/** The smallest value that at least this share of rolls does not exceed. */
export function quantileOf(pairs: Pairs, share: number): number {
  let below = 0;
  for (const [value, probability] of pairs) {
    below += probability;
    if (below >= share - 1e-12) return value;
  }
  return pairs[pairs.length - 1][0];
}

/** The chance of each value or less, or of each value or more. Each is summed from its own small end. */
export function cumulate(pairs: Pairs, side: "atMost" | "atLeast"): Pairs {
  let total = 0;
  const sums = (side === "atMost" ? pairs : pairs.toReversed()).map(([value, probability]) => {
    total += probability;
    return [value, Math.min(1, total)] as const;
  });
  return side === "atMost" ? sums : sums.reverse();
}

export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly probability: number;
}

/** Groups values into at most about `most` bars of equal width, leaving out ends lighter than `faint`. */
export function barsOf(pairs: Pairs, most: number, faint: number): Bar[] {
  const isShort = pairs.length <= most;
  const low = isShort ? pairs[0][0] : quantileOf(pairs, faint);
  const high = isShort ? pairs[pairs.length - 1][0] : quantileOf(pairs, 1 - faint);
  const shown = pairs.filter(([value]) => value >= low && value <= high);
  const width = shown.length <= most ? 1 : Math.ceil((high - low + 1) / most);
  const bars = new Map<number, number>();
  for (const [value, probability] of shown) {
    const from = value - ((value - low) % width);
    bars.set(from, (bars.get(from) ?? 0) + probability);
  }
  return [...bars].map(([from, probability]) => ({ from, to: Math.min(high, from + width - 1), probability }));
}
