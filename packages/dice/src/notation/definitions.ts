import { foldName, text } from "@kostka/base";
import { build } from "../build.ts";
import type { Definition, Statement } from "../program.ts";
import { flatten } from "../walk.ts";
import { BUILT_IN, readItems } from "./calls.ts";
import type { Cursor } from "./cursor.ts";
import { readExpression } from "./expressions.ts";
import { readInto, readLines } from "./statements.ts";
import { syntaxError } from "./syntax-error.ts";

/** Reads from `def` to the end of the function. Bare expressions before the last stay in its body. */
export function readDefinition(cursor: Cursor, earlier: readonly Definition[]): Definition {
  cursor.next();
  const { text: name, at } = cursor.next();
  const key = foldName(name);
  if (BUILT_IN.includes(key) || key === "given" || earlier.some((other) => foldName(other.name) === key)) {
    throw syntaxError(
      "repeated-function",
      at,
      `There is already a function "${name}". Give this one another name.`,
      `Funkce „${name}“ už existuje. Zvolte jiné jméno.`,
    );
  }
  cursor.expect("(");
  const parameters = readParameters(cursor);
  if (cursor.accept("=")) {
    cursor.skipLineBreaks();
    return { name, at, parameters, body: [], result: readExpression(cursor) };
  }
  if (!cursor.acceptOnAnyLine("{")) throw cursor.unexpected(text('"=" or "{"', "„=“ nebo „{“"));
  const body: Statement[] = [];
  readLines(cursor, true, () => readInto(cursor, body));
  const closing = cursor.expect("}");
  for (const statement of flatten(body)) checkInFunction(statement);
  const last = body.at(-1);
  if (last?.kind === "output" || last?.kind === "do" || last?.kind === "return") {
    return { name, at, parameters, body: body.slice(0, -1), result: last.value };
  }
  if (cursor.isFile) return { name, at, parameters, body, result: build.value(0, closing.at) };
  throw syntaxError(
    "no-result",
    closing.at,
    `The function ${name} has no result. End it with an expression, such as the name of a variable.`,
    `Funkce ${name} nemá výsledek. Ukončete ji výrazem, třeba jménem proměnné.`,
  );
}

function readParameters(cursor: Cursor): string[] {
  const seen = new Set<string>();
  return readItems(cursor, ")", () => {
    if (cursor.peek().kind !== "name") throw cursor.unexpected(text("a parameter's name", "jméno parametru"));
    const { text: written, at } = cursor.next();
    const name = cursor.variableName(written);
    if (seen.has(name)) {
      throw syntaxError(
        "repeated-parameter",
        at,
        `Two parameters are called "${written}". Rename one.`,
        `Dva parametry se jmenují „${written}“. Jeden přejmenujte.`,
      );
    }
    seen.add(name);
    return name;
  });
}

function checkInFunction(statement: Statement): void {
  const isOutput = statement.kind === "output" && (statement.name !== null || statement.given);
  if (!isOutput && statement.kind !== "given") return;
  throw syntaxError(
    "not-in-function",
    statement.at,
    '"output" and "given" cannot be used in a function. Let it give a value, and use them on that value outside it.',
    "„output“ a „given“ do funkce nepatří. Funkce jen vrátí hodnotu; použijte je až na ni, mimo funkci.",
  );
}
