// Sums of dice and numbers, built as the parser would build them.
import { build, type Chain, type Expression } from "@kostka/dice";

type Sum = Chain & { readonly links: readonly { readonly operator: "+" | "-" }[] };

export const isSum = (node: Expression | undefined): node is Sum =>
  node?.kind === "chain" && "+-".includes(node.links[0].operator);

/** A sum with one more term. With no sum so far, it is the term alone. */
export function joined(sum: Expression | undefined, operator: "+" | "-", operand: Expression): Expression {
  if (!sum && operator === "+") return operand;
  if (!isSum(sum)) return build.apply(sum ?? 0, operator, operand);
  return { ...sum, links: [...sum.links, { operator, operand, at: operand.at }] };
}

export function plus(roll: Expression, bonus: number): Expression {
  return bonus === 0 ? roll : joined(roll, bonus < 0 ? "-" : "+", build.value(Math.abs(bonus)));
}
