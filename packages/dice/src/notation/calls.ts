import { foldName, KostkaError, text } from "@kostka/base";
import { checkValue } from "../arithmetic.ts";
import { type Expression, isComparison, type Rounding } from "../program.ts";
import type { Cursor } from "./cursor.ts";
import { syntaxError } from "./syntax-error.ts";

export const BUILT_IN = "min max abs floor ceil round table repeat best worst len sum sort count".split(" ");
/** These are built in only where no function has their name, which the linker finds out. */
export const POOL_FUNCTIONS = ["pool", "rolls"];

/** Reads a call from after its opening bracket to after its closing one. */
export function readCall(cursor: Cursor, name: string, at: number, readArgument: () => Expression): Expression {
  if (!BUILT_IN.includes(foldName(name))) {
    if (!POOL_FUNCTIONS.includes(foldName(name))) cursor.calls.push({ name, at });
    return { kind: "call", at, name, arguments: readItems(cursor, ")", readArgument) };
  }
  const call = readArguments(cursor, name, at, readArgument);
  cursor.expect(")");
  return call;
}

/** Reads what commas separate, and the closing bracket. */
export function readItems<T>(cursor: Cursor, closing: string, read: () => T): T[] {
  const items: T[] = [];
  while (!cursor.sees(closing)) {
    items.push(read());
    if (!cursor.accept(",")) break;
  }
  cursor.expect(closing);
  return items;
}

/** Runs `read`. If the text breaks after a call of an unknown name, it is more often a check from the book gone wrong. */
export function blamingUnknownCalls<T>(cursor: Cursor, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const unknown = cursor.calls.find(({ name }) => !name.includes(".") && !cursor.defines(name));
    throw unknown && error instanceof KostkaError ? unknownFunction(unknown.name, unknown.at) : error;
  }
}

/** `guess` is a function with a name much like this one. */
export function unknownFunction(name: string, at: number, guess?: string): KostkaError {
  const known = [...BUILT_IN, ...POOL_FUNCTIONS].join(", ");
  const [en, cs] = guess
    ? [
        `There is no function "${name}". Did you mean "${guess}"?`,
        `Funkce „${name}“ neexistuje. Nemá to být „${guess}“?`,
      ]
    : [
        `A check looks like ${name} (OBR) vs. 8, with both brackets and "vs.". There is no function "${name}", only ${known} and those that you write with def.`,
        `Ověření se píše třeba ${name} (OBR) vs. 8, s oběma závorkami a s „vs.“. Funkce „${name}“ neexistuje, jsou jen ${known} a ty, které napíšete pomocí def.`,
      ];
  return syntaxError("unknown-function", at, en, cs);
}

function readArguments(cursor: Cursor, written: string, at: number, read: () => Expression): Expression {
  const name = foldName(written);
  const readAnother = (): Expression => {
    cursor.expect(",");
    return read();
  };
  switch (name) {
    case "abs":
      return { kind: "unary", at, operator: name, operand: read() };
    case "min":
    case "max": {
      const first = read();
      if (cursor.sees(")")) return { kind: "summary", at, operator: name, list: first };
      const operands = [readAnother()];
      while (cursor.accept(",")) operands.push(read());
      return { kind: "chain", at, first, links: operands.map((operand) => ({ operator: name, operand, at })) };
    }
    case "floor":
    case "ceil":
    case "round":
      return roundedDivision(name, read(), at);
    case "repeat":
    case "best":
    case "worst":
      return { kind: "repeat", at, mode: name, count: read(), body: readAnother() };
    case "len":
    case "sum":
      return { kind: "summary", at, operator: name, list: read() };
    case "sort":
      return { kind: "sort", at, list: read() };
    case "count":
      return countOf(read(), at);
    default:
      return { kind: "table", at, index: read(), ...readTable(cursor) };
  }
}

function countOf(argument: Expression, at: number): Expression {
  if (argument.kind === "chain") {
    const [{ operator, operand }] = argument.links;
    if (isComparison(operator)) return { kind: "count", at, left: argument.first, operator, right: operand };
  }
  throw syntaxError(
    "count-needs-comparison",
    at,
    "count takes one comparison with a list in it, as in count(p >= 7). The number of all entries is len(p).",
    "Do funkce count patří jedno porovnání se seznamem, třeba count(p >= 7). Počet všech položek je len(p).",
  );
}

function roundedDivision(rounding: Rounding, argument: Expression, at: number): Expression {
  const links = argument.kind === "chain" ? argument.links : [];
  // Any other division in the argument would round up first, which the writer of floor(a/2 + b/2) does not expect.
  if (argument.kind !== "chain" || links.findIndex(({ operator }) => operator === "/") !== links.length - 1) {
    throw syntaxError(
      "rounding-needs-division",
      at,
      `${rounding} takes one division, done last, as in ${rounding}((a + b) / 2).`,
      `Do funkce ${rounding} patří jedno dělení, a to jako poslední operace, třeba ${rounding}((a + b) / 2).`,
    );
  }
  const first = links.length === 1 ? argument.first : { ...argument, links: links.slice(0, -1) };
  return { kind: "chain", at, first, links: [{ ...links[links.length - 1], operator: rounding }] };
}

function readTable(cursor: Cursor): { start: number; entries: number[] } {
  cursor.expect(",");
  const start = readWholeNumber(cursor);
  cursor.expect(",");
  cursor.expect("[");
  const entries = [readWholeNumber(cursor)];
  while (cursor.accept(",") && !cursor.sees("]")) entries.push(readWholeNumber(cursor));
  cursor.expect("]");
  return { start, entries };
}

function readWholeNumber(cursor: Cursor): number {
  const sign = cursor.accept("-", "+")?.text === "-" ? -1 : 1;
  if (cursor.peek().kind !== "number") throw cursor.unexpected(text("a whole number", "celé číslo"));
  const token = cursor.next();
  return checkValue(sign * Number(token.text), token.at);
}
