import { ADVENTURE_LIMITS } from "@kostka/rules";
import Papa from "papaparse";
import { fileError, type UserFile } from "../file.ts";
import { decode } from "./decode.ts";

export interface GridRow {
  readonly line: number;
  readonly cells: readonly string[];
  readonly isHidden?: boolean;
}

/** One way to see a file as rows of cells: a sheet of a workbook, or text cut at one delimiter. */
export interface Grid {
  readonly rows: readonly GridRow[];
  /** Its name, in a workbook of several. */
  readonly sheet?: string;
  readonly isHidden?: boolean;
  /** The positions of the hidden columns among a row's cells. */
  readonly hiddenColumns?: readonly number[];
  /** Raised if this turns out to be the right way. */
  readonly error?: Error;
}

const DELIMITERS = ["\t", ";", ",", "|"];

/** Room for both tables at their limits, with titles and repeated headers. */
export const MOST_ROWS = 10_000;
export const MOST_COLUMNS = 1000;
const MOST_VALUES = 250_000;
const MOST_LINES = 100_000;

export function tooBig(file: string, line: number): Error {
  const { party, obstacles } = ADVENTURE_LIMITS;
  return fileError(
    "size-limit",
    { file, line },
    `The table is too big. The limit is ${party} characters, ${obstacles} obstacles and ${MOST_COLUMNS} columns, in 250,000 values and 100,000 lines.`,
    `Tabulka je příliš velká. Smí mít nejvýše ${party} postav, ${obstacles} překážek a ${MOST_COLUMNS} sloupců, celkem 250 000 hodnot a 100 000 řádků.`,
  );
}

export function checkSize(rows: readonly GridRow[], file: string): void {
  let values = 0;
  for (const [index, { line, cells }] of rows.entries()) {
    values += cells.filter(Boolean).length;
    if (index >= MOST_ROWS || values > MOST_VALUES || cells.findLastIndex(Boolean) >= MOST_COLUMNS)
      throw tooBig(file, line);
  }
}

/** A sheet that is formatted to its last row is saved with a million empty lines. */
function withoutEmptyEnd(content: string): string {
  let end = content.length;
  while (end > 0 && "\n \t;,".includes(content[end - 1])) end--;
  const lineEnd = content.indexOf("\n", end);
  return lineEnd < 0 ? content : content.slice(0, lineEnd + 1);
}

function splitAt(delimiter: string, content: string, firstLine: number, file: string): Grid {
  const rows: GridRow[] = [];
  let [line, error] = [firstLine, undefined as Error | undefined];
  // People type a space after the delimiter, and a quote there must still open a field.
  const tidied =
    delimiter === "\t"
      ? content
      : content.replaceAll(new RegExp(`(^|[${delimiter}]) +(?="[^"\\n]*" *([${delimiter}]|$))`, "gm"), "$1");
  Papa.parse<string[]>(tidied, {
    delimiter,
    newline: "\n",
    step({ data: cells, errors }, parser) {
      if (errors.length > 0)
        error ??= fileError(
          "bad-quotes",
          { file, line },
          "A quotation mark here is not closed.",
          "Na tomto řádku chybí koncová uvozovka.",
        );
      if (cells.some((cell) => cell.trim() !== ""))
        rows.push({ line, cells: cells.slice(0, Math.max(MOST_COLUMNS, cells.findLastIndex(Boolean) + 1)) });
      if (rows.length > MOST_ROWS) parser.abort();
      line += cells.join("").split("\n").length;
    },
  });
  return { rows, error };
}

export async function gridsOf(file: UserFile): Promise<Grid[]> {
  const [first, second, third] = file.bytes;
  if (first === 0x50 && second === 0x4b && third < 8) return (await import("./workbook.ts")).sheetsOf(file);
  const content = withoutEmptyEnd(decode(file));
  if (content.split("\n", MOST_LINES + 2).length > MOST_LINES + 1) throw tooBig(file.name, MOST_LINES + 1);
  const declared = /^"?sep=(.)"?[;,\t ]*\n/i.exec(content);
  if (declared && DELIMITERS.includes(declared[1]))
    return [splitAt(declared[1], content.slice(declared[0].length), 2, file.name)];
  return DELIMITERS.filter((it) => it === "," || content.includes(it)).map((delimiter) =>
    splitAt(delimiter, content, 1, file.name),
  );
}
