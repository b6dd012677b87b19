import type { Numbered } from "../effect.ts";

/** One state's outcomes with the likeliest first, so that a light state can stop early. */
export interface Ranked extends Numbered {
  /** The weight of each outcome and all that follow it, and then 0. */
  readonly rests: Float64Array;
  readonly lowest: number;
  readonly highest: number;
}

export function ranked({ numbers, weights, omitted }: Numbered): Ranked {
  const order = Array.from(numbers.keys()).sort((a, b) => weights[b] - weights[a]);
  const { length } = order;
  const result = {
    numbers: new Int32Array(length),
    weights: new Float64Array(length),
    rests: new Float64Array(length + 1),
    omitted,
    lowest: 2 ** 30 - 1,
    highest: -1,
  };
  for (let rank = length - 1; rank >= 0; rank--) {
    const number = numbers[order[rank]];
    result.numbers[rank] = number;
    result.weights[rank] = weights[order[rank]];
    result.rests[rank] = result.rests[rank + 1] + weights[order[rank]];
    result.lowest = Math.min(result.lowest, number);
    result.highest = Math.max(result.highest, number);
  }
  return result;
}

/** How many outcomes are needed for the rest of a state's `mass` to be less than `floor`. */
export function countNeeded({ rests }: Ranked, mass: number, floor: number): number {
  let low = 0;
  let high = rests.length - 1;
  if (mass * rests[high - 1] >= floor) return high;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (mass * rests[middle] < floor) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Four outcomes a turn, which spreads the cost of the loop itself. */
export function scatter(sums: Float64Array, { numbers, weights }: Ranked, count: number, mass: number): void {
  let rank = 0;
  for (; rank + 3 < count; rank += 4) {
    sums[numbers[rank]] += mass * weights[rank];
    sums[numbers[rank + 1]] += mass * weights[rank + 1];
    sums[numbers[rank + 2]] += mass * weights[rank + 2];
    sums[numbers[rank + 3]] += mass * weights[rank + 3];
  }
  for (; rank < count; rank++) sums[numbers[rank]] += mass * weights[rank];
}
