// What lists come to, once they are rolled.
import { applyOperator } from "../arithmetic.ts";
import { faults } from "../faults.ts";
import type { Count, Summary } from "../program.ts";
import type { Value } from "./step.ts";

export function summaryOf({ operator, at }: Summary, entries: readonly number[]): number {
  if (operator === "len") return entries.length;
  if (operator === "sum") return entries.reduce((sum, entry) => applyOperator("+", sum, entry, at), 0);
  if (entries.length === 0) throw faults.emptyList(at);
  return Math[operator](...entries);
}

export function countOf({ operator, at }: Count, sides: readonly Value[]): number {
  const length = Math.min(...sides.map((side) => (typeof side === "number" ? Infinity : side.length)));
  let count = 0;
  for (let position = 0; position < length; position++) {
    const [a, b] = sides.map((side) => (typeof side === "number" ? side : side[position]));
    count += applyOperator(operator, a, b, at);
  }
  return count;
}
