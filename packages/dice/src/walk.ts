import type { Expression, Statement } from "./program.ts";

/** A copy of the expression with each direct child replaced. Children are visited in the order of evaluation. */
export function mapChildren(node: Expression, change: (child: Expression) => Expression): Expression {
  switch (node.kind) {
    case "number":
    case "variable":
    case "openRoll":
      return node;
    case "dice":
      return { ...node, count: change(node.count) };
    case "chain":
      return {
        ...node,
        first: change(node.first),
        links: node.links.map((link) => ({ ...link, operand: change(link.operand) })),
      };
    case "unary":
      return { ...node, operand: change(node.operand) };
    case "logic":
      return { ...node, operands: node.operands.map(change) };
    case "choice":
      return { ...node, condition: change(node.condition), yes: change(node.yes), no: change(node.no) };
    case "table":
      return { ...node, index: change(node.index) };
    case "repeat":
      return { ...node, count: change(node.count), body: change(node.body) };
  }
}

export function childrenOf(node: Expression): Expression[] {
  const children: Expression[] = [];
  mapChildren(node, (child) => {
    children.push(child);
    return child;
  });
  return children;
}

/** The expression and everything inside it. */
export function nodesOf(node: Expression, found: Expression[] = []): Expression[] {
  found.push(node);
  for (const child of childrenOf(node)) nodesOf(child, found);
  return found;
}

export function isRandom(node: Expression): boolean {
  return nodesOf(node).some(({ kind }) => kind === "dice" || kind === "openRoll");
}

/** Each use of a variable, with repeats. */
export function namesIn(node: Expression): string[] {
  return nodesOf(node).flatMap((inner) => (inner.kind === "variable" ? [inner.name] : []));
}

/** The statements and everything nested in them. */
export function flatten(statements: readonly Statement[]): Statement[] {
  return statements.flatMap((statement) => {
    if (statement.kind === "while") return [statement, ...flatten(statement.body)];
    if (statement.kind === "branch") return [statement, ...flatten(statement.yes), ...flatten(statement.no)];
    return [statement];
  });
}

export function expressionOf(statement: Statement): Expression {
  return "condition" in statement ? statement.condition : statement.value;
}

export function namesWritten(statements: readonly Statement[]): string[] {
  return flatten(statements).flatMap((statement) => (statement.kind === "assign" ? [statement.name] : []));
}

export function namesRead(statements: readonly Statement[]): string[] {
  return flatten(statements).flatMap((statement) => namesIn(expressionOf(statement)));
}
