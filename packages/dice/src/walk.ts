import type { Expression, Program, Statement } from "./program.ts";

type Change = (child: Expression) => Expression;

/** A copy of the expression with each direct child replaced. Children are visited in the order of evaluation. */
export function mapChildren(node: Expression, change: Change): Expression {
  switch (node.kind) {
    case "number":
    case "variable":
    case "parameter":
    case "openRoll":
    case "sharedLength":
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
      return { ...node, operands: node.operands.map((it) => change(it)) };
    case "choice":
      return { ...node, condition: change(node.condition), yes: change(node.yes), no: change(node.no) };
    case "computedDice":
      return { ...node, count: change(node.count), sides: change(node.sides) };
    case "sharedCount":
      return { ...node, from: change(node.from), to: change(node.to), value: change(node.value) };
    case "tally":
      return { ...node, index: change(node.index), amount: change(node.amount) };
    case "table":
    case "sharedEntry":
      return { ...node, index: change(node.index) };
    case "pool":
      return { ...node, parts: node.parts.map((it) => change(it)) };
    case "repeat":
    case "rolls":
      return { ...node, count: change(node.count), body: change(node.body) };
    case "call":
      return { ...node, arguments: node.arguments.map((it) => change(it)) };
    case "list":
      return { ...node, entries: node.entries.map((it) => change(it)) };
    case "entry":
      return { ...node, list: change(node.list), index: change(node.index) };
    case "slice":
      return { ...node, list: change(node.list), from: change(node.from), to: change(node.to) };
    case "sort":
    case "summary":
      return { ...node, list: change(node.list) };
    case "count":
      return { ...node, left: change(node.left), right: change(node.right) };
  }
}

/** The direct children, in the order of evaluation. */
export function childrenOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case "number":
    case "variable":
    case "parameter":
    case "openRoll":
    case "sharedLength":
      return [];
    case "dice":
      return [node.count];
    case "chain":
      return [node.first, ...node.links.map((link) => link.operand)];
    case "unary":
      return [node.operand];
    case "logic":
      return node.operands;
    case "choice":
      return [node.condition, node.yes, node.no];
    case "computedDice":
      return [node.count, node.sides];
    case "sharedCount":
      return [node.from, node.to, node.value];
    case "tally":
      return [node.index, node.amount];
    case "table":
    case "sharedEntry":
      return [node.index];
    case "pool":
      return node.parts;
    case "repeat":
    case "rolls":
      return [node.count, node.body];
    case "call":
      return node.arguments;
    case "list":
      return node.entries;
    case "entry":
      return [node.list, node.index];
    case "slice":
      return [node.list, node.from, node.to];
    case "sort":
    case "summary":
      return [node.list];
    case "count":
      return [node.left, node.right];
  }
}

/** The expression and everything inside it. */
export function nodesOf(node: Expression, found: Expression[] = []): Expression[] {
  found.push(node);
  for (const child of childrenOf(node)) nodesOf(child, found);
  return found;
}

/** Whether dice are written in the expression. It does not look into the functions that it calls. */
export function isRandom(node: Expression): boolean {
  return nodesOf(node).some(({ kind }) => kind === "dice" || kind === "computedDice" || kind === "openRoll");
}

/** Each use of a variable, with repeats. */
export function namesIn(node: Expression): string[] {
  return nodesOf(node).flatMap((inner) => (inner.kind === "variable" ? [inner.name] : []));
}

/** A copy of the statement with its own expressions replaced, in the order of evaluation, and then its blocks. */
export function mapStatement(
  statement: Statement,
  change: Change,
  changeBlock: (block: readonly Statement[]) => readonly Statement[],
): Statement {
  switch (statement.kind) {
    case "assign":
    case "do":
    case "return":
      return { ...statement, value: change(statement.value) };
    case "store":
    case "sharedStore":
      return { ...statement, index: change(statement.index), value: change(statement.value) };
    case "output":
      return {
        ...statement,
        ...(statement.given && { given: change(statement.given) }),
        value: change(statement.value),
      };
    case "while":
      return { ...statement, condition: change(statement.condition), body: changeBlock(statement.body) };
    case "branch": {
      const { condition, yes, no } = statement;
      return { ...statement, condition: change(condition), yes: changeBlock(yes), no: changeBlock(no) };
    }
    case "forRange": {
      const { from, to, body } = statement;
      return { ...statement, from: change(from), to: change(to), body: changeBlock(body) };
    }
    case "forEach":
      return { ...statement, list: change(statement.list), body: changeBlock(statement.body) };
    case "forFaces":
      return { ...statement, lists: statement.lists.map((it) => change(it)), body: changeBlock(statement.body) };
    case "given":
      return { ...statement, condition: change(statement.condition) };
    case "scene":
      return { ...statement, number: change(statement.number) };
  }
}

/** The statement's own expressions, in the order of evaluation. */
export function expressionsOf(statement: Statement): readonly Expression[] {
  switch (statement.kind) {
    case "assign":
    case "do":
    case "return":
      return [statement.value];
    case "store":
    case "sharedStore":
      return [statement.index, statement.value];
    case "output":
      return statement.given ? [statement.given, statement.value] : [statement.value];
    case "forRange":
      return [statement.from, statement.to];
    case "forEach":
      return [statement.list];
    case "forFaces":
      return statement.lists;
    case "scene":
      return [statement.number];
    default:
      return [statement.condition];
  }
}

/** The blocks that the statement itself holds: a branch's two, or a loop's body. */
export function blocksOf(statement: Statement): readonly (readonly Statement[])[] {
  return statement.kind === "branch" ? [statement.yes, statement.no] : "body" in statement ? [statement.body] : [];
}

/** The statements and everything nested in them. */
export function flatten(statements: readonly Statement[], found: Statement[] = []): Statement[] {
  for (const statement of statements) {
    found.push(statement);
    if ("body" in statement) flatten(statement.body, found);
    else if (statement.kind === "branch") flatten(statement.no, flatten(statement.yes, found));
  }
  return found;
}

/** The variables that the statement itself writes, apart from those in its blocks. */
export function namesSetBy(statement: Statement): string[] {
  if (statement.kind === "forFaces") return [statement.name, ...statement.counts];
  return statement.kind !== "output" && "name" in statement ? [statement.name] : [];
}

/** Each write of a variable, however deep, with repeats. */
export function namesWritten(statements: readonly Statement[]): string[] {
  return flatten(statements).flatMap(namesSetBy);
}

/** Storing an entry reads the rest of its list. */
export function namesRead(statements: readonly Statement[]): string[] {
  return flatten(statements).flatMap((it) => [
    ...(it.kind === "store" ? [it.name] : []),
    ...expressionsOf(it).flatMap(namesIn),
  ]);
}

/** Every statement of the top level and of the functions. */
export function statementsIn({ statements, functions }: Pick<Program, "statements" | "functions">): Statement[] {
  return functions.reduce((found, { body }) => flatten(body, found), flatten(statements));
}

/** Whether a statement or a function's result has such a node anywhere. */
export function hasNode(
  program: Pick<Program, "statements" | "functions">,
  test: (node: Expression) => boolean,
): boolean {
  const roots = [...statementsIn(program).flatMap(expressionsOf), ...program.functions.map(({ result }) => result)];
  return roots.some((root) => nodesOf(root).some(test));
}

/** The shared lists that the program stores to. */
export function changedLists(program: Program): Set<string> {
  return new Set(statementsIn(program).flatMap((it) => (it.kind === "sharedStore" ? it.shared : [])));
}

/** Whether a `return` stands anywhere in the body. */
export function returnsEarly(body: readonly Statement[]): boolean {
  return flatten(body).some(({ kind }) => kind === "return");
}
