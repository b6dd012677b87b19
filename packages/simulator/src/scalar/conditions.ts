import { childrenOf, type Expression, isComparison } from "@kostka/dice";
import { block, type Code, i32, jump, jumpIf, type Label, TYPES } from "./instructions.ts";
import type { Scope } from "./scope.ts";

/** Whether a node has no dice and cannot fail. To work it out needlessly costs less than a jump guessed wrong. */
export function isHarmless(node: Expression): boolean {
  if (node.kind === "chain") {
    const isSafe = node.links.every(
      ({ operator }) => isComparison(operator) || operator === "min" || operator === "max",
    );
    if (!isSafe) return false;
  } else if (!["number", "variable", "parameter", "unary", "logic", "choice"].includes(node.kind)) return false;
  return childrenOf(node).every(isHarmless);
}

/** Jumps to `target` if the truth of the condition is as `wanted`. */
export function jumpWhen(scope: Scope, node: Expression, wanted: boolean, target: Label): Code {
  if (node.kind === "unary" && node.operator === "not") return jumpWhen(scope, node.operand, !wanted, target);
  if (node.kind !== "logic" || node.operands.slice(1).every(isHarmless)) {
    return jumpIf(wanted ? scope.value(node) : i32.eqz(scope.value(node)), target);
  }
  const settledBy = node.operator === "or";
  scope.frame.cost++;
  return block((end) => [
    node.operands.map((operand, index) => {
      const test = (): Code => jumpWhen(scope, operand, settledBy, settledBy === wanted ? target : end);
      return index === 0 ? test() : scope.frame.branch(test);
    }),
    settledBy === wanted ? [] : jump(target),
  ]);
}

/** Runs one of two pieces of code, which each leave a value of `type`. */
export function either(
  scope: Scope,
  condition: Expression,
  yes: () => Code,
  no: () => Code,
  type: number = TYPES.none,
): Code {
  const { frame } = scope;
  return block(
    (end) => [
      block((otherwise) => [jumpWhen(scope, condition, false, otherwise), frame.branch(yes), jump(end)]),
      frame.branch(no),
    ],
    type,
  );
}
