import { type Context, without } from "./context.ts";
import { NEGLIGIBLE } from "./distribution.ts";
import { Joint } from "./joint.ts";

/** What a statement does to one state: distinct rows of new values for the variables that it writes. */
export interface Outcomes {
  readonly size: number;
  readonly cells: Int32Array;
  readonly weights: Float64Array;
  readonly omitted: number;
}

/** The same, with each row replaced by its number among all the rows that the statement has ever written. */
interface Numbered {
  readonly numbers: Int32Array;
  readonly weights: Float64Array;
  readonly omitted: number;
}

export interface Effect {
  readonly reads: readonly number[];
  readonly writes: readonly number[];
  /** Called once for each combination of the variables that it reads. */
  readonly outcomes: () => Outcomes;
}

/** Smaller tables are not worth pruning. */
const PRUNE_FROM = 50_000;

/**
 * Replaces each row of a table by its outcomes, and keeps the `live` columns. Only rows that agree in the untouched
 * columns can meet, so it takes one such group at a time and finds an outcome's row by its number, with no hashing.
 */
export class Expansion {
  readonly #context: Context;
  readonly #live: readonly number[];
  readonly #untouched: readonly number[];
  readonly #written: Joint;
  readonly #outcomes: () => Numbered;
  /** For each numbered outcome, the latest row made for it, counted from 1 across all results. */
  #latestRows = new Int32Array(4);
  #rowsMade = 0;
  #lastSize = 0;

  constructor(effect: Effect, live: readonly number[], context: Context) {
    this.#context = context;
    this.#live = live;
    this.#untouched = without(live, effect.writes);
    this.#written = new Joint(effect.writes, context.budget);
    this.#outcomes = context.memoize(
      effect.reads,
      () => this.#number(effect.outcomes()),
      ({ numbers }) => 300 + 4 * numbers.length,
    );
  }

  apply(table: Joint): Joint {
    const { variables, budget } = this.#context;
    const result = new Joint(this.#live, budget, Math.max(table.size, this.#lastSize));
    result.omitted = table.omitted;
    budget.spend(table.costOf(2 * table.size));
    const { firsts, next } = table.groupBy(this.#untouched, variables);
    for (let group = 0; group < firsts.length; group++) {
      const groupStart = result.size;
      for (let row = firsts[group]; row >= 0; row = next[row]) {
        table.load(row, variables);
        this.#spread(this.#outcomes(), table.weights[row], result, groupStart, table.size);
      }
    }
    this.#rowsMade += result.size;
    this.#lastSize = result.size;
    return result;
  }

  #spread(
    { numbers, weights, omitted }: Numbered,
    weight: number,
    result: Joint,
    groupStart: number,
    rows: number,
  ): void {
    const { variables, budget, mayHideOutcomes } = this.#context;
    const floor = mayHideOutcomes && rows * numbers.length > PRUNE_FROM ? NEGLIGIBLE : 0;
    const latestRows = this.#latestRows;
    const base = this.#rowsMade + 1;
    const sizeBefore = result.size;
    let lost = weight * omitted;
    for (let outcome = 0; outcome < numbers.length; outcome++) {
      const share = weight * weights[outcome];
      const number = numbers[outcome];
      const row = latestRows[number] - base;
      if (share < floor) lost += share;
      else if (row >= groupStart) result.weights[row] += share;
      else {
        latestRows[number] = base + result.size;
        this.#written.load(number, variables);
        result.append(variables, share);
      }
    }
    result.omitted += lost;
    budget.spend(6 * numbers.length + result.copyCostOf(result.size - sizeBefore));
  }

  #number({ size, cells, weights, omitted }: Outcomes): Numbered {
    const { variables, budget } = this.#context;
    const written = this.#written;
    const { slots, width, size: known } = written;
    budget.spend(400 + written.costOf(size));
    const numbers = new Int32Array(size);
    for (let outcome = 0; outcome < size; outcome++) {
      for (let column = 0; column < width; column++) variables[slots[column]] = cells[outcome * width + column];
      numbers[outcome] = written.rowOf(variables);
    }
    budget.keep((written.size - known) * (4 * width + 28));
    if (written.size > this.#latestRows.length) {
      const longer = new Int32Array(written.weights.length);
      longer.set(this.#latestRows);
      this.#latestRows = longer;
    }
    return { numbers, weights, omitted };
  }
}
