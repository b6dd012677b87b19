import type { Expression, Operator, Statement } from "./program.ts";

/** A number, a yes or no, a list of numbers, a name, or a finished node. */
export type Operand = Expression | number | boolean | readonly number[] | string;

function value(operand: Operand, at = 0): Expression {
  if (typeof operand === "number") return { kind: "number", at, value: operand };
  if (typeof operand === "string") return { kind: "variable", at, name: operand };
  if (typeof operand === "boolean") return { kind: "unary", at, operator: "not", operand: value(Number(!operand), at) };
  return "kind" in operand ? operand : { kind: "list", at, entries: operand.map((entry) => value(entry, at)) };
}

/** Makes nodes by hand, for a script that goes to `link` without having been text. */
export const build = {
  value,
  call: (name: string, ...operands: Operand[]): Expression => ({
    kind: "call",
    at: 0,
    name,
    arguments: operands.map((operand) => value(operand)),
  }),
  apply: (left: Operand, operator: Operator, right: Operand, at = 0): Expression => ({
    kind: "chain",
    at,
    first: value(left, at),
    links: [{ operator, operand: value(right, at), at }],
  }),
  assign: (name: string, operand: Operand): Statement => ({ kind: "assign", at: 0, name, value: value(operand) }),
  output: (name: string | null, operand: Operand, given?: Operand): Statement => ({
    kind: "output",
    at: 0,
    name,
    value: value(operand),
    ...(given !== undefined && { given: value(given) }),
  }),
};
