import { type Context, without } from "./context.ts";
import { NEGLIGIBLE } from "./distribution.ts";
import type { EffectTable, Numbered } from "./effect.ts";
import { Joint } from "./joint.ts";

/** One table on its way through the statement. A column of the result comes from the written values, or else the table. */
interface Pass {
  readonly table: Joint;
  readonly inputs: Int32Array;
  readonly known: readonly Numbered[];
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
  readonly #effect: EffectTable;
  /** For each numbered outcome, the latest row made for it, counted from 1 across all results. */
  #latestRows = new Int32Array(4);
  #rowsMade = 0;
  #lastSize = 0;

  constructor(effect: EffectTable, live: readonly number[], context: Context) {
    this.#context = context;
    this.#live = live;
    this.#untouched = without(live, effect.written.slots);
    this.#effect = effect;
  }

  apply(table: Joint): Joint {
    const { budget } = this.#context;
    budget.spend(table.costOf(2 * table.size));
    const { written } = this.#effect;
    const inputs = this.#effect.inputs.rowsOf(table);
    const known = this.#effect.learn();
    if (written.size > this.#latestRows.length) this.#latestRows = new Int32Array(written.weights.length);
    const result = new Joint(this.#live, budget, Math.max(table.size, this.#lastSize));
    result.omitted = table.omitted;
    const { firsts, next } = table.groupBy(this.#untouched);
    const pass = {
      table,
      inputs,
      known,
      next,
      result,
      fromWritten: written.columnsOf(this.#live),
      fromTable: table.columnsOf(this.#live),
    };
    for (let group = 0; group < firsts.length; group++) this.#spread(pass, firsts[group]);
    this.#rowsMade += result.size;
    this.#lastSize = result.size;
    return result;
  }

  /** Expands one group of rows. */
  #spread({ table, inputs, known, next, result, fromWritten, fromTable }: Pass, first: number): void {
    const { budget, mayHideOutcomes } = this.#context.run;
    const latestRows = this.#latestRows;
    const { written } = this.#effect;
    const base = this.#rowsMade + 1;
    const { size: groupStart, width } = result;
    for (let source = first; source >= 0; source = next[source]) {
      const { numbers, weights, omitted } = known[inputs[source]];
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
}
