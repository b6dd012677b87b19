import type { Loop } from "../program.ts";
import type { Budget } from "./budget.ts";
import { Joint } from "./joint.ts";

/** What one exact computation shares. */
export class Context {
  readonly budget: Budget;
  readonly endless: ReadonlySet<Loop>;
  /** The values of the variables in the row at hand, by slot. */
  readonly variables: Int32Array;
  /** Whether a cut so far may have hidden an outcome that appears nowhere else. */
  mayHideOutcomes = false;
  readonly #slots: ReadonlyMap<string, number>;

  constructor(names: readonly string[], endless: ReadonlySet<Loop>, budget: Budget) {
    this.#slots = new Map([...new Set(names)].map((name, slot) => [name, slot]));
    this.variables = new Int32Array(this.#slots.size);
    this.endless = endless;
    this.budget = budget;
  }

  slotOf(name: string): number {
    return this.#slots.get(name) ?? 0;
  }

  /** Computes once for each combination of the given variables. */
  memoize<T>(slots: readonly number[], compute: () => T, bytesOf: (result: T) => number): () => T {
    const results: T[] = [];
    let seen: Joint | undefined;
    return () => {
      seen ??= new Joint(slots, this.budget);
      const row = seen.rowOf(this.variables);
      if (row === results.length) {
        const result = compute();
        this.budget.keep(bytesOf(result));
        results.push(result);
      }
      return results[row];
    };
  }
}

export const unite = (...lists: (readonly number[])[]): number[] => [...new Set(lists.flat())];
export const without = (list: readonly number[], gone: readonly number[]): number[] =>
  list.filter((slot) => !gone.includes(slot));
