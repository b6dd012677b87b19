import { type Budget, MOST_OUTCOMES } from "./budget.ts";
import { Joint } from "./joint.ts";

/** Rising values with their probabilities. A listed value is possible even when its weight has underflowed to 0. */
export interface Distribution {
  readonly values: Int32Array;
  readonly weights: Float64Array;
  /** The mass cut from endless tails. It is carried along, never taken as 1 minus the rest. */
  readonly omitted: number;
}

/** Endless tails end here: far enough that a chance of 1e-15 is still right to a relative 1e-9. */
export const TAIL = 1e-28;
/** Once a tail has been cut, a million outcomes this light weigh too little to matter. */
export const NEGLIGIBLE = 1e-32;

const ALL = Float64Array.of(1);

export function point(value: number): Distribution {
  const values = new Int32Array(1);
  values[0] = value;
  return { values, weights: ALL, omitted: 0 };
}

export const isFixed = ({ values, omitted }: Distribution): boolean => values.length === 1 && omitted === 0;
export const lowest = ({ values }: Distribution): number => values[0];
export const highest = ({ values }: Distribution): number => values[values.length - 1];
export const spanOf = (distribution: Distribution): number => highest(distribution) - lowest(distribution) + 1;
export const bytesOf = ({ values }: Distribution): number => 400 + 12 * values.length;

/** A yes or no. `undefined` marks a side that cannot happen. */
export function yesOrNo(yes: number | undefined, no: number | undefined, omitted: number): Distribution {
  if (yes === undefined) return { values: Int32Array.of(0), weights: Float64Array.of(no ?? 0), omitted };
  if (no === undefined) return { values: Int32Array.of(1), weights: Float64Array.of(yes), omitted };
  return { values: Int32Array.of(0, 1), weights: Float64Array.of(no, yes), omitted };
}

/** The mass of the non-zero values and of zero. */
export function sidesOf({ values, weights }: Distribution): { yes: number | undefined; no: number | undefined } {
  let yes: number | undefined;
  let no: number | undefined;
  for (let index = 0; index < values.length; index++) {
    if (values[index] === 0) no = weights[index];
    else yes = (yes ?? 0) + weights[index];
  }
  return { yes, no };
}

export function truthOf(distribution: Distribution, budget: Budget): Distribution {
  budget.spend(200 + 3 * distribution.values.length);
  const { yes, no } = sidesOf(distribution);
  return yesOrNo(yes, no, distribution.omitted);
}

/**
 * A dense array in which -0 marks an impossible value. Adding any weight, even an underflowed 0, turns the mark into
 * an ordinary number, and a mark times a weight stays a mark. So inner loops track what is possible for free.
 */
export function emptyCells(length: number, budget: Budget): Float64Array {
  budget.hold(length * 8);
  return new Float64Array(length).fill(-0);
}

export const isEmptyCell = (cell: number): boolean => cell === 0 && 1 / cell < 0;

export function toCells(distribution: Distribution, budget: Budget): Float64Array {
  const { values, weights } = distribution;
  if (spanOf(distribution) === values.length) return weights;
  const cells = emptyCells(spanOf(distribution), budget);
  for (let index = 0; index < values.length; index++) cells[values[index] - values[0]] = weights[index];
  return cells;
}

export function fromCells(cells: Float64Array, start: number, omitted: number, budget: Budget): Distribution {
  budget.spend(300 + 6 * cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (!isEmptyCell(cells[cell])) count++;
  if (count > MOST_OUTCOMES) budget.giveUp();
  const values = new Int32Array(count);
  const weights = count === cells.length ? cells : new Float64Array(count);
  for (let cell = 0, index = 0; cell < cells.length; cell++) {
    if (isEmptyCell(cells[cell])) continue;
    values[index] = start + cell;
    weights[index++] = cells[cell];
  }
  return { values, weights, omitted };
}

/** Collects weighted values in any order. It is dense where the range is known and narrow, and hashed otherwise. */
export class Collector {
  omitted = 0;
  readonly #budget: Budget;
  readonly #low: number;
  readonly #store: Float64Array | Joint;
  readonly #key = new Int32Array(1);

  constructor(budget: Budget, expected?: { low: number; high: number; additions: number }) {
    this.#budget = budget;
    this.#low = expected?.low ?? 0;
    const span = expected ? expected.high - expected.low + 1 : Infinity;
    const isDense = span <= Math.min(2 * MOST_OUTCOMES, 64 + 8 * (expected?.additions ?? 0));
    this.#store = isDense ? emptyCells(span, budget) : new Joint([0], budget);
    if (expected) budget.spend(expected.additions * (isDense ? 4 : 40));
  }

  add(value: number, weight: number): void {
    const store = this.#store;
    if (store instanceof Joint) {
      this.#key[0] = value;
      store.add(this.#key, weight);
    } else {
      store[value - this.#low] += weight;
    }
  }

  addAll({ values, weights, omitted }: Distribution, share: number): void {
    this.#budget.spend(values.length * (this.#store instanceof Joint ? 30 : 4));
    for (let index = 0; index < values.length; index++) this.add(values[index], share * weights[index]);
    this.omitted += share * omitted;
  }

  finish(): Distribution {
    const store = this.#store;
    if (!(store instanceof Joint)) return fromCells(store, this.#low, this.omitted, this.#budget);
    this.#budget.spend(600 + 150 * store.size);
    const values = store.cells.slice(0, store.size).sort();
    const weights = new Float64Array(values.length);
    for (let index = 0; index < values.length; index++) {
      this.#key[0] = values[index];
      const row = store.rowOf(this.#key);
      weights[index] = store.weights[row];
    }
    return { values, weights, omitted: this.omitted };
  }
}

export function mapValues(source: Distribution, change: (value: number) => number, budget: Budget): Distribution {
  budget.spend(300 + 15 * source.values.length);
  const values = new Int32Array(source.values.length);
  let low = Infinity;
  let high = -Infinity;
  let rising = true;
  let falling = true;
  for (let index = 0; index < values.length; index++) {
    const value = change(source.values[index]);
    values[index] = value;
    rising &&= value > high;
    falling &&= value < low;
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  if (rising) return { values, weights: source.weights, omitted: source.omitted };
  if (falling) return { values: values.reverse(), weights: source.weights.toReversed(), omitted: source.omitted };
  const collector = new Collector(budget, { low, high, additions: values.length });
  collector.addAll({ ...source, values }, 1);
  return collector.finish();
}

/** Rolls `chooser`, and then whatever `next` gives for its value. */
export function bind(chooser: Distribution, next: (value: number) => Distribution, budget: Budget): Distribution {
  if (isFixed(chooser)) return next(chooser.values[0]);
  const collector = new Collector(budget);
  for (let index = 0; index < chooser.values.length; index++) {
    collector.addAll(next(chooser.values[index]), chooser.weights[index]);
  }
  collector.omitted += chooser.omitted;
  return collector.finish();
}

export function negate({ values, weights, omitted }: Distribution): Distribution {
  return { values: values.map((value) => -value).reverse(), weights: weights.toReversed(), omitted };
}
