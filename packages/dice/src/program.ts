import type { Die, Keep } from "./die.ts";

export type Rounding = "ceil" | "floor" | "round";
export type Comparison = ">" | ">=" | "<" | "<=" | "==" | "!=";
type ChainOperator = "+" | "-" | "*" | "/" | "%";
/** Every function of two numbers. A rounding stands for a division that rounds that way. */
export type Operator = ChainOperator | Rounding | Comparison | "min" | "max";

/** `at` is a node's offset in the notation, for errors. It is no part of the program's meaning. */
interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly at: number;
}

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

export interface Table extends Node<"table"> {
  readonly index: Expression;
  readonly start: number;
  readonly entries: readonly number[];
}

export interface Logic extends Node<"logic"> {
  readonly operator: "and" | "or";
  readonly operands: readonly Expression[];
}

export interface Choice extends Node<"choice"> {
  readonly condition: Expression;
  readonly yes: Expression;
  readonly no: Expression;
}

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

export interface Assignment extends Node<"assign"> {
  readonly name: string;
  readonly value: Expression;
}

/** A result of the program. The bare last expression is the output with no name. */
export interface Output extends Node<"output"> {
  readonly name: string | null;
  readonly value: Expression;
  /** The result exists only in the cases where this holds. It is evaluated first. */
  readonly given?: Expression;
}

export interface Loop extends Node<"while"> {
  readonly condition: Expression;
  readonly body: readonly Statement[];
}

export interface Branch extends Node<"branch"> {
  readonly condition: Expression;
  readonly yes: readonly Statement[];
  readonly no: readonly Statement[];
}

/** `name[index] = value`. The index is evaluated, then the value, and then the index is checked. */
export interface Store extends Node<"store"> {
  readonly name: string;
  readonly index: Expression;
  readonly value: Expression;
}

/** `for name in from..to`. The bounds are evaluated once, and what the body does to `name` changes no later round. */
export interface ForRange extends Node<"forRange"> {
  readonly name: string;
  readonly from: Expression;
  readonly to: Expression;
  readonly body: readonly Statement[];
}

/** `for name in list`, over a copy of the list. */
export interface ForEach extends Node<"forEach"> {
  readonly name: string;
  readonly list: Expression;
  readonly body: readonly Statement[];
}

/** The faces that a loop goes through whatever is rolled. */
export interface FaceSpan {
  /** The rounds also reach any entry beyond these. `low` is above `high` where nothing is known. */
  readonly low: number;
  readonly high: number;
  /** Highest first, if there are numbers between them that no die can show. Then these are all the rounds. */
  readonly only?: readonly number[];
}

/** `for name, a, b in p, q`: a round for each face from the highest down, with how many entries of each list show it. */
export interface ForFaces extends Node<"forFaces"> {
  readonly name: string;
  readonly counts: readonly string[];
  readonly lists: readonly Expression[];
  /** The linker works it out. */
  readonly faces: FaceSpan;
  readonly body: readonly Statement[];
}

/** Where the condition fails, the trial ends and none of its results count, earlier ones too. Never in a function. */
export interface Given extends Node<"given"> {
  readonly condition: Expression;
}

/** The simulator switches to the dice of (seed, trial, scene). `number` has no dice; other engines pass over it. */
export interface Scene extends Node<"scene"> {
  readonly number: Expression;
}

/** `name[index] = value` for a shared list, in the same order as for any other. */
export interface SharedStore extends Node<"sharedStore"> {
  readonly shared: string;
  readonly index: Expression;
  readonly value: Expression;
}

export type Statement =
  | Assignment
  | Store
  | SharedStore
  | Output
  | Loop
  | Branch
  | ForRange
  | ForEach
  | ForFaces
  | Given
  | Scene
  /** A call that is made for what it does. */
  | (Node<"do"> & { readonly value: Expression })
  /** Ends a function early, with a number. */
  | (Node<"return"> & { readonly value: Expression });

/** The text that a script was read from. */
export interface Source {
  readonly text: string;
  readonly file?: string;
}

/** A function as written: its statements run, and then `result` is evaluated. Its variables are its own. */
export interface Definition {
  readonly name: string;
  readonly at: number;
  readonly parameters: readonly string[];
  readonly body: readonly Statement[];
  readonly result: Expression;
  readonly source?: Source;
}

/** What was written, before its names are looked up. */
export interface Script {
  readonly definitions: readonly Definition[];
  readonly statements: readonly Statement[];
  readonly source?: Source;
}

/** A variable that holds a list, as it then does throughout its function or the top level. */
export interface ListInfo {
  readonly name: string;
  /** It never has more entries than this. */
  readonly longest: number;
}

/** A function of a program. Every variable in it is set before it is read. */
export interface Routine extends Omit<Definition, "source"> {
  /** Which of its parameters and variables are lists. */
  readonly lists: readonly ListInfo[];
  /** Present if the result is a list, which has at most this many entries. */
  readonly longest?: number;
}

export interface OutputInfo {
  readonly name: string | null;
  readonly yesNo: boolean;
}

/** A name whose number comes from outside. Programs that differ only in these numbers share their compiled code. */
export interface Parameter {
  readonly name: string;
  readonly value: number;
}

/** A list that all functions see. Each trial starts from these values. */
export interface SharedList {
  readonly name: string;
  readonly values: readonly number[];
}

export interface Program {
  readonly parameters: readonly Parameter[];
  /** Only those that are used. */
  readonly shared: readonly SharedList[];
  /** How many counters `tally` can add to. They last from trial to trial. */
  readonly counters: number;
  /** The work allowed in one trial, in place of `LIMITS.trialSteps`. */
  readonly mostSteps?: number;
  /** Only those that are called. Each comes after all that it calls, so there is no recursion. */
  readonly functions: readonly Routine[];
  readonly statements: readonly Statement[];
  /** Which variables of the top level are lists. */
  readonly lists: readonly ListInfo[];
  /** The files and other texts that it came from, for `locateIn`. An `at` lies in the last that starts at or before it. */
  readonly sources: readonly (Source & { readonly start: number })[];
  /** One for each output statement, in order. Those are all at the top level. */
  readonly outputs: readonly OutputInfo[];
}

export function isComparison(operator: string): operator is Comparison {
  return [">", ">=", "<", "<=", "==", "!="].includes(operator);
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
