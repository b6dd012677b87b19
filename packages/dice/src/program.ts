export type Rounding = "ceil" | "floor" | "round";
export type Comparison = ">" | ">=" | "<" | "<=" | "==" | "!=";
type ChainOperator = "+" | "-" | "*" | "/";
/** Every function of two numbers. A rounding stands for a division that rounds that way. */
export type Operator = ChainOperator | Rounding | Comparison | "min" | "max";

/** `at` is a node's offset in the notation, for errors. It is no part of the program's meaning. */
interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly at: number;
}

export interface Keep {
  readonly mode: "kh" | "kl" | "dh" | "dl";
  readonly count: number;
}

export interface Die {
  readonly sides: number;
  readonly explodes: boolean;
  readonly reroll?: { readonly face: number; readonly once: boolean };
}

export interface Dice extends Node<"dice"> {
  readonly count: Expression;
  readonly die: Die;
  readonly keep?: Keep;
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

export type Expression =
  | (Node<"number"> & { readonly value: number })
  | (Node<"variable"> & { readonly name: string })
  | Node<"openRoll">
  | Dice
  | Chain
  | Unary
  | Logic
  | Choice
  | Table
  | Repeat;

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

export type Statement = Assignment | Output | Loop | Branch;

export interface OutputInfo {
  readonly name: string | null;
  readonly yesNo: boolean;
}

/** A name whose number comes from outside. Programs that differ only in these numbers share their compiled code. */
export interface Parameter {
  readonly name: string;
  readonly value: number;
}

export interface Program {
  readonly parameters: readonly Parameter[];
  readonly statements: readonly Statement[];
  /** One for each output statement, in order. Those are all at the top level. */
  readonly outputs: readonly OutputInfo[];
}

/** The same program with its parameters set by its first statements. */
export function withParametersAssigned({ parameters, statements, ...rest }: Program): Program {
  const assignments = parameters.map(
    ({ name, value }): Assignment => ({ kind: "assign", at: 0, name, value: { kind: "number", at: 0, value } }),
  );
  return { ...rest, parameters: [], statements: [...assignments, ...statements] };
}

export function isComparison(operator: string): operator is Comparison {
  return [">", ">=", "<", "<=", "==", "!="].includes(operator);
}

/** How many of `count` dice are added up, and from which end. */
export function keptDice(count: number, keep: Keep | undefined): { kept: number; highest: boolean } {
  if (!keep) return { kept: count, highest: true };
  const kept = keep.mode.startsWith("k") ? Math.min(count, keep.count) : Math.max(0, count - keep.count);
  return { kept, highest: keep.mode === "kh" || keep.mode === "dl" };
}
