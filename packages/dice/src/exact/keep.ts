import { checkValue } from "../arithmetic.ts";
import type { Budget } from "./budget.ts";
import { addScaled } from "./combine.ts";
import { type Distribution, emptyCells, fromCells, highest, lowest, negate, point, spanOf } from "./distribution.ts";

interface Selection {
  readonly count: number;
  readonly kept: number;
  readonly highest: boolean;
}

/** The sum of the highest or lowest few of many independent rolls. */
export function keepSome(one: Distribution, selection: Selection, at: number, budget: Budget): Distribution {
  const { count, kept } = selection;
  if (kept === 0) return point(0);
  if (!selection.highest) return negate(keepSome(negate(one), { ...selection, highest: true }, at, budget));
  for (const extreme of [lowest(one), highest(one)]) checkValue(kept * extreme, at);
  return kept === 1 ? bestOf(one, count, budget) : keepHighest(one, count, kept, budget);
}

function cumulative(weights: Float64Array): Float64Array {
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
function binomial(trials: number, hit: number, miss: number): Float64Array {
  const chances = new Float64Array(trials + 1);
  const mode = Math.min(trials, Math.floor(((trials + 1) * hit) / (hit + miss)));
  chances[mode] = 1;
  let total = 1;
  for (let hits = mode + 1; hits <= trials; hits++) {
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
 * Goes through the faces from the top. `short[n]` is the chance that n dice showed the faces so far, by how far their
 * sum falls short of n top faces. Each face takes a binomial share of the remaining dice, until enough are kept.
 */
function keepHighest(one: Distribution, count: number, kept: number, budget: Budget): Distribution {
  const faces = one.values.length;
  const reach = spanOf(one) - 1;
  budget.spend(faces * kept * (400 + 12 * count + 20 * kept + (reach * kept * (kept + 3)) / 9));
  budget.hold(4 * kept * kept * reach);
  const atMost = cumulative(one.weights);
  const short = Array.from({ length: kept + 1 }, (_, used) => emptyCells(used * reach + 1, budget));
  short[0][0] = 1;

  for (let face = faces - 1; face >= 0; face--) {
    const gap = highest(one) - one.values[face];
    // Downwards, so that what this face adds to a row is not dealt out again.
    for (let used = face === faces - 1 ? 0 : kept - 1; used >= 0; used--) {
      const sums = short[used].subarray(0, used * gap + 1);
      const needed = kept - used;
      if (face === 0) {
        addScaled(short[kept], needed * gap, sums, 1);
        continue;
      }
      const shares = binomial(count - used, one.weights[face], atMost[face - 1]);
      let enough = 0;
      for (let hits = shares.length - 1; hits >= needed; hits--) enough += shares[hits];
      addScaled(short[kept], needed * gap, sums, enough);
      for (let hits = 1; hits < needed; hits++) addScaled(short[used + hits], hits * gap, sums, shares[hits]);
      for (let cell = 0; cell < sums.length; cell++) sums[cell] *= shares[0];
    }
  }
  return fromCells(short[kept].reverse(), kept * lowest(one), count * one.omitted, budget);
}
