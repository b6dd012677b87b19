// The nodes that have a value.
import type { Die, Keep } from "./die.ts";

export type Rounding = "ceil" | "floor" | "round";
export const COMPARISONS = [">", ">=", "<", "<=", "==", "!="] as const;
export type Comparison = (typeof COMPARISONS)[number];
type ChainOperator = "+" | "-" | "*" | "/" | "%";
/** Every function of two numbers. A rounding stands for a division that rounds that way. */
export type Operator = ChainOperator | Rounding | Comparison | "min" | "max";

/** `at` is a node's offset in the notation, for errors. It is no part of the program's meaning. */
export interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly at: number;
}

/** A term such as `4k6kh3`: the sum of the dice that are kept. */
export interface Dice extends Node<"dice"> {
  readonly count: Expression;
  readonly die: Die;
  /** They act from left to right. Missing if there is none. */
  readonly keeps?: readonly Keep[];
}

/** `(count)k(sides)`: plain dice whose sides are worked out once, after the count. */
export interface ComputedDice extends Node<"computedDice"> {
  readonly count: Expression;
  readonly sides: Expression;
}

/** One step of a chain. */
export interface Link {
  readonly operator: Operator;
  readonly operand: Expression;
  readonly at: number;
}

/** Operators applied left to right: a sum, a product, one comparison, or a call such as `max(a, b, c)`. */
export interface Chain extends Node<"chain"> {
  readonly first: Expression;
  readonly links: readonly Link[];
}

/** The sum, the highest or the lowest of `count` fresh rolls of `body`. */
export interface Repeat extends Node<"repeat"> {
  readonly mode: "repeat" | "best" | "worst";
  readonly count: Expression;
  readonly body: Expression;
}

/** `rolls(count, body)`: a list of fresh rolls, highest first. */
export interface Rolls extends Node<"rolls"> {
  readonly count: Expression;
  readonly body: Expression;
}

/** One list, highest first, of the single dice of each part that is dice, and the entries of each that is a list. */
export interface Pool extends Node<"pool"> {
  readonly parts: readonly Expression[];
}

/** `table(index, start, entries)`, whose first entry belongs to `start`. */
export interface Table extends Node<"table"> {
  readonly index: Expression;
  readonly start: number;
  readonly entries: readonly number[];
}

/** Operands are evaluated from left to right, and only until one decides. */
export interface Logic extends Node<"logic"> {
  readonly operator: "and" | "or";
  readonly operands: readonly Expression[];
}

/** `if condition then yes else no`. Only the arm that is chosen is evaluated. */
export interface Choice extends Node<"choice"> {
  readonly condition: Expression;
  readonly yes: Expression;
  readonly no: Expression;
}

/** A function of one number. */
export interface Unary extends Node<"unary"> {
  readonly operator: "-" | "abs" | "not";
  readonly operand: Expression;
}

/** Arguments are evaluated once, from left to right. A list is passed as a copy. */
export interface Call extends Node<"call"> {
  /** In a program, exactly the name of one of its `functions`. */
  readonly name: string;
  readonly arguments: readonly Expression[];
}

/** `[a, b, c]`, in the order written. */
export interface List extends Node<"list"> {
  readonly entries: readonly Expression[];
}

/** `list[index]`. The first entry is 1 and the last is -1. */
export interface Entry extends Node<"entry"> {
  readonly list: Expression;
  readonly index: Expression;
}

/** `list[from..to]`, ends included. It is empty, and no error, when `from` lies after `to`. */
export interface Slice extends Node<"slice"> {
  readonly list: Expression;
  readonly from: Expression;
  readonly to: Expression;
}

/** The list with its highest entry first. */
export interface Sort extends Node<"sort"> {
  readonly list: Expression;
}

/** One number from a list. `min` and `max` of an empty list are errors. */
export interface Summary extends Node<"summary"> {
  readonly operator: "len" | "sum" | "min" | "max";
  readonly list: Expression;
}

/** How many entries pass. Each side is evaluated once. One may be a number; two lists pair up as far as the shorter goes. */
export interface Count extends Node<"count"> {
  readonly left: Expression;
  readonly operator: Comparison;
  readonly right: Expression;
}

/** `name[index]` of one of the program's shared lists. The first entry is 1, and none is counted from the end. */
export interface SharedEntry extends Node<"sharedEntry"> {
  readonly shared: string;
  readonly index: Expression;
}

/** `count(name[from..to] > value)` of a shared list. The ends are checked last, unless `from` lies after `to`. */
export interface SharedCount extends Node<"sharedCount"> {
  readonly shared: string;
  readonly from: Expression;
  readonly to: Expression;
  readonly operator: Comparison;
  readonly value: Expression;
}

/** `tally(index, amount)` adds to one of the program's counters, and gives 0. The index is checked last. */
export interface Tallying extends Node<"tally"> {
  readonly index: Expression;
  readonly amount: Expression;
}

/** A number or a list. `list`, `slice`, `sort`, `pool` and `rolls` are lists, and `variable`, `call` and `choice` can be. */
export type Expression =
  | (Node<"number"> & { readonly value: number })
  | (Node<"variable"> & { readonly name: string })
  /** One of the program's parameters, read in a function. At the top level they are the first values of variables. */
  | (Node<"parameter"> & { readonly name: string })
  | Node<"openRoll">
  | (Node<"sharedLength"> & { readonly shared: string })
  | SharedEntry
  | SharedCount
  | Tallying
  | Dice
  | ComputedDice
  | Chain
  | Unary
  | Logic
  | Choice
  | Table
  | Repeat
  | Rolls
  | Pool
  | Call
  | List
  | Entry
  | Slice
  | Sort
  | Summary
  | Count;

/** Whether the operator gives a yes or no. */
export function isComparison(operator: string): operator is Comparison {
  return COMPARISONS.includes(operator as Comparison);
}

export function isPool(node: Expression): node is Pool | Rolls {
  return node.kind === "pool" || node.kind === "rolls";
}

/** Whether a node is a list whatever its names hold. */
export function isListNode(node: Expression): boolean {
  return node.kind === "list" || node.kind === "slice" || node.kind === "sort" || isPool(node);
}

/** In a pool, these are taken apart into their single dice. */
export function isDice(node: Expression): node is Dice | ComputedDice {
  return node.kind === "dice" || node.kind === "computedDice";
}
