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
  /** Raised if this turns out to be the right way. */
  readonly error?: Error;
}

const DELIMITERS = ["\t", ";", ",", "|"];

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
    step({ data: cells, errors }) {
      if (errors.length > 0)
        error ??= fileError(
          "bad-quotes",
          { file, line },
          "A quotation mark here is not closed.",
          "Uvozovka na tomto řádku není uzavřená.",
        );
      if (cells.some((cell) => cell.trim() !== "")) rows.push({ line, cells });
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
