import { remember } from "@kostka/base";
import { faults, LIMITS } from "@kostka/dice";
import { CHUNK } from "./chunk.ts";
import { type Column, type Kernels, loadKernels } from "./kernels.ts";

/** Kernels read up to 32 lanes at a time. The odd size also keeps columns from sharing cache sets. */
const COLUMN_LANES = Math.ceil(CHUNK / 32) * 32 + 16;
const PAGE_BYTES = 65_536;
/** Vector code reads a little past what it needs. */
const SPARE_BYTES = 256;
const MOST_BYTES = 128e6;
const MOST_WORK = LIMITS.trialSteps * CHUNK;
/** What a call into a kernel costs, in lanes. */
const CALL_WORK = 60;

/** Does its part for the first `lanes` trials. Only those in `mask` may fail or change a variable. */
export type Instruction = (lanes: number, mask: Column) => void;

/** The kernels, their memory, and a count of the work done. */
export class Machine {
  readonly kernels: Kernels = loadKernels();
  /** Work in the current chunk. A unit is one simple operation on one trial. */
  work = 0;
  /** Where the innermost loop that is running is written. It is blamed if the work runs out. */
  loopAt: number | undefined;
  #free = Math.ceil(this.kernels.FREE_MEMORY.value / 64) * 64;
  readonly #constants = new Map<number, Column>();
  readonly #temporaries: Column[] = [];
  /** A run of -1 that ends here, followed by a run of 0. */
  readonly #maskEdge: number;

  constructor() {
    this.#maskEdge = this.store([...new Array(COLUMN_LANES).fill(-1), ...new Array(32).fill(0)]) + 4 * COLUMN_LANES;
  }

  /** A mask in which just the first `lanes` count. */
  firstLanes(lanes: number): Column {
    return this.#maskEdge - 4 * lanes;
  }

  allocate(lanes: number = COLUMN_LANES): Column {
    const address = this.#free;
    this.#free += Math.ceil(lanes / 16) * 64;
    if (this.#free > MOST_BYTES) throw faults.trialLimit();
    const missing = this.#free + SPARE_BYTES - this.kernels.memory.buffer.byteLength;
    if (missing > 0) this.kernels.memory.grow(Math.ceil(missing / PAGE_BYTES));
    return address;
  }

  /** A view that is good until the next allocation. */
  view(address: number, length: number): Int32Array {
    return new Int32Array(this.kernels.memory.buffer, address, length);
  }

  store(values: readonly number[]): number {
    const address = this.allocate(values.length);
    this.view(address, values.length).set(values);
    return address;
  }

  fill(column: Column, value: number): void {
    this.view(column, COLUMN_LANES).fill(value);
  }

  constant(value: number): Column {
    return remember(this.#constants, value, () => {
      const column = this.allocate();
      this.fill(column, value);
      return column;
    });
  }

  /** Working columns form a stack: code compiled for one depth may use that column and all deeper ones. */
  temporary(depth: number): Column {
    this.#temporaries[depth] ??= this.allocate();
    return this.#temporaries[depth];
  }

  charge(work: number): void {
    this.work += work + CALL_WORK;
    if (this.work > MOST_WORK) throw this.#pastLimit();
  }

  /** Gives up early on `total` like steps, if the `done` since the work stood at `since` show that they cannot fit. */
  foresee(since: number, done: number, total: number): void {
    const spent = this.work - since;
    if (spent > MOST_WORK / 20 && since + (spent * total) / done > MOST_WORK) throw this.#pastLimit();
  }

  #pastLimit(): Error {
    return this.loopAt === undefined ? faults.trialLimit() : faults.roundLimit(this.loopAt);
  }
}

export function inOrder(instructions: readonly (Instruction | undefined)[]): Instruction {
  const present = instructions.filter((instruction) => instruction !== undefined);
  if (present.length === 1) return present[0];
  return (lanes, mask) => {
    for (let index = 0; index < present.length; index++) present[index](lanes, mask);
  };
}
