import { type Text, text, uniqueTexts, within } from "@kostka/base";
import { LIMITS } from "../limits.ts";
import { type Library, link } from "../link/link.ts";
import type { Definition, Expression, Program, Script, Source, Statement } from "../program.ts";
import { inSource } from "../sources.ts";
import { flatten, nodesOf } from "../walk.ts";
import { blamingUnknownCalls } from "./calls.ts";
import { Cursor } from "./cursor.ts";
import { readDefinition } from "./definitions.ts";
import type { IsSet } from "./dice-term.ts";
import { readExpression } from "./expressions.ts";
import { diceAsSides } from "./foreign.ts";
import { inOurSpelling } from "./our-spelling.ts";
import { printExpression } from "./print.ts";
import { readInto, readLines, seesDefinition } from "./statements.ts";
import { syntaxError } from "./syntax-error.ts";
import { type Token, tokenize } from "./tokens.ts";

export interface Parsed {
  readonly program: Program;
  readonly warnings: readonly Text[];
}

/** Reads a script. `given` supplies the names that the script uses without setting them. */
export function parse(notation: string, given?: (name: string) => number | undefined): Parsed {
  const { script, warnings } = parseScript(notation, { isSet: (name) => given?.(name) !== undefined });
  return { program: link(script, { parameter: given }), warnings };
}

/**
 * Reads functions and statements, and leaves their names to `link`. With `file`, errors name it and the line, and the
 * script may have `return`, `scene` and calls as statements. A call that ends a script with no output is its result.
 */
export function parseScript(
  notation: string,
  { file, isSet }: { readonly file?: string; readonly isSet?: IsSet } = {},
): { script: Script; warnings: readonly Text[] } {
  const source: Source = file === undefined ? { text: notation } : { text: notation, file };
  try {
    const tokens = tokenize(notation, file === undefined ? LIMITS.characters : LIMITS.fileCharacters, isSet);
    const cursor = new Cursor(tokens, file !== undefined);
    const [definitions, written]: [Definition[], Statement[]] = [[], []];
    const readOne = (): boolean => {
      if (!seesDefinition(cursor)) return readInto(cursor, written);
      definitions.push(readDefinition(cursor, definitions));
      return cursor.sees("}", -1);
    };
    blamingUnknownCalls(cursor, () => readLines(cursor, false, readOne));
    const stray = flatten(written).find(({ kind }) => kind === "return");
    if (stray) throw returnOutsideFunction(stray.at);
    const last = written.at(-1);
    if (last?.kind === "do" && !written.some(({ kind }) => kind === "output")) {
      written[written.length - 1] = { ...last, kind: "output", name: null };
    }
    const idle = [...definitions.flatMap(({ body }) => body.filter(isBare)), ...written.filter(isBare).slice(0, -1)];
    const withoutIdle = (block: readonly Statement[]): Statement[] => block.filter((it) => !idle.includes(it));
    return {
      script: {
        definitions: definitions.map((it) => ({ ...it, body: withoutIdle(it.body), source })),
        statements: withoutIdle(written),
        source,
      },
      warnings: [...warningsOf(tokens), ...uniqueTexts(idle.flatMap(hasNoEffect))],
    };
  } catch (error) {
    throw inSource(inOurSpelling(error, notation), source);
  }
}

function returnOutsideFunction(at: number): Error {
  return syntaxError(
    "return-outside-function",
    at,
    '"return" can be used only in a function.',
    "„return“ smí být jen ve funkci.",
  );
}

const isBare = (statement: Statement): boolean => statement.kind === "output" && statement.name === null;

/** Reads one number's expression, and leaves its names open. It can call the built-in functions, and the library's. */
export function parseExpression(
  notation: string,
  library?: Library,
): { expression: Expression; warnings: readonly Text[] } {
  return within({ notation }, () => {
    const tokens = tokenize(notation);
    const cursor = new Cursor(tokens);
    const expression = library ? readExpression(cursor) : blamingUnknownCalls(cursor, () => readExpression(cursor));
    if (
      library ||
      nodesOf(expression).some((node) => "list" in node || ["call", "list", "count"].includes(node.kind))
    ) {
      const statements = [{ kind: "output", at: 0, name: null, value: expression }] as const;
      link({ definitions: [], statements }, library ?? { parameter: () => 0 });
    }
    cursor.skipLineBreaks();
    if (cursor.peek().kind !== "end") throw cursor.unexpected(text("an operator such as +", "operátor jako +"));
    return { expression, warnings: warningsOf(tokens) };
  });
}

function warningsOf(tokens: readonly Token[]): Text[] {
  return uniqueTexts([...tokens.flatMap(({ term }) => term?.warnings ?? []), ...diceAsSides(tokens)]);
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
