import { foldName, type Text, text, uniqueTexts, within } from "@kostka/base";
import { checkValue } from "../arithmetic.ts";
import type { Expression, Parameter, Program, Statement } from "../program.ts";
import { namesWritten } from "../walk.ts";
import { Cursor } from "./cursor.ts";
import { readExpression } from "./expressions.ts";
import { printExpression } from "./print.ts";
import { type FreeName, survey } from "./scope.ts";
import { readStatements } from "./statements.ts";
import { syntaxError } from "./syntax-error.ts";
import { type Token, tokenize } from "./tokens.ts";

export interface Parsed {
  readonly program: Program;
  readonly warnings: readonly Text[];
}

/** Reads a script. `given` supplies the names that the script uses without setting them. */
export function parse(notation: string, given: (name: string) => number | undefined = () => undefined): Parsed {
  return within({ notation }, () => {
    const tokens = tokenize(notation);
    const written = readStatements(new Cursor(tokens), false);
    const idle = written.filter((statement) => statement.kind === "output" && statement.name === null).slice(0, -1);
    const statements = written.filter((statement) => !idle.includes(statement));
    const { outputs, freeNames } = survey(statements);
    if (outputs.length === 0) throw noResult(notation);

    const parameters = freeNames.map((free): Parameter => {
      const { name, at } = free;
      const value = given(name);
      if (value === undefined) throw noValue(free, statements);
      return { name, value: checkValue(value, at) };
    });
    return {
      program: { parameters, functions: [], statements, lists: [], sources: [], outputs },
      warnings: [...warningsOf(tokens), ...uniqueTexts(idle.flatMap(hasNoEffect))],
    };
  });
}

/** Reads one expression, and leaves its names open. */
export function parseExpression(notation: string): { expression: Expression; warnings: readonly Text[] } {
  return within({ notation }, () => {
    const tokens = tokenize(notation);
    const cursor = new Cursor(tokens);
    const expression = readExpression(cursor);
    cursor.skipLineBreaks();
    if (cursor.peek().kind !== "end") throw cursor.unexpected(text("an operator such as +", "operátor jako +"));
    return { expression, warnings: warningsOf(tokens) };
  });
}

function warningsOf(tokens: readonly Token[]): Text[] {
  return uniqueTexts(tokens.flatMap(({ term }) => term?.warning ?? []));
}

function hasNoEffect(statement: Statement): Text[] {
  if (statement.kind !== "output") return [];
  const ignored = printExpression(statement.value);
  return [
    text(
      `"${ignored}" was left out: only the last expression is the result. For several results write output name = ….`,
      `„${ignored}“ se nepočítá: výsledkem je jen poslední výraz. Více výsledků zapíšete jako output jméno = ….`,
    ),
  ];
}

function noResult(notation: string): Error {
  return syntaxError(
    "no-result",
    notation.length,
    "There is no result. End with what you want to know, such as 2k6 + 3.",
    "Chybí výsledek. Na konec napište, co chcete zjistit, třeba 2k6 + 3.",
  );
}

function noValue({ name, at }: FreeName, statements: readonly Statement[]): Error {
  const isOutput = statements.some((it) => it.kind === "output" && foldName(it.name ?? "") === foldName(name));
  if (namesWritten(statements).includes(name) || isOutput) {
    return syntaxError(
      "maybe-unset",
      at,
      `${name} may have no value yet at this point; an output is not a variable. Set it beforehand: ${name} = ….`,
      `${name} tu ještě nemusí mít hodnotu; output proměnnou nevytváří. Nastavte ji předem: ${name} = ….`,
    );
  }
  return syntaxError(
    "unknown-name",
    at,
    `${name} has no value. Give it one, as in ${name}=2.`,
    `${name} nemá hodnotu. Zadejte ji, třeba ${name}=2.`,
  );
}
