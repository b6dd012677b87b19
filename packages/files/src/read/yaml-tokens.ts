// The parser has no limit of its own, and needs seconds and gigabytes for a few megabytes. So we watch it as it goes.
import { ADVENTURE_LIMITS } from "@kostka/rules";
import { CST, Lexer, type LineCounter, Parser } from "yaml";
import { fileError } from "../file.ts";

/** Twice what the largest adventure needs with every key on a line of its own. */
const MOST_MARKS = 300_000;
const MARKS = new Set([
  "newline",
  "map-value-ind",
  "explicit-key-ind",
  "seq-item-ind",
  "comma",
  "flow-map-start",
  "flow-seq-start",
]);

/** A list that is only a little too long is read, so that its error can say how long it is. */
const LONGEST_LIST = ADVENTURE_LIMITS.obstacles + 1000;

function checkMarks(source: string, file: string): void {
  if (source.length <= MOST_MARKS) return;
  let marks = 0;
  for (const token of new Lexer().lex(source)) {
    if (!MARKS.has(CST.tokenType(token) ?? "") || ++marks <= MOST_MARKS) continue;
    throw fileError(
      "size-limit",
      { file },
      "The limit is 300,000 lines, keys and list items together. Split the file.",
      "Soubor smí mít dohromady nejvýše 300 000 řádků, klíčů a položek seznamů. Rozdělte ho.",
    );
  }
}

function tooLong(file: string, line: number): Error {
  const { party, obstacles } = ADVENTURE_LIMITS;
  return fileError(
    "size-limit",
    { file, line },
    `The limit is ${obstacles} obstacles, scenes or cases, and ${party} characters. This list is longer.`,
    `Tento seznam je příliš dlouhý. Překážek, scén nebo případů smí být nejvýše ${obstacles}, postav ${party}.`,
  );
}

/** The file's syntax tree, unless the file is past a limit. */
export function* tokensWithinLimits(source: string, file: string, lines: LineCounter): Generator<CST.Token> {
  checkMarks(source, file);
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    // Under the document and its keys.
    const list = parser.stack.at(2);
    const isList = list?.type === "block-seq" || (list?.type === "flow-collection" && list.start.source === "[");
    if (isList && list.items.length > LONGEST_LIST) throw tooLong(file, lines.linePos(list.offset).line);
  }
  yield* parser.end();
}
