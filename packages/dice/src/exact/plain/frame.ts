import { build } from "../../build.ts";
import type { Expression, ListInfo, Statement } from "../../program.ts";
import { blocksOf, flatten, namesRead, namesSetBy, namesWritten } from "../../walk.ts";
import { entriesOf, placeOf, type Row } from "./lists.ts";
import { apply, choose, type Writer } from "./writer.ts";

export type Value = Expression | Row;

export const isEntry = (plainName: string): boolean => plainName.endsWith("]");

/** The variables of the top level, or of one copy of a function. A list is a variable for each entry and its length. */
export class Frame {
  readonly #writer: Writer;
  readonly #prefix: string;
  readonly #rooms: ReadonlyMap<string, number>;
  /** Arguments that the function never changes need no variables of their own. */
  readonly #borrowed = new Map<string, Value>();

  /** The lists that one statement sets, and that only the rest of its block reads. A pool there needs no entries. */
  readonly #setOnce = new Set<string>();

  constructor(writer: Writer, lists: readonly ListInfo[], prefix: string, statements: readonly Statement[] = []) {
    this.#writer = writer;
    this.#prefix = prefix;
    this.#rooms = new Map(lists.map(({ name, longest }) => [name, longest]));
    if (lists.length > 0) this.#findSetOnce(statements);
  }

  #findSetOnce(statements: readonly Statement[]): void {
    const [written, read] = [namesWritten(statements), namesRead(statements)];
    const usesOf = (name: string, names: readonly string[]): number => names.filter((it) => it === name).length;
    for (const block of [statements, ...flatten(statements).flatMap(blocksOf)]) {
      block.forEach((statement, index) => {
        if (statement.kind !== "assign" || !this.isList(statement.name)) return;
        const { name } = statement;
        this.#writer.count(read.length / 20);
        if (usesOf(name, written) === 1 && usesOf(name, read) === usesOf(name, namesRead(block.slice(index + 1))))
          this.#setOnce.add(name);
      });
    }
  }

  isList(name: string): boolean {
    return this.#rooms.has(name);
  }

  nameOf(name: string, part?: number | "length"): string {
    return part === undefined ? this.#prefix + name : `${this.#prefix}${name}[${part}]`;
  }

  borrow(name: string, value: Value): void {
    this.#borrowed.set(name, "room" in value ? value : this.#writer.hold(value));
  }

  /** Lets names stand for these numbers while `write` runs, which must not change them. */
  lending(values: ReadonlyMap<string, Expression>, write: () => void): void {
    for (const [name, value] of values) this.#borrowed.set(name, value);
    write();
    for (const name of values.keys()) this.#borrowed.delete(name);
  }

  read(name: string): Value {
    const borrowed = this.#borrowed.get(name);
    if (borrowed) return borrowed;
    const writer = this.#writer;
    const longest = this.#rooms.get(name);
    if (longest === undefined) return writer.read(this.nameOf(name));
    const length = writer.read(this.nameOf(name, "length"));
    const room = length.kind === "number" ? length.value : longest;
    return { length, room, entry: (position) => writer.read(this.nameOf(name, position)) };
  }

  assign(name: string, value: Value): void {
    const writer = this.#writer;
    if (!("room" in value)) {
      writer.assign(this.nameOf(name), value);
      return;
    }
    this.#borrowed.delete(name);
    if (value.ranks && this.#setOnce.has(name)) {
      this.#borrowed.set(name, value);
      return;
    }
    const parts = [value.length, ...entriesOf(value)];
    const own = `${this.nameOf(name)}[`;
    const safe = parts.map((part) =>
      part.kind === "variable" && part.name.startsWith(own) ? writer.copy(part) : part,
    );
    for (const [index, part] of this.#partsOf(name).entries()) writer.assign(part, safe[index] ?? build.value(0));
  }

  store(name: string, index: Expression, value: Expression, at: number): void {
    const writer = this.#writer;
    const row = this.read(name) as Row;
    const place = placeOf(writer, row, index, at);
    if (place.kind === "number") {
      writer.assign(this.nameOf(name, place.value - 1), value);
      return;
    }
    const held = writer.copy(value);
    for (const [position, entry] of entriesOf(row).entries()) {
      writer.assign(this.nameOf(name, position), choose(apply(place, "==", position + 1), held, entry));
    }
  }

  /** The plain variables that these statements may write. */
  changedBy(statements: readonly Statement[]): string[] {
    return flatten(statements).flatMap((statement) =>
      namesSetBy(statement).flatMap((name) =>
        this.isList(name) ? this.#partsOf(name).slice(statement.kind === "store" ? 1 : 0) : this.nameOf(name),
      ),
    );
  }

  #partsOf(name: string): string[] {
    const room = this.#rooms.get(name) ?? 0;
    this.#writer.count(room / 10);
    return [this.nameOf(name, "length"), ...Array.from({ length: room }, (_, position) => this.nameOf(name, position))];
  }
}
