// Arithmetic on bounds.
import { type Dice, keptDice, type Operator, type Unary } from "./program.ts";

/** Bounds that surely hold. They are infinite where a roll is open-ended, and may be wider than the truth. */
export type Range = readonly [low: number, high: number];

export const ANY: Range = [-Infinity, Infinity];

export const union = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
export const canBeYes = ([low, high]: Range): boolean => low !== 0 || high !== 0;
export const canBeNo = ([low, high]: Range): boolean => low <= 0 && high >= 0;
export const truth = (yes: boolean, no: boolean): Range => [no ? 0 : 1, yes ? 1 : 0];

export function multiply(a: Range, b: Range): Range {
  const corners = a.flatMap((x) => b.map((y) => (x === 0 || y === 0 ? 0 : x * y)));
  return [Math.min(...corners), Math.max(...corners)];
}

export function combine(operator: Operator, a: Range, b: Range): Range {
  const overlap = a[0] <= b[1] && b[0] <= a[1];
  const differ = a[0] !== b[1] || a[1] !== b[0];
  switch (operator) {
    case "+":
      return [a[0] + b[0], a[1] + b[1]];
    case "-":
      return [a[0] - b[1], a[1] - b[0]];
    case "*":
      return multiply(a, b);
    case "min":
    case "max":
      return [Math[operator](a[0], b[0]), Math[operator](a[1], b[1])];
    case ">":
      return truth(a[1] > b[0], a[0] <= b[1]);
    case ">=":
      return truth(a[1] >= b[0], a[0] < b[1]);
    case "<":
      return combine(">", b, a);
    case "<=":
      return combine(">=", b, a);
    case "==":
      return truth(overlap, differ);
    case "!=":
      return truth(differ, overlap);
    default: {
      const [low, high] = multiply(a, canBeNo(b) ? [-1, 1] : [1 / b[1], 1 / b[0]]);
      return [Math.floor(low), Math.ceil(high)];
    }
  }
}

export function ofUnary(operator: Unary["operator"], range: Range): Range {
  if (operator === "not") return truth(canBeNo(range), canBeYes(range));
  if (operator === "-") return [-range[1], -range[0]];
  return [Math.max(0, range[0], -range[1]), Math.max(-range[0], range[1])];
}

export function ofDice({ die, keep }: Dice, counts: Range): Range {
  const [fewest, most] = counts.map((count) => keptDice(Math.max(0, count), keep).kept);
  const { sides, explodes, reroll } = die;
  const gone = reroll?.once === false ? reroll.face : undefined;
  return multiply([fewest, most], [gone === 1 ? 2 : 1, gone === sides ? sides - 1 : explodes ? Infinity : sides]);
}

/** What is known of a number, or of a list: then `range` holds for each entry. */
export interface Bounds {
  readonly range: Range;
  readonly length?: Range;
  /** Each entry's own range, as long as the list is as it was written. */
  readonly entries?: readonly Range[];
}

export const UNKNOWN: Bounds = { range: ANY };
export const lengthOf = ({ length }: Bounds): Range => length ?? [0, Infinity];

export function either(a: Bounds, b: Bounds): Bounds {
  if (a === b) return a;
  return { range: union(a.range, b.range), length: a.length && b.length && union(a.length, b.length) };
}

/** Bounds that hold for both, and jump to infinity where `next` goes further. It is `known` itself if that will do. */
export function widened(known: Bounds, next: Bounds): Bounds {
  const widen = (a: Range, b: Range): Range =>
    b[0] >= a[0] && b[1] <= a[1] ? a : [b[0] < a[0] ? -Infinity : a[0], b[1] > a[1] ? Infinity : a[1]];
  const range = widen(known.range, next.range);
  const length = known.length && next.length && widen(known.length, next.length);
  const isSame = range === known.range && length === known.length && (!known.entries || known.entries === next.entries);
  return isSame ? known : { range, length };
}

export function ofEntry({ range, entries }: Bounds, [low, high]: Range): Range {
  const isReached = (index: number): boolean => index >= low && index <= high;
  const reached = entries?.filter((_, position) => isReached(position + 1) || isReached(position - entries.length));
  return reached?.length ? reached.reduce(union) : range;
}
