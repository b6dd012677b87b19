import { type Expression, isComparison } from "../program.ts";
import { childrenOf } from "../walk.ts";
import type { Context } from "./context.ts";
import type { Evaluator } from "./expression.ts";
import { Joint } from "./joint.ts";

/** Their results are the bits of one variable. */
const MOST_TESTS = 30;

/** A comparison that cannot fail, so that it may be tried even where the expression would not come to it. */
const isTest = (node: Expression): boolean =>
  node.kind === "chain" &&
  node.links.length === 1 &&
  isComparison(node.links[0].operator) &&
  childrenOf(node).every(({ kind }) => kind === "variable" || kind === "number");

/**
 * Numbers the cases that a roll can tell apart: `if hp > 0 then 1k6 else 0` has two, however many values `hp` takes.
 * Undefined if no variable is read by such tests alone.
 */
export function casesOf(
  roll: Expression,
  compile: (node: Expression) => Evaluator,
  context: Context,
): (() => number) | undefined {
  const { variables, spareSlot, budget } = context;
  const tests: Evaluator[] = [];
  const others = new Set<number>();
  const visit = (node: Expression): void => {
    if (node.kind === "variable") others.add(context.slotOf(node.name));
    else if (tests.length < MOST_TESTS && isTest(node)) tests.push(compile(node));
    else childrenOf(node).forEach(visit);
  };
  visit(roll);
  if (tests.every(({ reads }) => reads.every((slot) => others.has(slot)))) return undefined;
  const cases = new Joint([...others, spareSlot], budget);
  return () => {
    budget.spend(cases.costOf(1) + 24 * tests.length);
    let results = 0;
    for (let bit = 0; bit < tests.length; bit++) if (tests[bit].value?.()) results |= 1 << bit;
    variables[spareSlot] = results;
    return cases.rowOf(variables);
  };
}
