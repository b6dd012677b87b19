import { text } from "@kostka/base";
import type { Branch, Output, Statement } from "../program.ts";
import type { Cursor } from "./cursor.ts";
import { readChoice, readExpression } from "./expressions.ts";
import { syntaxError } from "./syntax-error.ts";

/** Reads statements up to the end of the script, or of the block. */
export function readStatements(cursor: Cursor, inBlock: boolean): Statement[] {
  const atEnd = (): boolean => cursor.peek().kind === "end" || (inBlock && cursor.sees("}"));
  const statements: Statement[] = [];
  for (;;) {
    while (cursor.accept(";", "\n"));
    if (atEnd()) return statements;
    const statement = readStatement(cursor);
    if (inBlock && statement.kind === "output") throw resultInBlock(statement.at);
    statements.push(statement);
    const endsWithBrace = "condition" in statement;
    if (!endsWithBrace && !atEnd() && !cursor.accept(";", "\n")) {
      throw cursor.unexpected(text("an operator such as + or >", "operátor jako + nebo >"));
    }
  }
}

function readStatement(cursor: Cursor): Statement {
  const { kind, text: written, at } = cursor.peek();
  if (cursor.accept("while")) return { kind: "while", at, condition: readExpression(cursor), body: readBlock(cursor) };
  if (cursor.accept("if")) return cursor.nested(() => readIf(cursor, at));
  if (cursor.accept("output")) return readOutput(cursor, at);
  if (kind === "name" && cursor.sees("=", 1)) {
    const name = cursor.variableName(written);
    cursor.next();
    cursor.next();
    cursor.skipLineBreaks();
    return { kind: "assign", at, name, value: readExpression(cursor) };
  }
  return { kind: "output", at, name: null, value: readExpression(cursor) };
}

function readOutput(cursor: Cursor, at: number): Output {
  const { kind, text: name } = cursor.peek();
  if ((kind !== "name" && kind !== "quoted") || name.trim() === "") {
    throw cursor.unexpected(text("a name, as in output damage = 2k6", "jméno, třeba output zranění = 2k6"));
  }
  cursor.next();
  cursor.expect("=");
  cursor.skipLineBreaks();
  return { kind: "output", at, name, value: readExpression(cursor) };
}

function readIf(cursor: Cursor, at: number): Branch | Output {
  const condition = readExpression(cursor);
  cursor.skipLineBreaks();
  if (!cursor.sees("{")) return { kind: "output", at, name: null, value: readChoice(cursor, condition, at) };
  const yes = readBraces(cursor);
  return { kind: "branch", at, condition, yes, no: cursor.acceptOnAnyLine("else") ? readElse(cursor) : [] };
}

function readElse(cursor: Cursor): Statement[] {
  const keyword = cursor.accept("if");
  if (!keyword) return readBraces(cursor);
  const statement = cursor.nested(() => readIf(cursor, keyword.at));
  if (statement.kind === "output") throw resultInBlock(statement.at);
  return [statement];
}

function readBlock(cursor: Cursor): Statement[] {
  return cursor.nested(() => readBraces(cursor));
}

function readBraces(cursor: Cursor): Statement[] {
  if (!cursor.acceptOnAnyLine("{")) cursor.expect("{");
  const statements = readStatements(cursor, true);
  cursor.expect("}");
  return statements;
}

function resultInBlock(at: number): Error {
  return syntaxError(
    "result-in-block",
    at,
    'A result cannot stand inside { }. Store it under a name and give it after the block, or write "if c then a else b".',
    "Výsledek nemůže stát uvnitř { }. Uložte ho do proměnné a uveďte až za blokem, nebo napište „if c then a else b“.",
  );
}
