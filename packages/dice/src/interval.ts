// Arithmetic on bounds.

import { build } from "./build.ts";
import { callsFor, type Die, faceOn, finalFaces, isPlain, keptCount, scoreOf } from "./die.ts";
import { LIMITS } from "./limits.ts";
import { type Dice, type Expression, isDice, type Operator, type Pool, type Rolls, type Unary } from "./program.ts";
import { childrenOf } from "./walk.ts";

/** Bounds that surely hold. They are infinite where a roll is open-ended, and may be wider than the truth. */
export type Range = readonly [low: number, high: number];

export const ANY: Range = [-Infinity, Infinity];

export const union = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];
export const canBeYes = ([low, high]: Range): boolean => low !== 0 || high !== 0;
export const canBeNo = ([low, high]: Range): boolean => low <= 0 && high >= 0;
const truth = (yes: boolean, no: boolean): Range => [no ? 0 : 1, yes ? 1 : 0];

function multiply(a: Range, b: Range): Range {
  const corners = a.flatMap((x) => b.map((y) => (x === 0 || y === 0 ? 0 : x * y)));
  return [Math.min(...corners), Math.max(...corners)];
}

function combine(operator: Operator, a: Range, b: Range): Range {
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
    case "%":
      return [Math.min(0, b[0] + 1), Math.max(0, b[1] - 1)];
    default: {
      const [low, high] = multiply(a, canBeNo(b) ? [-1, 1] : [1 / b[1], 1 / b[0]]);
      return [Math.floor(low), Math.ceil(high)];
    }
  }
}

function ofUnary(operator: Unary["operator"], range: Range): Range {
  if (operator === "not") return truth(canBeNo(range), canBeYes(range));
  if (operator === "-") return [-range[1], -range[0]];
  return [Math.max(0, range[0], -range[1]), Math.max(-range[0], range[1])];
}

const spanOf = (numbers: readonly number[]): Range => [Math.min(...numbers), Math.max(...numbers)];

function ofDie(die: Die): Range {
  if (isPlain(die)) return [1, die.sides];
  const { explode } = die;
  const scoresWhere = (explodes: boolean): number[] =>
    finalFaces(die).flatMap((face) => (callsFor(explode, face) === explodes ? scoreOf(die, face) : []));
  const [last, going] = [scoresWhere(false), scoresWhere(true)];
  if (going.length === 0) return spanOf(last);
  if (!explode?.once) return combine("+", spanOf(last), multiply([0, Infinity], spanOf(going)));
  return union(spanOf(last), combine("+", spanOf(going), spanOf([...last, ...going])));
}

function ofDice({ die, keeps }: Dice, counts: Range): Range {
  const [fewest, most] = counts.map((count) => keptCount(Math.max(0, count), keeps));
  return multiply([fewest, most], ofDie(die));
}

/** What is known of a number, or of a list: then `range` holds for each entry. */
export interface Bounds {
  readonly range: Range;
  readonly length?: Range;
  /** Each entry's own range, as long as the list is as it was written. */
  readonly entries?: readonly Range[];
  /** Of a pool: the faces of its dice, if those are all that it can hold. */
  readonly faces?: ReadonlySet<number>;
}

export const UNKNOWN: Bounds = { range: ANY };
export const lengthOf = ({ length }: Bounds): Range => length ?? [0, Infinity];

export function either(a: Bounds, b: Bounds): Bounds {
  if (a === b) return a;
  const length = a.length && b.length && union(a.length, b.length);
  return { range: union(a.range, b.range), length, faces: a.faces && b.faces && new Set([...a.faces, ...b.faces]) };
}

/** Undefined where there is no end to them, or too many to list. */
function facesOf(die: Die): Set<number> | undefined {
  if (die.explode || die.sides > LIMITS.entries) return undefined;
  return new Set(Array.from({ length: die.sides }, (_, side) => scoreOf(die, faceOn(die, side + 1))));
}

function ofGroup(counts: Range, one: Expression, range: Range): Bounds {
  const isOneDie = one.kind === "dice" && one.count.kind === "number" && one.count.value === 1;
  const faces = isOneDie && !one.keeps ? facesOf(one.die) : undefined;
  return { range, length: combine("max", counts, [0, 0]), faces };
}

/** The bounds of a pool or of rolls, from those of its children. */
export function boundsOfPool(node: Pool | Rolls, of: (child: Expression) => Bounds): Bounds {
  if (node.kind === "rolls") return ofGroup(of(node.count).range, node.body, of(node.body).range);
  const parts = node.parts.map((part) => {
    if (!isDice(part)) return of(part);
    const one = { ...part, count: build.value(1) };
    return ofGroup(of(part.count).range, one, of(one).range);
  });
  return {
    ...parts.reduce(either),
    entries: undefined,
    length: parts.map(lengthOf).reduce((a, b) => combine("+", a, b)),
  };
}

/** Bounds that hold for both, and jump to infinity where `next` goes further. It is `known` itself if that will do. */
export function widened(known: Bounds, next: Bounds): Bounds {
  const widen = (a: Range, b: Range): Range =>
    b[0] >= a[0] && b[1] <= a[1] ? a : [b[0] < a[0] ? -Infinity : a[0], b[1] > a[1] ? Infinity : a[1]];
  const range = widen(known.range, next.range);
  const length = known.length && next.length && widen(known.length, next.length);
  const hasSameFaces =
    !known.faces || (next.faces !== undefined && [...next.faces].every((face) => known.faces?.has(face)));
  const isSame =
    range === known.range &&
    length === known.length &&
    (!known.entries || known.entries === next.entries) &&
    hasSameFaces;
  return isSame ? known : { range, length };
}

function ofEntry({ range, entries }: Bounds, [low, high]: Range): Range {
  const isReached = (index: number): boolean => index >= low && index <= high;
  const reached = entries?.filter((_, position) => isReached(position + 1) || isReached(position - entries.length));
  return reached?.length ? reached.reduce(union) : range;
}

/** The range of a node that is surely a number, from the bounds of its children. */
export function rangeOfNumber(node: Expression, boundsOf: (child: Expression) => Bounds): Range {
  const of = (child: Expression): Range => boundsOf(child).range;
  switch (node.kind) {
    case "number":
      return [node.value, node.value];
    case "dice":
      return ofDice(node, of(node.count));
    case "computedDice":
      return multiply(combine("max", of(node.count), [0, 0]), [1, Math.max(1, of(node.sides)[1])]);
    case "chain":
      return node.links.reduce((range, link) => combine(link.operator, range, of(link.operand)), of(node.first));
    case "unary":
      return ofUnary(node.operator, of(node.operand));
    case "logic": {
      const ranges = node.operands.map(of);
      if (node.operator === "and") return truth(ranges.every(canBeYes), ranges.some(canBeNo));
      return truth(ranges.some(canBeYes), ranges.every(canBeNo));
    }
    case "table":
      of(node.index); // For the loops in the functions that it calls.
      return spanOf(node.entries);
    case "repeat": {
      const [count, body] = [of(node.count), of(node.body)];
      return node.mode === "repeat" ? multiply(count, body) : body;
    }
    case "entry":
      return ofEntry(boundsOf(node.list), of(node.index));
    case "summary": {
      const list = boundsOf(node.list);
      if (node.operator === "len") return lengthOf(list);
      const operator = node.operator === "sum" ? "+" : node.operator;
      if (list.entries?.length) return list.entries.reduce((a, b) => combine(operator, a, b));
      return operator === "+" ? multiply(lengthOf(list), list.range) : list.range;
    }
    case "count": {
      const [left, right] = [boundsOf(node.left), boundsOf(node.right)];
      return multiply(combine("min", lengthOf(left), lengthOf(right)), combine(node.operator, left.range, right.range));
    }
    default:
      childrenOf(node).forEach(of); // For the loops in the functions that it calls.
      return ANY;
  }
}
