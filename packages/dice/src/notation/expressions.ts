import { formatNumber, text } from "@kostka/base";
import { checkValue } from "../arithmetic.ts";
import { faults } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { type Choice, COMPARISONS, type Expression, type Link, type Logic, type Operator } from "../program.ts";
import { readCall, readItems } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { diceOf } from "./dice-term.ts";
import { syntaxError } from "./syntax-error.ts";

export function readExpression(cursor: Cursor): Expression {
  return readLogic(cursor, "or", () => readLogic(cursor, "and", () => readNot(cursor)));
}

function readLogic(cursor: Cursor, operator: Logic["operator"], readOperand: () => Expression): Expression {
  const operands = [readOperand()];
  while (cursor.accept(operator)) {
    cursor.skipLineBreaks();
    operands.push(readOperand());
  }
  return operands.length === 1 ? operands[0] : { kind: "logic", at: operands[0].at, operator, operands };
}

function readNot(cursor: Cursor): Expression {
  const not = cursor.accept("not");
  if (not) return { kind: "unary", at: not.at, operator: "not", operand: cursor.nested(() => readNot(cursor)) };

  const readProduct = (): Expression => readChain(cursor, ["*", "/", "%"], () => readSigned(cursor));
  return readChain(cursor, COMPARISONS, () => readChain(cursor, ["+", "-"], readProduct));
}

function readChain(cursor: Cursor, operators: readonly string[], readOperand: () => Expression): Expression {
  const first = readOperand();
  const links: Link[] = [];
  for (let token = cursor.accept(...operators); token; token = cursor.accept(...operators)) {
    if (operators === COMPARISONS && links.length > 0) {
      throw syntaxError(
        "chained-comparison",
        token.at,
        'Comparisons do not chain. Name the roll and use "and": x = 2k6; 3 < x and x < 9.',
        "Porovnání nelze řetězit. Hod pojmenujte a použijte „and“: x = 2k6; 3 < x and x < 9.",
      );
    }
    cursor.skipLineBreaks();
    links.push({ operator: token.text as Operator, at: token.at, operand: readOperand() });
  }
  return links.length === 0 ? first : { kind: "chain", at: first.at, first, links };
}

function readSigned(cursor: Cursor): Expression {
  const sign = cursor.accept("-", "+");
  if (!sign) return readPrimary(cursor);
  const operand = cursor.peek().kind === "number" ? readPrimary(cursor) : cursor.nested(() => readSigned(cursor));
  if (sign.text === "+") return operand;
  if (operand.kind === "number") return { kind: "number", at: sign.at, value: 0 - operand.value };
  return { kind: "unary", at: sign.at, operator: "-", operand };
}

function readPrimary(cursor: Cursor): Expression {
  const atom = readAtom(cursor);
  const canBeList = !["number", "dice", "computedDice", "openRoll"].includes(atom.kind);
  return canBeList ? readIndexes(cursor, atom) : atom;
}

function readIndexes(cursor: Cursor, list: Expression): Expression {
  const at = cursor.accept("[")?.at;
  if (at === undefined) return list;
  return cursor.nested(() => {
    const from = readExpression(cursor);
    const to = cursor.accept("..") && readExpression(cursor);
    cursor.expect("]");
    return readIndexes(cursor, to ? { kind: "slice", at, list, from, to } : { kind: "entry", at, list, index: from });
  });
}

function readList(cursor: Cursor, at: number): Expression {
  const entries = cursor.nested(() => readItems(cursor, "]", () => readExpression(cursor)));
  // Roll20 writes a roll in text as [[1d20]], and no list holds lists.
  const [only] = entries.length === 1 ? entries : [];
  if (only?.kind === "list" && only.entries.length === 1) return only.entries[0];
  if (entries.length <= LIMITS.entries) return { kind: "list", at, entries };
  throw syntaxError(
    "list-limit",
    at,
    `The limit for a list is ${formatNumber(LIMITS.entries, "en")} entries, and this has ${formatNumber(entries.length, "en")}.`,
    `Seznam smí mít nejvýše ${formatNumber(LIMITS.entries, "cs")} položek, tento jich má ${formatNumber(entries.length, "cs")}.`,
  );
}

function readAtom(cursor: Cursor): Expression {
  const { kind, text: written, at, term } = cursor.peek();
  if (cursor.accept("(")) return readBrackets(cursor, at);
  if (cursor.accept("[")) return readList(cursor, at);
  if (cursor.accept("if")) return cursor.nested(() => readChoice(cursor, readExpression(cursor), at));
  if (kind === "diceHead" && written.length > 1) {
    return readComputedDice(cursor, { kind: "number", at, value: Number.parseInt(written, 10) }, at);
  }
  if (kind !== "number" && kind !== "name" && kind !== "dice") {
    throw cursor.unexpected(text("a number, dice or a name", "číslo, kostky nebo jméno"));
  }
  cursor.next();
  if (term) return diceOf(term, { kind: "number", at, value: term.count ?? 1 }, at);
  if (kind === "number") return { kind, at, value: checkValue(Number(written), at) };
  if (cursor.accept("(")) return cursor.nested(() => readCall(cursor, written, at, () => readExpression(cursor)));
  return { kind: "variable", at, name: cursor.variableName(written) };
}

function readBrackets(cursor: Cursor, at: number): Expression {
  const inner = cursor.nested(() => readExpression(cursor));
  const closing = cursor.expect(")");
  const { kind, text: written, term, at: diceAt } = cursor.peek();
  if (kind === "diceHead" && written.length === 1) return readComputedDice(cursor, inner, at);
  if (!term || term.count !== undefined || diceAt !== closing.end) return inner;
  cursor.next();
  return diceOf(term, inner, at);
}

function readComputedDice(cursor: Cursor, count: Expression, at: number): Expression {
  if (count.kind === "number" && count.value > LIMITS.dice) throw faults.diceLimit(at);
  cursor.next();
  cursor.expect("(");
  const sides = cursor.nested(() => readExpression(cursor));
  cursor.expect(")");
  return { kind: "computedDice", at, count, sides };
}

/** Reads what follows the condition of `if c then a else b`. */
export function readChoice(cursor: Cursor, condition: Expression, at: number): Choice {
  const readAfter = (keyword: string): Expression => {
    if (!cursor.acceptOnAnyLine(keyword)) cursor.expect(keyword);
    cursor.skipLineBreaks();
    return readExpression(cursor);
  };
  return { kind: "choice", at, condition, yes: readAfter("then"), no: readAfter("else") };
}
