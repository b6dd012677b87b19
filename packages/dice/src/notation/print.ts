import { lackingKeep } from "../die.ts";
import { LIMITS } from "../limits.ts";
import { withParametersAssigned } from "../parameters.ts";
import {
  type Chain,
  type Dice,
  type Expression,
  isComparison,
  type Program,
  type Routine,
  type Statement,
} from "../program.ts";
import { namesRead } from "../walk.ts";
import { isKeyword, wordAt } from "./characters.ts";
import { printDie } from "./print-die.ts";

const LEVEL = { choice: 0, or: 1, and: 2, not: 3, comparison: 4, sum: 5, product: 6, sign: 7, atom: 8 } as const;

function levelOf(node: Expression): number {
  switch (node.kind) {
    case "choice":
      return LEVEL.choice;
    case "logic":
      return LEVEL[node.operator];
    case "unary":
      return { not: LEVEL.not, "-": LEVEL.sign, abs: LEVEL.atom }[node.operator];
    case "chain": {
      const { operator } = node.links[0];
      if (operator === "+" || operator === "-") return LEVEL.sum;
      if (operator === "*" || operator === "/" || operator === "%") return LEVEL.product;
      return isComparison(operator) ? LEVEL.comparison : LEVEL.atom;
    }
    default:
      return LEVEL.atom;
  }
}

function printAbove(level: number, node: Expression): string {
  return levelOf(node) > level ? printExpression(node) : `(${printExpression(node)})`;
}

/** Prints an expression so that it can stand as one term of a sum. */
export function printTerm(node: Expression): string {
  return printAbove(LEVEL.sum, node);
}

/** Notation that parses back to the same expression, with only the brackets that it needs. */
export function printExpression(node: Expression): string {
  switch (node.kind) {
    case "number":
      return String(node.value);
    case "variable":
    case "parameter":
      return node.name;
    case "openRoll":
      return "2k6+";
    case "dice":
      return printDice(node);
    case "computedDice":
      return `${printCount(node)}k(${printExpression(node.sides)})`;
    case "sharedEntry":
      return `${node.shared}[${printExpression(node.index)}]`;
    case "sharedCount":
      return `count(${node.shared}[${printRange(node)}] ${node.operator} ${printAbove(LEVEL.comparison, node.value)})`;
    case "sharedLength":
      return `len(${node.shared})`;
    case "tally":
      return `tally(${printExpression(node.index)}, ${printExpression(node.amount)})`;
    case "chain":
      return printChain(node);
    case "unary":
      if (node.operator === "abs") return `abs(${printExpression(node.operand)})`;
      return (node.operator === "not" ? "not " : "-") + printAbove(levelOf(node) - 1, node.operand);
    case "logic":
      return node.operands.map((operand) => printAbove(levelOf(node), operand)).join(` ${node.operator} `);
    case "choice":
      return `if ${printAbove(LEVEL.choice, node.condition)} then ${printAbove(LEVEL.choice, node.yes)} else ${printExpression(node.no)}`;
    case "table":
      return `table(${printExpression(node.index)}, ${node.start}, [${node.entries.join(", ")}])`;
    case "repeat":
      return `${node.mode}(${printExpression(node.count)}, ${printExpression(node.body)})`;
    case "rolls":
      return `rolls(${printExpression(node.count)}, ${printExpression(node.body)})`;
    case "pool":
      return `pool(${node.parts.map(printExpression).join(", ")})`;
    case "call":
      return `${node.name}(${node.arguments.map(printExpression).join(", ")})`;
    case "list":
      return `[${node.entries.map(printExpression).join(", ")}]`;
    case "entry":
      return `${printAbove(LEVEL.sign, node.list)}[${printExpression(node.index)}]`;
    case "slice":
      return `${printAbove(LEVEL.sign, node.list)}[${printRange(node)}]`;
    case "sort":
      return `sort(${printExpression(node.list)})`;
    case "summary":
      return `${node.operator}(${printExpression(node.list)})`;
    case "count":
      return `count(${printAbove(LEVEL.comparison, node.left)} ${node.operator} ${printAbove(LEVEL.comparison, node.right)})`;
  }
}

function printRange({ from, to }: { from: Expression; to: Expression }): string {
  return `${printAbove(LEVEL.choice, from)}..${printAbove(LEVEL.choice, to)}`;
}

function printCount({ count, keeps }: Pick<Dice, "count" | "keeps">): string {
  if (count.kind !== "number" || count.value < 0) return `(${printExpression(count)})`;
  // Such a number comes from a name. Written plainly, the parser would refuse it even where it is never rolled.
  const isRefused = count.value > LIMITS.dice || lackingKeep(count.value, keeps) !== undefined;
  return isRefused ? `(0 + ${count.value})` : String(count.value);
}

function printDice(node: Dice): string {
  const keeps = node.keeps?.map(({ mode, count }) => mode + count) ?? [];
  return printCount(node) + printDie(node.die) + keeps.join("");
}

function printChain(node: Chain): string {
  const { first, links } = node;
  const [{ operator, operand }] = links;
  if (operator === "min" || operator === "max") {
    return `${operator}(${[first, ...links.map((link) => link.operand)].map(printExpression).join(", ")})`;
  }
  if (operator === "floor" || operator === "ceil" || operator === "round") {
    return `${operator}(${printAbove(LEVEL.product, first)} / ${printAbove(LEVEL.product, operand)})`;
  }
  const level = levelOf(node);
  return (
    printAbove(level, first) + links.map((link) => ` ${link.operator} ${printAbove(level, link.operand)}`).join("")
  );
}

function printOutputName(name: string): string {
  const isPlain = wordAt(name, 0) === name && !isKeyword(name) && !/^[kd]\d/i.test(name);
  return isPlain ? name : `"${name}"`;
}

/** After `given`, a minus would be read as taking away from a variable of that name. */
function printGiven(condition: Expression): string {
  const printed = printExpression(condition);
  return printed.startsWith("-") ? `given (${printed})` : `given ${printed}`;
}

/** With no `indent`, everything goes on one line. */
function printBlock(statements: readonly Statement[], indent: string | undefined): string {
  const inner = printStatements(statements, indent === undefined ? undefined : `${indent}  `);
  if (inner === "") return "{ }";
  return indent === undefined ? `{ ${inner} }` : `{\n${inner}\n${indent}}`;
}

function printStatement(statement: Statement, indent: string | undefined): string {
  switch (statement.kind) {
    case "assign":
      return `${statement.name} = ${printExpression(statement.value)}`;
    case "store":
      return `${statement.name}[${printExpression(statement.index)}] = ${printExpression(statement.value)}`;
    case "sharedStore":
      return `${statement.shared}[${printExpression(statement.index)}] = ${printExpression(statement.value)}`;
    case "do":
      return printExpression(statement.value);
    case "return":
      return `return ${printExpression(statement.value)}`;
    case "output": {
      const { name, value, given } = statement;
      const head = name === null ? "" : `output ${printOutputName(name)} = `;
      return head + printExpression(value) + (given ? ` ${printGiven(given)}` : "");
    }
    case "given":
      return printGiven(statement.condition);
    case "scene":
      return "";
    case "forRange":
      return `for ${statement.name} in ${printRange(statement)} ${printBlock(statement.body, indent)}`;
    case "forEach":
      return `for ${statement.name} in ${printExpression(statement.list)} ${printBlock(statement.body, indent)}`;
    case "forFaces": {
      const { name, counts, lists, body } = statement;
      return `for ${[name, ...counts].join(", ")} in ${lists.map(printExpression).join(", ")} ${printBlock(body, indent)}`;
    }
    case "while":
      return `while ${printExpression(statement.condition)} ${printBlock(statement.body, indent)}`;
    case "branch": {
      const { condition, yes, no } = statement;
      const head = `if ${printExpression(condition)} ${printBlock(yes, indent)}`;
      if (no.length === 0) return head;
      const isElseIf = no.length === 1 && no[0].kind === "branch";
      return `${head} else ${isElseIf ? printStatement(no[0], indent) : printBlock(no, indent)}`;
    }
  }
}

function printStatements(statements: readonly Statement[], indent: string | undefined): string {
  const lines = statements.flatMap((it) => (it.kind === "scene" ? [] : (indent ?? "") + printStatement(it, indent)));
  return lines.join(indent === undefined ? "; " : "\n");
}

function printRoutine({ name, parameters, body, result }: Routine, indent: string | undefined): string {
  const head = `def ${name}(${parameters.join(", ")})`;
  if (body.length === 0) return `${head} = ${printExpression(result)}`;
  return `${head} ${printBlock([...body, { kind: "output", at: 0, name: null, value: result }], indent)}`;
}

/**
 * Notation that stands alone and parses back to the same meaning, on one line or laid out for an editor. A function
 * cannot see variables, so it gets the numbers of the parameters that it reads.
 */
export function print(program: Program, layout: "line" | "script" = "line"): string {
  const indent = layout === "line" ? undefined : "";
  const { functions, statements } = withParametersAssigned(program);
  const read = new Set(namesRead(program.statements));
  const needed = statements.filter(
    (_, index) => index >= program.parameters.length || read.has(program.parameters[index].name),
  );
  const parts = [...functions.map((routine) => printRoutine(routine, indent)), printStatements(needed, indent)];
  return parts.join(layout === "line" ? "; " : "\n");
}
