import type { Loop } from "../program.ts";
import type { Budget } from "./budget.ts";
import type { Distribution } from "./distribution.ts";
import type { Evaluator } from "./expression.ts";
import { Joint } from "./joint.ts";

/** A function, ready to evaluate for the arguments in the first of its own variables. */
export interface Callee extends Omit<Evaluator, "reads" | "afresh"> {
  readonly variables: Int32Array;
}

/** A function that the engine itself supplies to a plain program. */
export type Native = (given: Int32Array, run: Run) => Distribution;

/** What all the functions of one exact computation share. */
export interface Run {
  readonly budget: Budget;
  readonly isEndless: (loop: Loop) => boolean;
  /** At most how many combinations these variables can have at the start of a loop's body. */
  readonly statesIn: (loop: Loop, names: readonly string[]) => number;
  readonly calleeOf: (name: string) => Callee;
  /** Whether a cut so far may have hidden an outcome that appears nowhere else. */
  mayHideOutcomes: boolean;
}

/** The variables of the top level, or of one function. */
export class Context {
  readonly run: Run;
  readonly budget: Budget;
  /** The values of the variables in the row at hand, by slot. */
  readonly variables: Int32Array;
  /** It belongs to no variable. */
  readonly spareSlot: number;
  readonly #names: readonly string[];
  readonly #slots: ReadonlyMap<string, number>;

  constructor(names: readonly string[], run: Run) {
    this.#names = [...new Set(names)];
    this.#slots = new Map(this.#names.map((name, slot) => [name, slot]));
    this.variables = new Int32Array(this.#slots.size + 1);
    this.spareSlot = this.#slots.size;
    this.run = run;
    this.budget = run.budget;
  }

  nameOf(slot: number): string {
    return this.#names[slot];
  }

  slotOf(name: string): number {
    return this.#slots.get(name) ?? 0;
  }

  /** Computes once for each combination of the given variables. */
  memoize<T>(slots: readonly number[], compute: () => T, bytesOf: (result: T) => number): () => T {
    const results: T[] = [];
    let seen: Joint | undefined;
    return () => {
      if (slots.length > 0) seen ??= new Joint(slots, this.budget);
      const row = seen ? seen.rowOf(this.variables) : 0;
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
