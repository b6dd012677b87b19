import { applyOperator, applyUnary } from "../arithmetic.ts";
import { build } from "../build.ts";
import { type Expression, isComparison, type Logic, type Repeat } from "../program.ts";

function constantOf(node: Expression): number | undefined {
  if (node.kind === "number") return node.value;
  if (node.kind === "unary") {
    const operand = constantOf(node.operand);
    return operand === undefined ? undefined : applyUnary(node.operator, operand);
  }
  if (node.kind !== "chain" || !isComparison(node.links[0].operator)) return undefined;
  const [{ operator, operand }] = node.links;
  const [left, right] = [constantOf(node.first), constantOf(operand)];
  return left === undefined || right === undefined ? undefined : applyOperator(operator, left, right, node.at);
}

/** Whether a condition holds, if numbers alone decide that. */
export function truthOf(node: Expression): boolean | undefined {
  const value = constantOf(node);
  return value === undefined ? undefined : value !== 0;
}

/** `and` or `or` with only these of its operands left. */
export function logicOf(node: Logic, operands: readonly Expression[]): Expression {
  if (operands.length > 1) return { ...node, operands };
  const [only = build.value(node.operator === "and", node.at)] = operands;
  const truth = truthOf(only);
  if (truth !== undefined) return build.value(truth, node.at);
  const isYesNo =
    only.kind === "logic" ||
    (only.kind === "unary" && only.operator === "not") ||
    (only.kind === "chain" && isComparison(only.links[0].operator));
  return isYesNo ? only : build.apply(only, "!=", 0, node.at);
}

/** `repeat(n, 1k6)` as `(n)k6`, which reads better and is quicker. */
export function asDice(node: Repeat): Expression {
  const { mode, count, body, at } = node;
  const isOneDie = body.kind === "dice" && constantOf(body.count) === 1 && !body.keeps && !body.die.reroll;
  return mode === "repeat" && isOneDie ? { ...body, at, count } : node;
}
