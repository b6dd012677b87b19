import { KostkaError } from "@kostka/dice";
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { fileError, tooLarge, type UserFile } from "../file.ts";
import { Unpacking } from "../inflate.ts";
import type { Grid } from "./grid.ts";

/** The reader fills the whole rectangle up to the furthest cell. */
const MOST_CELLS = 5_000_000;

function withoutEmptyCells(xml: string, file: string): string {
  // Formatting a whole row or column leaves empty cells far out, and a dimension to match.
  const sheet = xml.replace(/<(?:\w+:)?(?:dimension|c|row)(?: [^<>]{0,400})?\/>/g, "");
  let [columns, rows] = [1, 1];
  for (const [, letters, digits] of sheet.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)["']/g)) {
    columns = Math.max(
      columns,
      [...letters.toUpperCase()].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
    rows = Math.max(rows, Number(digits));
  }
  if (columns * rows > MOST_CELLS) throw tooLarge(file);
  return sheet;
}

/** The workbook's XML in a new archive with no compression, so that the reader meets only what was counted. */
function repack({ name, bytes }: UserFile): Uint8Array<ArrayBuffer> {
  const unpacking = new Unpacking();
  const parts = new Map<string, () => Uint8Array>();
  const unzip = new Unzip((entry) => {
    if (!/\.(xml|rels)$/.test(entry.name)) return;
    const { add, bytes: joined } = unpacking.collector();
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      add(chunk);
    };
    parts.set(entry.name, joined);
    entry.start();
  });
  unzip.register(UnzipInflate);
  unpacking.feed(unzip, bytes, name);
  const entries = [...parts].map(([path, joined]) => [path, strToU8(withoutEmptyCells(strFromU8(joined()), name))]);
  return new Uint8Array(zipSync(Object.fromEntries(entries), { level: 0 }));
}

export async function sheetsOf(file: UserFile): Promise<Grid[]> {
  try {
    const sheets = await readWorkbook(repack(file).buffer);
    return sheets.map(({ data }) => ({
      rows: data
        .map((row, index) => ({
          line: index + 1,
          cells: row.map((cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ""))),
        }))
        .filter(({ cells }) => cells.some((cell) => cell.trim() !== "")),
    }));
  } catch (error) {
    if (error instanceof KostkaError) throw error;
    throw fileError(
      "bad-xlsx",
      { file: file.name },
      "This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.",
      "Tohle není sešit XLSX, nebo je poškozený. Uložte ho znovu jako XLSX nebo CSV.",
    );
  }
}
