import {
  type Chain,
  type Dice,
  type Expression,
  isComparison,
  type Program,
  type Statement,
  withParametersAssigned,
} from "../program.ts";
import { isKeyword, wordAt } from "./characters.ts";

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
      if (operator === "*" || operator === "/") return LEVEL.product;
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

export function printExpression(node: Expression): string {
  switch (node.kind) {
    case "number":
      return String(node.value);
    case "variable":
      return node.name;
    case "openRoll":
      return "2k6+";
    case "dice":
      return printDice(node);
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
    default:
      throw new Error(`Not supported yet: ${node.kind}`);
  }
}

function printDice({ count, die, keep }: Dice): string {
  const prefix = count.kind === "number" && count.value >= 0 ? count.value : `(${printExpression(count)})`;
  const reroll = die.reroll ? `${die.reroll.once ? "ro" : "r"}${die.reroll.face}` : "";
  return `${prefix}k${die.sides}${reroll}${die.explodes ? "!" : ""}${keep ? keep.mode + keep.count : ""}`;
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

function printBlock(statements: readonly Statement[], indent: string | undefined): string {
  if (statements.length === 0) return "{ }";
  if (indent === undefined) return `{ ${printStatements(statements, undefined)} }`;
  return `{\n${printStatements(statements, `${indent}  `)}\n${indent}}`;
}

function printStatement(statement: Statement, indent: string | undefined): string {
  switch (statement.kind) {
    case "assign":
      return `${statement.name} = ${printExpression(statement.value)}`;
    case "output":
      return (statement.name === null ? "" : `output ${printOutputName(statement.name)} = `).concat(
        printExpression(statement.value),
      );
    case "while":
      return `while ${printExpression(statement.condition)} ${printBlock(statement.body, indent)}`;
    case "branch": {
      const { condition, yes, no } = statement;
      const head = `if ${printExpression(condition)} ${printBlock(yes, indent)}`;
      if (no.length === 0) return head;
      const isElseIf = no.length === 1 && no[0].kind === "branch";
      return `${head} else ${isElseIf ? printStatement(no[0], indent) : printBlock(no, indent)}`;
    }
    default:
      throw new Error(`Not supported yet: ${statement.kind}`);
  }
}

function printStatements(statements: readonly Statement[], indent: string | undefined): string {
  const lines = statements.map((statement) => (indent ?? "") + printStatement(statement, indent));
  return lines.join(indent === undefined ? "; " : "\n");
}

/** Notation that parses back to the same program, on one line or laid out for an editor. */
export function print(program: Program, layout: "line" | "script" = "line"): string {
  return printStatements(withParametersAssigned(program).statements, layout === "line" ? undefined : "");
}
