import type { Budget } from "./budget.ts";

/** Beyond this many rows a table no longer fits in the processor's cache, and each visit costs more. */
const CACHED_ROWS = 1 << 16;

/** A joint distribution: distinct rows of variable values, each with a weight. It is a hash table in typed arrays. */
export class Joint {
  /** Which variable each column holds. */
  readonly slots: readonly number[];
  readonly width: number;
  size = 0;
  /** The mass that was cut from endless tails on the way here. */
  omitted = 0;
  cells: Int32Array;
  weights: Float64Array;
  #index: Int32Array;
  readonly #budget: Budget;

  constructor(slots: readonly number[], budget: Budget, expectedRows = 4) {
    this.slots = slots;
    this.width = slots.length;
    this.#budget = budget;
    const capacity = 2 ** Math.ceil(Math.log2(Math.max(4, expectedRows)));
    budget.hold(this.#bytesFor(capacity));
    this.cells = new Int32Array(capacity * this.width);
    this.weights = new Float64Array(capacity);
    this.#index = new Int32Array(capacity * 2);
  }

  get bytes(): number {
    return 600 + this.#bytesFor(this.weights.length);
  }

  /** What `count` calls of `add` or `rowOf` cost. */
  costOf(count: number): number {
    return count * ((this.size > CACHED_ROWS ? 60 : 14) + 4 * this.width);
  }

  /** Copies a row into the variables. */
  load(row: number, variables: Int32Array): void {
    const { slots, cells, width } = this;
    for (let column = 0; column < width; column++) variables[slots[column]] = cells[row * width + column];
  }

  /** Adds weight to the row that the variables now spell. */
  add(variables: Int32Array, weight: number): void {
    const row = this.rowOf(variables);
    this.weights[row] += weight;
  }

  /** Adds all of another table, dropping the columns that this one lacks. */
  addAll(other: Joint, variables: Int32Array): void {
    this.#budget.spend(this.costOf(other.size));
    for (let row = 0; row < other.size; row++) {
      other.load(row, variables);
      this.add(variables, other.weights[row]);
    }
    this.omitted += other.omitted;
  }

  /** The row that the variables now spell. A new one gets the next number and no weight. */
  rowOf(variables: Int32Array): number {
    if (this.size === this.weights.length) this.#grow();
    const { slots, cells, width } = this;
    const index = this.#index;
    const mask = index.length - 1;
    let hash = 0;
    for (let column = 0; column < width; column++) hash = mix(hash, variables[slots[column]]);
    for (let probe = hash & mask; ; probe = (probe + 1) & mask) {
      const row = index[probe] - 1;
      if (row < 0) {
        for (let column = 0; column < width; column++) cells[this.size * width + column] = variables[slots[column]];
        index[probe] = ++this.size;
        return this.size - 1;
      }
      let column = 0;
      while (column < width && cells[row * width + column] === variables[slots[column]]) column++;
      if (column === width) return row;
    }
  }

  mass(): number {
    let total = 0;
    for (let row = 0; row < this.size; row++) total += this.weights[row];
    return total;
  }

  #bytesFor(capacity: number): number {
    return capacity * (4 * this.width + 16);
  }

  #grow(): void {
    const { cells, weights, width, size } = this;
    this.#budget.hold(this.#bytesFor(size * 2));
    this.#budget.spend(this.costOf(size));
    this.cells = new Int32Array(size * 2 * width);
    this.cells.set(cells);
    this.weights = new Float64Array(size * 2);
    this.weights.set(weights);
    const index = new Int32Array(size * 4);
    const mask = index.length - 1;
    for (let row = 0; row < size; row++) {
      let hash = 0;
      for (let column = 0; column < width; column++) hash = mix(hash, cells[row * width + column]);
      let probe = hash & mask;
      while (index[probe] !== 0) probe = (probe + 1) & mask;
      index[probe] = row + 1;
    }
    this.#index = index;
  }
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
