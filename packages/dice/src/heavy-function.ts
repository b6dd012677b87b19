// Work runs out at no place in particular, so the function to blame is found from the program's text.
import { LIMITS } from "./limits.ts";
import type { Expression, Routine, Statement } from "./program.ts";
import { childrenOf, expressionsOf } from "./walk.ts";

const writtenOr = (node: Expression, otherwise: number): number => (node.kind === "number" ? node.value : otherwise);

/**
 * The first function that can by itself pass the limit of work for one trial, of a list that has each after those that
 * it calls. A count that is not written as a number is taken for 1.
 */
export function heavyFunction(functions: readonly Routine[]): Routine | undefined {
  const known = new Map<string, number>();
  const ofAll = (nodes: readonly Expression[]): number => nodes.reduce((sum, node) => sum + ofExpression(node), 0);
  const ofBlock = (block: readonly Statement[]): number => block.reduce((sum, it) => sum + ofStatement(it), 0);

  function ofExpression(node: Expression): number {
    if (node.kind === "repeat") return writtenOr(node.count, 1) * ofExpression(node.body);
    if (node.kind === "choice")
      return ofExpression(node.condition) + Math.max(ofExpression(node.yes), ofExpression(node.no));
    const own = node.kind === "call" ? known.get(node.name) : "count" in node ? writtenOr(node.count, 1) : 1;
    return (own ?? 1) + ofAll(childrenOf(node));
  }

  function ofStatement(statement: Statement): number {
    const own = ofAll(expressionsOf(statement));
    if (statement.kind === "branch") return own + Math.max(ofBlock(statement.yes), ofBlock(statement.no));
    const rounds = statement.kind === "forRange" ? writtenOr(statement.to, 1) - writtenOr(statement.from, 1) + 1 : 1;
    return own + ("body" in statement ? Math.max(1, rounds) * ofBlock(statement.body) : 0);
  }

  return functions.find(({ name, body, result }) => {
    const work = ofBlock(body) + ofExpression(result);
    known.set(name, work);
    return work > LIMITS.trialSteps;
  });
}
