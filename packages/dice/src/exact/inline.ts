import type { Expression, Statement } from "../program.ts";
import { expressionOf, mapChildren, namesIn, namesRead, namesWritten, nodesOf } from "../walk.ts";

/** Keeps the tree that substitution builds shallow enough for the call stack. */
const MOST_NODES = 400;

function countsOf(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/**
 * Moves constants, and rolls that are used just once, to where they are used. Then `a = 100k100; b = 100k100; a > b`
 * needs no table of every pair. The assignments stay, unread, so that their errors are still found.
 */
export function inlineVariables(statements: readonly Statement[]): Statement[] {
  const writes = countsOf(namesWritten(statements));
  const reads = countsOf(namesRead(statements));
  const values = new Map<string, Expression>();

  function substitute(node: Expression, runsOnce: boolean): Expression {
    if (node.kind === "variable") {
      const value = values.get(node.name);
      return value && (runsOnce || value.kind === "number") ? value : node;
    }
    return mapChildren(node, (child) =>
      substitute(child, runsOnce && !(node.kind === "repeat" && child === node.body)),
    );
  }

  function rewrite(statement: Statement, runsOnce: boolean): Statement {
    const expression = substitute(expressionOf(statement), runsOnce && statement.kind !== "while");
    const inner = (block: readonly Statement[]): Statement[] => block.map((it) => rewrite(it, false));
    if (statement.kind === "while") return { ...statement, condition: expression, body: inner(statement.body) };
    if (statement.kind !== "branch") return "value" in statement ? { ...statement, value: expression } : statement;
    return { ...statement, condition: expression, yes: inner(statement.yes), no: inner(statement.no) };
  }

  return statements.map((original) => {
    const statement = rewrite(original, true);
    if (statement.kind !== "assign" || writes.get(statement.name) !== 1) return statement;
    const { name, value } = statement;
    const isMovable = reads.get(name) === 1 && namesIn(value).length === 0 && nodesOf(value).length <= MOST_NODES;
    if (value.kind === "number" || isMovable) values.set(name, value);
    return statement;
  });
}
