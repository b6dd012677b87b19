import { checkValue } from "../arithmetic.ts";
import type { Budget } from "./budget.ts";
import { addScaled } from "./combine.ts";
import { type Distribution, emptyCells, fromCells, highest, lowest, negate, point, spanOf } from "./distribution.ts";

/** Ranks count from 0 at the highest roll, and `to` is the first that is left out. */
interface Selection {
  readonly count: number;
  readonly from: number;
  readonly to: number;
}

/** The sum of some neighbouring ranks among many independent rolls. It is worked out from the nearer end. */
export function keepSome(one: Distribution, { count, from, to }: Selection, at: number, budget: Budget): Distribution {
  if (to <= from) return point(0);
  if (count - from < to)
    return negate(keepSome(negate(one), { count, from: count - to, to: count - from }, at, budget));
  for (const extreme of [lowest(one), highest(one)]) checkValue((to - from) * extreme, at);
  return to === 1 ? bestOf(one, count, budget) : keepRanks(one, { count, from, to }, budget);
}

export function cumulative(weights: Float64Array): Float64Array {
  let total = 0;
  return weights.map((weight) => {
    total += weight;
    return total;
  });
}

/** P(best = v) = F(v)^n - F(v-1)^n, rearranged so that no two nearly equal numbers are subtracted. */
function bestOf(one: Distribution, count: number, budget: Budget): Distribution {
  budget.spend(400 + 120 * one.values.length);
  const atMost = cumulative(one.weights);
  const total = atMost[atMost.length - 1];
  const weights = one.weights.map((weight, index) =>
    weight === 0 ? 0 : (atMost[index] / total) ** count * -Math.expm1(count * Math.log1p(-weight / atMost[index])),
  );
  return { values: one.values, weights, omitted: count * one.omitted };
}

/** Binomial probabilities, built outwards from the mode so that nothing overflows. */
export function binomial(trials: number, hit: number, miss: number): Float64Array {
  const chances = new Float64Array(trials + 1);
  const mode = Math.min(trials, Math.floor(((trials + 1) * hit) / (hit + miss)) || 0);
  chances[mode] = 1;
  let total = 1;
  for (let hits = mode + 1; hits <= trials && hit > 0; hits++) {
    chances[hits] = (chances[hits - 1] * (trials - hits + 1) * hit) / (hits * miss);
    total += chances[hits];
  }
  for (let hits = mode - 1; hits >= 0; hits--) {
    chances[hits] = (chances[hits + 1] * (hits + 1) * miss) / ((trials - hits) * hit);
    total += chances[hits];
  }
  for (let hits = 0; hits <= trials; hits++) chances[hits] /= total;
  return chances;
}

/**
 * Goes through the faces from the top. `short[n]` is the chance that n dice showed the faces so far, by how far the
 * sum of those that are kept falls short of as many top faces. Each face takes a binomial share of the remaining dice,
 * until the last rank is reached.
 */
function keepRanks(one: Distribution, { count, from, to }: Selection, budget: Budget): Distribution {
  const [faces, reach, kept] = [one.values.length, spanOf(one) - 1, to - from];
  const keptOf = (used: number): number => Math.max(0, used - from);
  budget.spend(faces * (to * (400 + 12 * count + 20 * to) + (reach * kept * kept * (kept + 3)) / 9));
  budget.hold(4 * kept * kept * reach);
  const atMost = cumulative(one.weights);
  const short = Array.from({ length: to + 1 }, (_, used) => emptyCells(keptOf(used) * reach + 1, budget));
  short[0][0] = 1;

  for (let face = faces - 1; face >= 0; face--) {
    const gap = highest(one) - one.values[face];
    // Downwards, so that what this face adds to a row is not dealt out again.
    for (let used = face === faces - 1 ? 0 : to - 1; used >= 0; used--) {
      const sums = short[used].subarray(0, keptOf(used) * gap + 1);
      const moveOn = (next: number, share: number): void =>
        addScaled(short[next], (keptOf(next) - keptOf(used)) * gap, sums, share);
      if (face === 0) {
        moveOn(to, 1);
        continue;
      }
      const shares = binomial(count - used, one.weights[face], atMost[face - 1]);
      let enough = 0;
      for (let hits = shares.length - 1; hits >= to - used; hits--) enough += shares[hits];
      moveOn(to, enough);
      for (let hits = 1; hits < to - used; hits++) moveOn(used + hits, shares[hits]);
      for (let cell = 0; cell < sums.length; cell++) sums[cell] *= shares[0];
    }
  }
  return fromCells(short[to].reverse(), kept * lowest(one), count * one.omitted, budget);
}
