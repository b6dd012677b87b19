/** Rows of numbers, kept as one list for each column. The rule files read them as `column[row]`, from row 1. */
export class Table<Column extends string> {
  readonly columns: Readonly<Record<Column, number[]>>;
  size = 0;

  constructor(...names: Column[]) {
    this.columns = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Column, number[]>;
  }

  /** Gives the new row's number. A column that the row leaves out gets 0. */
  add(row: Partial<Record<Column, number | boolean>> = {}): number {
    for (const name in this.columns) this.columns[name].push(Number(row[name] ?? 0));
    return ++this.size;
  }
}

/** A limit that is never reached, and a count that never runs out. */
export const NEVER = 500_000_000;
