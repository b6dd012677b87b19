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

/** One table on its way through the statement. A column of the result comes from the written values, or else the table. */
interface Pass {
  readonly table: Joint;
  readonly inputs: Int32Array;
  readonly next: Int32Array;
  readonly result: Joint;
  readonly fromWritten: Int32Array;
  readonly fromTable: Int32Array;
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
  readonly #inOrder: Int32Array;
  readonly #outcomes: () => Outcomes;
  /** The combinations of read values met so far, and what the statement does to each. */
  readonly #inputs: Joint;
  readonly #known: Numbered[] = [];
  /** For each numbered outcome, the latest row made for it, counted from 1 across all results. */
  #latestRows = new Int32Array(4);
  #rowsMade = 0;
  #lastSize = 0;

  constructor(effect: Effect, live: readonly number[], context: Context) {
    this.#context = context;
    this.#live = live;
    this.#untouched = without(live, effect.writes);
    this.#written = new Joint(effect.writes, context.budget);
    this.#inOrder = this.#written.columnsOf(effect.writes);
    this.#inputs = new Joint(effect.reads, context.budget);
    this.#outcomes = effect.outcomes;
  }

  apply(table: Joint): Joint {
    const { budget } = this.#context;
    budget.spend(table.costOf(2 * table.size));
    const inputs = this.#learn(table);
    const result = new Joint(this.#live, budget, Math.max(table.size, this.#lastSize));
    result.omitted = table.omitted;
    const { firsts, next } = table.groupBy(this.#untouched);
    const pass = {
      table,
      inputs,
      next,
      result,
      fromWritten: this.#written.columnsOf(this.#live),
      fromTable: table.columnsOf(this.#live),
    };
    for (let group = 0; group < firsts.length; group++) this.#spread(pass, firsts[group]);
    this.#rowsMade += result.size;
    this.#lastSize = result.size;
    return result;
  }

  /** Works out the outcomes of each input that is new. Returns each row's input. */
  #learn(table: Joint): Int32Array {
    const { variables, budget } = this.#context;
    const inputs = this.#inputs.rowsOf(table);
    while (this.#known.length < this.#inputs.size) {
      this.#inputs.load(this.#known.length, variables);
      const numbered = this.#number(this.#outcomes());
      budget.keep(400 + 12 * numbered.numbers.length);
      this.#known.push(numbered);
    }
    return inputs;
  }

  /** Expands one group of rows. */
  #spread({ table, inputs, next, result, fromWritten, fromTable }: Pass, first: number): void {
    const { budget, mayHideOutcomes } = this.#context.run;
    const latestRows = this.#latestRows;
    const written = this.#written;
    const base = this.#rowsMade + 1;
    const { size: groupStart, width } = result;
    for (let source = first; source >= 0; source = next[source]) {
      const { numbers, weights, omitted } = this.#known[inputs[source]];
      const weight = table.weights[source];
      const floor = mayHideOutcomes && table.size * numbers.length > PRUNE_FROM ? NEGLIGIBLE : 0;
      budget.spend(6 * numbers.length);
      let lost = weight * omitted;
      for (let outcome = 0; outcome < numbers.length; outcome++) {
        const share = weight * weights[outcome];
        const number = numbers[outcome];
        const row = latestRows[number] - base;
        if (share < floor) lost += share;
        else if (row >= groupStart) result.weights[row] += share;
        else {
          const made = result.size;
          if (made === result.weights.length) result.reserve(made + 1);
          for (let column = 0; column < width; column++) {
            const at = fromWritten[column];
            result.cells[made * width + column] =
              at >= 0
                ? written.cells[number * written.width + at]
                : table.cells[source * table.width + fromTable[column]];
          }
          result.weights[result.size++] = share;
          latestRows[number] = base + made;
        }
      }
      result.omitted += lost;
    }
    budget.spend(result.copyCostOf(result.size - groupStart));
  }

  #number({ size, cells, weights, omitted }: Outcomes): Numbered {
    const { budget } = this.#context;
    const written = this.#written;
    const { width, size: known } = written;
    budget.spend(400 + written.costOf(size));
    const numbers = written.rowsOfCells(cells, size, width, this.#inOrder);
    budget.keep((written.size - known) * (4 * width + 28));
    if (written.size > this.#latestRows.length) {
      const longer = new Int32Array(written.weights.length);
      longer.set(this.#latestRows);
      this.#latestRows = longer;
    }
    return { numbers, weights, omitted };
  }
}
