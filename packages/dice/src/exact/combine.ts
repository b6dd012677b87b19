import { applyOperator, checkValue } from "../arithmetic.ts";
import { type Comparison, isComparison, type Operator } from "../program.ts";
import type { Budget } from "./budget.ts";
import {
  Collector,
  type Distribution,
  emptyCells,
  fromCells,
  highest,
  isFixed,
  lowest,
  mapValues,
  NEGLIGIBLE,
  negate,
  spanOf,
  toCells,
  yesOrNo,
} from "./distribution.ts";

/** Shorter distributions are not worth trimming, and keep their true lowest value. */
const TRIM_FROM = 2000;

/** Applies an operator to two independent rolls. */
export function combine(
  operator: Operator,
  a: Distribution,
  b: Distribution,
  at: number,
  budget: Budget,
): Distribution {
  if (isComparison(operator)) return compare(operator, a, b, budget);
  if (operator === "+" && isFixed(a)) return shifted(b, a.values[0], 1, at, budget);
  if (operator === "-" && isFixed(a)) return shifted(b, a.values[0], -1, at, budget);
  if (isFixed(b)) return mapValues(a, (value) => applyOperator(operator, value, b.values[0], at), budget);
  if (isFixed(a)) return mapValues(b, (value) => applyOperator(operator, a.values[0], value, at), budget);
  if (operator === "+") return add(a, b, at, budget);
  if (operator === "-") return add(a, negate(b), at, budget);
  if (operator === "max") return larger(a, b, budget);
  if (operator === "min") return negate(larger(negate(a), negate(b), budget));
  return everyPair(operator, a, b, at, budget);
}

/** `base` plus or minus a roll. A loop asks for this once in each of its states, so it has a path of its own. */
function shifted(roll: Distribution, base: number, sign: 1 | -1, at: number, budget: Budget): Distribution {
  const count = roll.values.length;
  budget.spend(200 + 4 * count);
  checkValue(base + sign * lowest(roll), at);
  checkValue(base + sign * highest(roll), at);
  const values = new Int32Array(count);
  for (let index = 0; index < count; index++) values[index] = base + sign * roll.values[index];
  if (sign > 0) return { values, weights: roll.weights, omitted: roll.omitted };
  return { values: values.reverse(), weights: roll.weights.toReversed(), omitted: roll.omitted };
}

function everyPair(operator: Operator, a: Distribution, b: Distribution, at: number, budget: Budget): Distribution {
  // The extremes fail first, and finding that out costs nothing.
  for (const x of [lowest(a), highest(a)]) {
    for (const y of [lowest(b), highest(b), ...(b.values.includes(0) ? [0] : [])]) applyOperator(operator, x, y, at);
  }
  budget.spend(50 * a.values.length * b.values.length);
  const collector = new Collector(budget);
  for (let i = 0; i < a.values.length; i++) {
    // A run of equal results is added as one: millions of tiny additions to one total would cost it digits.
    let value = applyOperator(operator, a.values[i], b.values[0], at);
    let run = 0;
    for (let j = 0; j < b.values.length; j++) {
      const next = applyOperator(operator, a.values[i], b.values[j], at);
      if (next !== value) {
        collector.add(value, a.weights[i] * run);
        value = next;
        run = 0;
      }
      run += b.weights[j];
    }
    collector.add(value, a.weights[i] * run);
  }
  collector.omitted = a.omitted + b.omitted;
  return collector.finish();
}

/** Direct convolution. An FFT would be faster, and would drown every probability below 1e-15 in rounding noise. */
export function add(a: Distribution, b: Distribution, at: number, budget: Budget): Distribution {
  const start = checkValue(lowest(a) + lowest(b), at);
  const span = checkValue(highest(a) + highest(b), at) - start + 1;
  if (isGapless(a) && isGapless(b)) {
    return trim(fromCells(convolve(a.weights, b.weights, budget), start, a.omitted + b.omitted, budget));
  }
  const costOf = (outer: Distribution, inner: Distribution): number => outer.values.length * (spanOf(inner) + 4);
  const [outer, inner] = costOf(a, b) <= costOf(b, a) ? [a, b] : [b, a];
  if (costOf(outer, inner) + span > 50 * a.values.length * b.values.length) return everyPair("+", a, b, at, budget);

  budget.spend(1.3 * costOf(outer, inner));
  const sums = emptyCells(span, budget);
  const cells = toCells(inner, budget);
  for (let index = 0; index < outer.values.length; index++) {
    addScaled(sums, outer.values[index] - outer.values[0], cells, outer.weights[index]);
  }
  return trim(fromCells(sums, start, a.omitted + b.omitted, budget));
}

const isGapless = (distribution: Distribution): boolean => spanOf(distribution) === distribution.values.length;

/** Every sum is possible here, so the ends that have underflowed to 0, most of a very long sum, can be passed over. */
function convolve(a: Float64Array, b: Float64Array, budget: Budget): Float64Array {
  const [outer, inner] = [a, b].map(withoutZeroEnds).sort((x, y) => x.weights.length - y.weights.length);
  budget.spend(1.3 * outer.weights.length * (inner.weights.length + 4));
  budget.hold(8 * (a.length + b.length));
  const sums = new Float64Array(a.length + b.length - 1);
  for (let index = 0; index < outer.weights.length; index++) {
    addScaled(sums, outer.from + inner.from + index, inner.weights, outer.weights[index]);
  }
  return sums;
}

function withoutZeroEnds(weights: Float64Array): { from: number; weights: Float64Array } {
  let from = 0;
  let to = weights.length;
  while (from < to && weights[from] === 0) from++;
  while (from < to && weights[to - 1] === 0) to--;
  return { from, weights: weights.subarray(from, to) };
}

/** Four cells a turn, which spreads the cost of the loop itself. */
export function addScaled(target: Float64Array, offset: number, source: Float64Array, factor: number): void {
  const { length } = source;
  let cell = 0;
  for (let at = offset; cell + 3 < length; cell += 4, at += 4) {
    target[at] += factor * source[cell];
    target[at + 1] += factor * source[cell + 1];
    target[at + 2] += factor * source[cell + 2];
    target[at + 3] += factor * source[cell + 3];
  }
  for (; cell < length; cell++) target[offset + cell] += factor * source[cell];
}

/** Sums of endless rolls grow long tails of nothing. A bounded roll is never trimmed. */
function trim(distribution: Distribution): Distribution {
  const { values, weights } = distribution;
  let { omitted } = distribution;
  if (omitted === 0 || values.length < TRIM_FROM) return distribution;
  let [from, to] = [0, values.length];
  while (weights[from] < NEGLIGIBLE) omitted += weights[from++];
  while (weights[to - 1] < NEGLIGIBLE) omitted += weights[--to];
  return { values: values.slice(from, to), weights: weights.slice(from, to), omitted };
}

/** The chance that `a` is above `b`, or undefined if it cannot be. Summed from the small end, never as 1 - p. */
function above(a: Distribution, b: Distribution): number | undefined {
  if (highest(a) <= lowest(b)) return undefined;
  let [chance, below, j] = [0, 0, 0];
  for (let i = 0; i < a.values.length; i++) {
    while (j < b.values.length && b.values[j] < a.values[i]) below += b.weights[j++];
    chance += a.weights[i] * below;
  }
  return chance;
}

function equal(a: Distribution, b: Distribution): number | undefined {
  let chance: number | undefined;
  for (let i = 0, j = 0; i < a.values.length; i++) {
    while (j < b.values.length && b.values[j] < a.values[i]) j++;
    if (j < b.values.length && b.values[j] === a.values[i]) chance = (chance ?? 0) + a.weights[i] * b.weights[j];
  }
  return chance;
}

function compare(operator: Comparison, a: Distribution, b: Distribution, budget: Budget): Distribution {
  budget.spend(400 + 8 * (a.values.length + b.values.length));
  const sides: [no: number | undefined, yes: number | undefined] = [undefined, undefined];
  [above(b, a), equal(a, b), above(a, b)].forEach((chance, order) => {
    const side = applyOperator(operator, order, 1, 0);
    if (chance !== undefined) sides[side] = (sides[side] ?? 0) + chance;
  });
  return yesOrNo(sides[1], sides[0], a.omitted + b.omitted);
}

function larger(a: Distribution, b: Distribution, budget: Budget): Distribution {
  const collector = new Collector(budget, {
    low: Math.max(lowest(a), lowest(b)),
    high: Math.max(highest(a), highest(b)),
    additions: 2 * (a.values.length + b.values.length),
  });
  const addWins = (winner: Distribution, loser: Distribution, margin: number): void => {
    for (let i = 0, j = 0, below = 0; i < winner.values.length; i++) {
      while (j < loser.values.length && loser.values[j] + margin <= winner.values[i]) below += loser.weights[j++];
      if (j > 0) collector.add(winner.values[i], winner.weights[i] * below);
    }
  };
  addWins(a, b, 0);
  addWins(b, a, 1);
  collector.omitted = a.omitted + b.omitted;
  return collector.finish();
}
