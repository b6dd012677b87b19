import { foldName, text } from "@kostka/base";
import { checkValue } from "../arithmetic.ts";
import type { Expression, Rounding } from "../program.ts";
import type { Cursor } from "./cursor.ts";
import { syntaxError } from "./syntax-error.ts";

const FUNCTIONS = "min, max, abs, floor, ceil, round, table, repeat, best, worst";

/** Reads a call from after its opening bracket to after its closing one. */
export function readCall(cursor: Cursor, name: string, at: number, readArgument: () => Expression): Expression {
  const call = readArguments(cursor, name, at, readArgument);
  cursor.expect(")");
  return call;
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
    case "table":
      return { kind: "table", at, index: read(), ...readTable(cursor) };
    default:
      throw syntaxError(
        "unknown-function",
        at,
        `A check looks like ${written} (OBR) vs. 8, with both brackets and "vs.". There is no function "${written}", only ${FUNCTIONS}.`,
        `Ověření se píše třeba ${written} (OBR) vs. 8, s oběma závorkami a s „vs.“. Funkce „${written}“ neexistuje, jsou jen ${FUNCTIONS}.`,
      );
  }
}

function roundedDivision(rounding: Rounding, argument: Expression, at: number): Expression {
  const links = argument.kind === "chain" ? argument.links : [];
  // Any other division in the argument would round up first, which the writer of floor(a/2 + b/2) does not expect.
  if (argument.kind !== "chain" || links.findIndex(({ operator }) => operator === "/") !== links.length - 1) {
    throw syntaxError(
      "rounding-needs-division",
      at,
      `${rounding} takes one division, done last, as in ${rounding}((a + b) / 2).`,
      `${rounding} bere jedno dělení, provedené nakonec, třeba ${rounding}((a + b) / 2).`,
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
