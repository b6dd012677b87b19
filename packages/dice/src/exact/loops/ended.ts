import type { Context } from "../context.ts";
import type { Joint } from "../joint.ts";
import type { Onward } from "./loop.ts";

/** The rows of a chain's ends that a round has ended in, with their masses. Its room serves round after round. */
export class Ended {
  size = 0;
  rows = new Int32Array(0);
  masses = new Float64Array(0);
  #stays = new Uint8Array(0);
  readonly #ends: Joint;
  readonly #context: Context;

  constructor(ends: Joint, context: Context) {
    this.#ends = ends;
    this.#context = context;
  }

  /** Makes room for all the ends. */
  clear(): void {
    const { size } = this.#ends;
    this.size = 0;
    if (size <= this.rows.length) return;
    this.rows = new Int32Array(2 * size);
    this.masses = new Float64Array(2 * size);
    this.#stays = new Uint8Array(2 * size);
  }

  add(row: number, mass: number): void {
    this.rows[this.size] = row;
    this.masses[this.size++] = mass;
  }

  /** The columns that the ends lack come from `clocks`. */
  copyTo(table: Joint, clocks: Int32Array): void {
    this.#context.budget.spend(table.copyCostOf(2 * this.size));
    for (let index = 0; index < this.size; index++) {
      this.#ends.load(this.rows[index], clocks);
      table.append(clocks, this.masses[index]);
    }
  }

  /**
   * Hands over the rows that fail the loop's test and the `lost` mass, and leaves `clocks` in the variables. Returns
   * false, with nothing handed over, if all the rows go the same way or the loop wants a table.
   */
  dropLeavers({ test, cost, finished, book }: Onward, clocks: Int32Array, lost: number): boolean {
    const { variables, budget } = this.#context;
    budget.spend(this.size * cost + this.#ends.copyCostOf(2 * this.size));
    variables.set(clocks);
    const { stayers, staying, leaving } = this.#tested(test);
    const factor = stayers > 0 && stayers < this.size ? book(staying, leaving + lost) : undefined;
    if (factor === undefined) return false;
    budget.spend(finished.costOf(this.size - stayers));
    finished.omitted += lost;
    this.#deal(finished, factor);
    this.size = stayers;
    return true;
  }

  #tested(test: () => number): { stayers: number; staying: number; leaving: number } {
    const { variables } = this.#context;
    const { size, rows, masses } = this;
    const totals = { stayers: 0, staying: 0, leaving: 0 };
    for (let index = 0; index < size; index++) {
      this.#ends.load(rows[index], variables);
      const stays = test() !== 0 ? 1 : 0;
      this.#stays[index] = stays;
      totals.stayers += stays;
      if (stays) totals.staying += masses[index];
      else totals.leaving += masses[index];
    }
    return totals;
  }

  #deal(finished: Joint, factor: number): void {
    const { variables } = this.#context;
    const { size, rows, masses } = this;
    for (let index = 0, kept = 0; index < size; index++) {
      if (this.#stays[index]) {
        rows[kept] = rows[index];
        masses[kept++] = factor * masses[index];
      } else {
        this.#ends.load(rows[index], variables);
        finished.add(variables, masses[index]);
      }
    }
  }
}
