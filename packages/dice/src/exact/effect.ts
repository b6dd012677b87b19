import type { Context } from "./context.ts";
import type { Distribution } from "./distribution.ts";
import { Joint } from "./joint.ts";

/** What a statement does to one state: distinct rows of new values for the variables that it writes. */
export interface Outcomes {
  readonly size: number;
  readonly cells: Int32Array;
  readonly weights: Float64Array;
  readonly omitted: number;
}

export const UNCHANGED: Outcomes = { size: 1, cells: new Int32Array(0), weights: Float64Array.of(1), omitted: 0 };

export function outcomesOf({ values, weights, omitted }: Distribution): Outcomes {
  return { size: values.length, cells: values, weights, omitted };
}

/** Outcomes with each row replaced by its number among all the rows that the statement has ever written. */
export interface Numbered {
  readonly numbers: Int32Array;
  readonly weights: Float64Array;
  readonly omitted: number;
}

interface Effect {
  readonly reads: readonly number[];
  readonly writes: readonly number[];
  /** Called once for each combination of the variables that it reads. */
  readonly outcomes: () => Outcomes;
  /** Numbers the combinations from 0 up, alike where their outcomes are sure to be the same. */
  readonly caseOf?: () => number;
}

/** What a statement does to each combination of the variables that it reads, worked out once. */
export class EffectTable {
  readonly inputs: Joint;
  /** Every row that the statement has written so far. */
  readonly written: Joint;
  readonly #context: Context;
  readonly #inOrder: Int32Array;
  readonly #outcomes: () => Outcomes;
  readonly #caseOf: (() => number) | undefined;
  readonly #byCase: Numbered[] = [];
  readonly #known: Numbered[] = [];

  constructor({ reads, writes, outcomes, caseOf }: Effect, context: Context) {
    this.#context = context;
    this.inputs = new Joint(reads, context.budget);
    this.written = new Joint(writes, context.budget);
    this.#inOrder = this.written.columnsOf(writes);
    this.#outcomes = outcomes;
    this.#caseOf = caseOf;
  }

  /** The outcomes for each row of `inputs`. Working out new ones changes the variables. */
  learn(): readonly Numbered[] {
    const known = this.#known;
    while (known.length < this.inputs.size) {
      this.inputs.load(known.length, this.#context.variables);
      if (!this.#caseOf) known.push(this.#workOut());
      else {
        const number = this.#caseOf();
        this.#byCase[number] ??= this.#workOut();
        this.#context.budget.keep(40 + 4 * this.inputs.width);
        known.push(this.#byCase[number]);
      }
    }
    return known;
  }

  #workOut(): Numbered {
    const { budget } = this.#context;
    const { written } = this;
    const { size, cells, weights, omitted } = this.#outcomes();
    const before = written.size;
    budget.spend(400 + written.costOf(size));
    const numbers = written.rowsOfCells(cells, size, written.width, this.#inOrder);
    budget.keep(400 + 12 * size + (written.size - before) * (4 * written.width + 28));
    return { numbers, weights, omitted };
  }
}
