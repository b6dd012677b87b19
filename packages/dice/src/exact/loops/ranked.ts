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

/**
 * Adds a state's `mass` to the sums of its outcomes, until what is left is less than `floor`, and gives their number.
 * Eight outcomes a turn spread the cost of the loop itself.
 */
export function scatter(sums: Float64Array, { numbers, weights, rests }: Ranked, mass: number, floor: number): number {
  const { length } = numbers;
  let rank = 0;
  for (; rank + 7 < length; rank += 8) {
    if (mass * rests[rank] < floor) return rank;
    sums[numbers[rank]] += mass * weights[rank];
    sums[numbers[rank + 1]] += mass * weights[rank + 1];
    sums[numbers[rank + 2]] += mass * weights[rank + 2];
    sums[numbers[rank + 3]] += mass * weights[rank + 3];
    sums[numbers[rank + 4]] += mass * weights[rank + 4];
    sums[numbers[rank + 5]] += mass * weights[rank + 5];
    sums[numbers[rank + 6]] += mass * weights[rank + 6];
    sums[numbers[rank + 7]] += mass * weights[rank + 7];
  }
  if (mass * rests[rank] < floor) return rank;
  for (; rank < length; rank++) sums[numbers[rank]] += mass * weights[rank];
  return length;
}
