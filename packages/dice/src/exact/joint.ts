import type { Budget } from "./budget.ts";

/** Beyond this many rows a table no longer fits in the processor's cache, and each visit costs more. */
const CACHED_ROWS = 1 << 16;
const NO_INDEX = new Int32Array(0);
/** Fibonacci hashing: each column is multiplied in by this, and the top bits are the place in the index. */
const GOLDEN = 0x9e3779b1 | 0;

/** A joint distribution: distinct rows of variable values, each with a weight. It is a hash table in typed arrays. */
export class Joint {
  /** Which variable each column holds. */
  readonly slots: readonly number[];
  readonly width: number;
  size = 0;
  /** The mass that was cut from endless tails on the way here. */
  omitted = Number.NaN;
  cells: Int32Array;
  weights: Float64Array;
  /** Built only when a row is looked up. It covers the first `#indexed` rows. */
  #index: Int32Array = NO_INDEX;
  #indexed = 0;
  readonly #budget: Budget;

  constructor(slots: readonly number[], budget: Budget, expectedRows = 4) {
    // Had the field begun as a whole number, V8 would throw away all code for tables at the first fraction.
    this.omitted = 0;
    this.slots = slots;
    this.width = slots.length;
    this.#budget = budget;
    const capacity = expectedRows <= 4 ? 4 : 1 << (32 - Math.clz32(expectedRows - 1));
    budget.hold(this.#bytesFor(capacity));
    this.cells = new Int32Array(capacity * this.width);
    this.weights = new Float64Array(capacity);
  }

  /** What `count` calls of `add` or `rowOf` cost. */
  costOf(count: number): number {
    return count * ((this.size > CACHED_ROWS ? 80 : 22) + 6 * this.width);
  }

  /** What `count` calls of `load` or `append` cost. */
  copyCostOf(count: number): number {
    return count * (7 + 3 * this.width);
  }

  /** Whether these variables alone tell the rows apart, because every other column holds a single value. */
  isKeyedBy(slots: readonly number[]): boolean {
    const { cells, width, size } = this;
    if (size < 2) return true;
    this.#budget.spend(size + width * slots.length);
    return this.slots.every((slot, column) => {
      if (slots.includes(slot)) return true;
      for (let row = 1; row < size; row++) if (cells[row * width + column] !== cells[column]) return false;
      return true;
    });
  }

  /** Lists of the rows that agree in these variables: the first row of each, and each row's successor or -1. */
  groupBy(slots: readonly number[]): { firsts: Int32Array; next: Int32Array } {
    const groups = this.isKeyedBy(slots) ? undefined : new Joint(slots, this.#budget, Math.min(this.size, 64));
    const numbers = groups?.rowsOf(this);
    return chain(numbers, this.size, (groups ?? this).size);
  }

  /** Where each of these variables stands among the columns, or -1. */
  columnsOf(slots: readonly number[]): Int32Array {
    this.#budget.spend(slots.length * this.width);
    return new Int32Array(slots.map((slot) => this.slots.indexOf(slot)));
  }

  /** `rowOf` for each row of a table that has at least these columns. One plain loop is quick even before it is hot. */
  rowsOf(source: Joint): Int32Array {
    return this.rowsOfCells(source.cells, source.size, source.width, source.columnsOf(this.slots));
  }

  /** The same for bare cells. `columns` says where in each row of them this table's variables stand. */
  rowsOfCells(cells: Int32Array, count: number, stride: number, columns: Int32Array): Int32Array {
    const rows = new Int32Array(count);
    for (let done = 0; done < count; ) {
      if (this.size === this.weights.length) this.#grow();
      if (this.#indexed < this.size || this.#index === NO_INDEX) this.#reindex();
      done = this.#findUntilFull(cells, stride, columns, rows, done);
      this.#indexed = this.size;
    }
    return rows;
  }

  #findUntilFull(source: Int32Array, stride: number, columns: Int32Array, rows: Int32Array, from: number): number {
    const { cells, width } = this;
    const index = this.#index;
    const mask = index.length - 1;
    const capacity = this.weights.length;
    let size = this.size;
    let done = from;
    for (; done < rows.length && size < capacity; done++) {
      const start = done * stride;
      let hash = 0;
      for (let column = 0; column < width; column++) hash = Math.imul(hash ^ source[start + columns[column]], GOLDEN);
      for (let probe = hash >>> Math.clz32(mask); ; probe = (probe + 1) & mask) {
        if (index[probe] === 0) {
          for (let column = 0; column < width; column++) cells[size * width + column] = source[start + columns[column]];
          index[probe] = ++size;
        }
        const row = index[probe] - 1;
        let column = 0;
        while (column < width && cells[row * width + column] === source[start + columns[column]]) column++;
        rows[done] = row;
        if (column === width) break;
      }
    }
    this.size = size;
    return done;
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

  /** The quick way to add a row that is surely new. */
  append(variables: Int32Array, weight: number): void {
    if (this.size === this.weights.length) this.#grow();
    const { slots, cells, width, size } = this;
    for (let column = 0; column < width; column++) cells[size * width + column] = variables[slots[column]];
    this.weights[this.size++] = weight;
  }

  /** Appends each row of `source` whose share is not negative, with that share as its weight. It merges nothing. */
  appendWhere(source: Joint, shares: Float64Array): void {
    const columns = source.columnsOf(this.slots);
    const { width } = this;
    for (let row = 0; row < source.size; row++) {
      if (shares[row] < 0) continue;
      if (this.size === this.weights.length) this.#grow();
      for (let column = 0; column < width; column++) {
        this.cells[this.size * width + column] = source.cells[row * source.width + columns[column]];
      }
      this.weights[this.size++] = shares[row];
    }
  }

  /** Adds the rows of another table, which may repeat each other or this one's. */
  mergeRepeats(other: Joint): void {
    this.#budget.spend(this.costOf(other.size));
    const rows = this.rowsOf(other);
    for (let row = 0; row < rows.length; row++) this.weights[rows[row]] += other.weights[row];
  }

  /** Adds all of another table, dropping the columns that this one lacks. */
  addAll(other: Joint): void {
    if (this.size === 0 && other.isKeyedBy(this.slots)) {
      this.#budget.spend(this.copyCostOf(other.size));
      this.appendWhere(other, other.weights);
    } else {
      this.mergeRepeats(other);
    }
    this.omitted += other.omitted;
  }

  /** The row that the variables now spell. A new one gets the next number and no weight. */
  rowOf(variables: Int32Array): number {
    if (this.size === this.weights.length) this.#grow();
    if (this.#indexed < this.size || this.#index === NO_INDEX) this.#reindex();
    const { slots, cells, width } = this;
    const index = this.#index;
    const mask = index.length - 1;
    let hash = 0;
    for (let column = 0; column < width; column++) hash = Math.imul(hash ^ variables[slots[column]], GOLDEN);
    for (let probe = hash >>> Math.clz32(mask); ; probe = (probe + 1) & mask) {
      const row = index[probe] - 1;
      if (row < 0) {
        for (let column = 0; column < width; column++) cells[this.size * width + column] = variables[slots[column]];
        index[probe] = ++this.size;
        this.#indexed++;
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

  scale(factor: number): void {
    for (let row = 0; row < this.size; row++) this.weights[row] *= factor;
  }

  reserve(rows: number): void {
    while (this.weights.length < rows) this.#grow();
  }

  #bytesFor(capacity: number): number {
    return capacity * (4 * this.width + 16);
  }

  #grow(): void {
    const { cells, weights, width } = this;
    const capacity = 2 * weights.length;
    this.#budget.hold(this.#bytesFor(capacity));
    this.cells = new Int32Array(capacity * width);
    this.cells.set(cells);
    this.weights = new Float64Array(capacity);
    this.weights.set(weights);
    this.#index = NO_INDEX;
  }

  #reindex(): void {
    const { cells, width, size } = this;
    this.#budget.spend(this.costOf(size) / 2);
    const index = new Int32Array(this.weights.length * 2);
    const mask = index.length - 1;
    for (let row = 0; row < size; row++) {
      let hash = 0;
      for (let column = 0; column < width; column++) hash = Math.imul(hash ^ cells[row * width + column], GOLDEN);
      let probe = hash >>> Math.clz32(mask);
      while (index[probe] !== 0) probe = (probe + 1) & mask;
      index[probe] = row + 1;
    }
    this.#index = index;
    this.#indexed = size;
  }
}

/** With no `groups`, each row is a group of its own. */
function chain(groups: Int32Array | undefined, rows: number, count: number): { firsts: Int32Array; next: Int32Array } {
  const firsts = new Int32Array(count).fill(-1);
  const next = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    const group = groups ? groups[row] : row;
    next[row] = firsts[group];
    firsts[group] = row;
  }
  return { firsts, next };
}
