import { ADVENTURE_LIMITS } from "@kostka/rules";
import Papa from "papaparse";
import { fileError, type UserFile } from "../file.ts";
import { decode } from "./decode.ts";

export interface GridRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** One way to see a file as rows of cells: a sheet of a workbook, or text cut at one delimiter. */
export interface Grid {
  readonly rows: readonly GridRow[];
  /** Its name, in a workbook of several. */
  readonly sheet?: string;
  /** Raised if this turns out to be the right way. */
  readonly error?: Error;
}

const DELIMITERS = ["\t", ";", ",", "|"];

/** Room for both tables at their limits, with titles and repeated headers. */
const MOST_ROWS = 10_000;
const MOST_COLUMNS = 1000;

export function checkSize(rows: readonly GridRow[], file: string): void {
  const { party, obstacles } = ADVENTURE_LIMITS;
  if (rows.length > MOST_ROWS) {
    throw fileError(
      "size-limit",
      { file, line: rows[MOST_ROWS].line },
      `The table is too long. The limit is ${party} characters and ${obstacles} obstacles.`,
      `Tabulka je příliš dlouhá. Mez je ${party} postav a ${obstacles} překážek.`,
    );
  }
  const wide = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= MOST_COLUMNS);
  if (!wide) return;
  throw fileError(
    "size-limit",
    { file, line: wide.line },
    `The limit is ${MOST_COLUMNS} columns.`,
    `Tabulka smí mít nejvýše ${MOST_COLUMNS} sloupců.`,
  );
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
          "Uvozovka na tomto řádku není uzavřená.",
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
  if (first === 0x50 && second === 0x4b && third < 8) return (await import("./xlsx.ts")).sheetsOf(file);
  const content = decode(file);
  const declared = /^"?sep=(.)"?[;,\t ]*\n/i.exec(content);
  if (declared && DELIMITERS.includes(declared[1]))
    return [splitAt(declared[1], content.slice(declared[0].length), 2, file.name)];
  return DELIMITERS.filter((it) => it === "," || content.includes(it)).map((delimiter) =>
    splitAt(delimiter, content, 1, file.name),
  );
}
