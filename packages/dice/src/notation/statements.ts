import { text } from "@kostka/base";
import { build } from "../build.ts";
import { NO_FACES } from "../face-loop.ts";
import type { Branch, Output, Statement } from "../program.ts";
import type { Cursor } from "./cursor.ts";
import { readChoice, readExpression } from "./expressions.ts";
import { printExpression } from "./print.ts";
import { syntaxError } from "./syntax-error.ts";

export const seesDefinition = (cursor: Cursor): boolean => cursor.seesWord("def") && cursor.peek(1).kind === "name";

/** Reads statements up to the end of the script, or of the block. `readOne` says whether it ended with a brace. */
export function readLines(cursor: Cursor, inBraces: boolean, readOne: () => boolean): void {
  const atEnd = (): boolean => cursor.peek().kind === "end" || (inBraces && cursor.sees("}"));
  for (;;) {
    while (cursor.accept(";", "\n"));
    if (atEnd()) return;
    if (!readOne() && !atEnd() && !cursor.accept(";", "\n")) {
      throw cursor.unexpected(text("an operator such as + or >", "operátor jako + nebo >"));
    }
  }
}

/** Adds the next statement to `statements`, and says whether it ended with a brace. */
export function readInto(cursor: Cursor, statements: Statement[]): boolean {
  const statement = readStatement(cursor);
  // After a result no name can stand, so there `given` is a keyword whatever follows it.
  if (statement.kind === "output" && (cursor.sees("given") || cursor.seesWord("given"))) {
    cursor.next();
    statements.push({ ...statement, given: readExpression(cursor) });
  } else statements.push(statement);
  return "body" in statement || statement.kind === "branch";
}

function readStatement(cursor: Cursor): Statement {
  const { kind, text: written, at } = cursor.peek();
  if (cursor.accept("while")) return { kind: "while", at, condition: readExpression(cursor), body: readBlock(cursor) };
  if (cursor.accept("if")) return cursor.nested(() => readIf(cursor, at));
  if (cursor.accept("output")) return readOutput(cursor, at);
  if (cursor.accept("given")) return { kind: "given", at, condition: readExpression(cursor) };
  if (cursor.seesWord("for") && cursor.peek(1).kind === "name") return readFor(cursor);
  if (seesDefinition(cursor)) {
    throw syntaxError(
      "definition-in-block",
      at,
      "A function cannot be defined inside { }. Move it out, before or after the block.",
      "Funkci nelze definovat uvnitř { }. Přesuňte ji před blok nebo za něj.",
    );
  }
  if (kind === "name" && cursor.sees("=", 1)) {
    const name = cursor.variableName(written);
    cursor.next();
    cursor.next();
    cursor.skipLineBreaks();
    return { kind: "assign", at, name, value: readExpression(cursor) };
  }
  if (cursor.isFile && cursor.seesWord("return")) {
    cursor.next();
    const isBare = cursor.peek().kind === "end" || ["\n", ";", "}"].some((symbol) => cursor.sees(symbol));
    return { kind: "return", at, value: isBare ? build.value(0, at) : readExpression(cursor) };
  }
  if (cursor.isFile && cursor.seesWord("scene") && (cursor.peek(1).kind !== "symbol" || cursor.sees("(", 1))) {
    cursor.next();
    return { kind: "scene", at, number: readExpression(cursor) };
  }
  const value = readExpression(cursor);
  if (value.kind === "entry" && value.list.kind === "variable" && cursor.accept("=")) {
    cursor.skipLineBreaks();
    return { kind: "store", at, name: value.list.name, index: value.index, value: readExpression(cursor) };
  }
  if (cursor.isFile && value.kind === "call" && !cursor.sees("given")) return { kind: "do", at, value };
  return { kind: "output", at, name: null, value };
}

function readFor(cursor: Cursor): Statement {
  const { at } = cursor.next();
  const names: string[] = [];
  do {
    if (cursor.peek().kind !== "name") throw cursor.unexpected(text("a name", "jméno"));
    names.push(cursor.variableName(cursor.next().text));
  } while (cursor.accept(","));
  if (!cursor.seesWord("in")) {
    throw cursor.unexpected(text('"in", as in for i in 1..3 { … }', "„in“, třeba for i in 1..3 { … }"));
  }
  cursor.next();
  const [name, ...counts] = names;
  const lists = [readExpression(cursor)];
  if (counts.length === 0 && cursor.accept("..")) {
    return { kind: "forRange", at, name, from: lists[0], to: readExpression(cursor), body: readBlock(cursor) };
  }
  while (cursor.accept(",")) lists.push(readExpression(cursor));
  if (counts.length + lists.length === 1) return { kind: "forEach", at, name, list: lists[0], body: readBlock(cursor) };
  if (counts.length !== lists.length || new Set(names).size < names.length) throw wrongNames(at);
  return { kind: "forFaces", at, name, counts, lists, faces: NO_FACES, body: readBlock(cursor) };
}

function wrongNames(at: number): Error {
  return syntaxError(
    "face-loop-names",
    at,
    "A loop over faces takes a name for the face and another for each pool: for face, a, b in pool(6k6), pool(5k6) { … }.",
    "Cyklus přes stěny potřebuje jméno pro stěnu a další pro každý pool: for face, a, b in pool(6k6), pool(5k6) { … }.",
  );
}

function readOutput(cursor: Cursor, at: number): Output {
  const readName = (): string => {
    const { kind, text: name } = cursor.peek();
    if ((kind !== "name" && kind !== "quoted") || name.trim() === "") {
      throw cursor.unexpected(text("a name, as in output damage = 2k6", "jméno, třeba output zranění = 2k6"));
    }
    return cursor.next().text;
  };
  if (cursor.sees("=") || cursor.sees("=", 1) || cursor.peek().kind === "quoted") {
    const name = readName();
    cursor.expect("=");
    cursor.skipLineBreaks();
    return { kind: "output", at, name, value: readExpression(cursor) };
  }
  // As AnyDice writes it. Several results need names to be told apart.
  const value = readExpression(cursor);
  if (!cursor.seesWord("named"))
    return { kind: "output", at, name: cursor.countOf("output") > 1 ? printExpression(value) : null, value };
  cursor.next();
  return { kind: "output", at, name: readName(), value };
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
  const statements: Statement[] = [];
  readLines(cursor, true, () => {
    const endsWithBrace = readInto(cursor, statements);
    const { kind, at } = statements[statements.length - 1];
    if (kind === "output") throw resultInBlock(at);
    return endsWithBrace;
  });
  cursor.expect("}");
  return statements;
}

function resultInBlock(at: number): Error {
  return syntaxError(
    "result-in-block",
    at,
    'A result cannot be inside { }. Store it under a name and give it after the block, or write "if c then a else b".',
    "Výsledek nesmí být uvnitř { }. Uložte ho do proměnné a uveďte až za blokem, nebo napište „if c then a else b“.",
  );
}
