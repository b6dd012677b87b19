// What lists do, spelt out in plain numbers.
import { build } from "../../build.ts";
import { LIMITS } from "../../limits.ts";
import type { Comparison, Expression, Operator, Summary } from "../../program.ts";
import type { Ranks } from "./sweep.ts";
import { apply, choose, folded, type Writer } from "./writer.ts";

/** A list as numbers and variables. `entry` takes a position below `room`, counted from 0. */
export interface Row {
  readonly length: Expression;
  readonly room: number;
  readonly entry: (position: number) => Expression;
  /** Of a pool, or a part of one. An entry is then worked out only if it is asked for. */
  readonly ranks?: Ranks;
}

export function rowOf(entries: readonly Expression[], length = build.value(entries.length)): Row {
  const room = Math.min(length.kind === "number" ? length.value : Infinity, entries.length);
  return { length, room, entry: (position) => entries[position] };
}

export const entriesOf = ({ room, entry }: Row): Expression[] => Array.from({ length: room }, (_, at) => entry(at));

/** Entries past the end count as `filler`. */
export function padded(row: Row, filler: number): Expression[] {
  return entriesOf(row).map((entry, position) => choose(apply(row.length, ">", position), entry, filler));
}

export function joined(operator: Operator, [first, ...rest]: readonly Expression[], at: number): Expression {
  if (rest.length === 0) return first ?? build.value(0);
  return folded({ kind: "chain", at, first, links: rest.map((operand) => ({ operator, operand, at })) });
}

/** An index that may count from the end, counted from 1. */
function fromStart(writer: Writer, index: Expression, length: Expression): Expression {
  const held = writer.hold(index);
  return writer.hold(choose(apply(held, "<", 0), apply(apply(length, "+", 1), "+", held), held));
}

export function entryOf(writer: Writer, row: Row, index: Expression, at: number): Expression {
  if (row.length.kind !== "number") {
    const place = fromStart(writer, index, row.length);
    const checked = choose(apply(place, "<=", row.length), apply(place, "max", 0), 0);
    return entryOf(writer, { ...row, length: build.value(row.room) }, checked, at);
  }
  if (index.kind === "number" && index.value !== 0 && Math.abs(index.value) <= row.room) {
    return row.entry(index.value < 0 ? row.room + index.value : index.value - 1);
  }
  writer.count(row.room / 4);
  return { kind: "entry", at, list: { kind: "list", at, entries: entriesOf(row) }, index };
}

/** The index counted from 1, or an error if it lies outside the list. */
export function placeOf(writer: Writer, row: Row, index: Expression, at: number): Expression {
  return writer.hold(entryOf(writer, { ...row, entry: (position) => build.value(position + 1) }, index, at));
}

/** Where a slice starts, counted from 1, and how long it is. */
export function boundsOfSlice(
  writer: Writer,
  row: Row,
  from: Expression,
  to: Expression,
  at: number,
): { first: Expression; length: Expression; room: number } {
  const [first, last] = [from, to].map((index) => fromStart(writer, index, row.length));
  const isInside = choose(apply(first, ">=", 1), apply(last, "<=", row.length), 0);
  const size = choose(isInside, apply(apply(last, "-", first), "+", 1), entryOf(writer, rowOf([]), first, at));
  const length = writer.hold(choose(apply(first, ">", last), 0, size));
  const room =
    length.kind === "number" ? length.value : row.room - (first.kind === "number" ? Math.max(0, first.value - 1) : 0);
  return { first, length, room: Math.max(0, room) };
}

export function sliceOf(writer: Writer, row: Row, from: Expression, to: Expression, at: number): Row {
  const { first, length, room } = boundsOfSlice(writer, row, from, to, at);
  const whole = { ...row, length: build.value(row.room) };
  const entries = Array.from({ length: room }, (_, position) =>
    writer.hold(choose(apply(length, ">", position), entryOf(writer, whole, apply(first, "+", position), at), 0)),
  );
  return rowOf(entries, length);
}

/** One list of all. Each entry is put in its place among those before it, so the table never tells their orders apart. */
export function sorted(writer: Writer, ...rows: readonly Row[]): Row {
  const entries = rows.flatMap((row) => padded(row, -LIMITS.value));
  const numbers = entries.flatMap((entry) => (entry.kind === "number" ? entry.value : []));
  const done = numbers.sort((a, b) => b - a).map((value) => build.value(value));
  for (const entry of entries) {
    if (entry.kind === "number") continue;
    let rest = writer.copy(entry);
    for (const [position, other] of done.entries()) {
      done[position] = writer.hold(apply(other, "max", rest));
      rest = writer.hold(apply(other, "min", rest));
    }
    done.push(rest);
  }
  const length = joined(
    "+",
    rows.map((row) => row.length),
    0,
  );
  return rowOf(done.slice(0, LIMITS.entries), writer.hold(length));
}

export function summaryOf(writer: Writer, row: Row, { operator, at }: Summary): Expression {
  if (operator === "len") return row.length;
  writer.count(row.room);
  if (operator === "sum") return joined("+", padded(row, 0), at);
  const extreme = joined(operator, padded(row, operator === "min" ? LIMITS.value : -LIMITS.value), at);
  return choose(row.length, extreme, { kind: "summary", at, operator, list: build.value([]) });
}

export function countOf(writer: Writer, sides: readonly (Row | Expression)[], operator: Comparison): Expression {
  const rows = sides.filter((side) => "room" in side);
  const room = Math.min(...rows.map((row) => row.room));
  writer.count(2 * room);
  const length = writer.hold(
    joined(
      "min",
      rows.map((row) => row.length),
      0,
    ),
  );
  const entry = (position: number): Expression => {
    const [left, right] = sides.map((side) => ("room" in side ? side.entry(position) : side));
    return apply(left, operator, right);
  };
  return joined("+", padded({ length, room, entry }, 0), 0);
}
