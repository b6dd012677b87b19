import { KostkaError } from "@kostka/dice";
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { fileError, type UserFile } from "../file.ts";
import { Unpacking } from "../inflate.ts";
import type { Grid } from "./grid.ts";
import { furthestCell, mergedRanges, sheetPaths, tidySheet } from "./xlsx-xml.ts";

/** The reader fills each sheet's whole rectangle, up to its furthest cell. */
const MOST_CELLS = 2_000_000;

/** The workbook's XML files by path. */
function unpack({ name, bytes }: UserFile): Map<string, string> {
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
  return new Map([...parts].map(([path, joined]) => [path, tidySheet(strFromU8(joined()))]));
}

function checkExtent(sheets: readonly string[], file: string): void {
  const cells = sheets.map(furthestCell).reduce((sum, { row, column }) => sum + row * column, 0);
  if (cells <= MOST_CELLS) return;
  throw fileError(
    "size-limit",
    { file },
    "The limit is 2,000,000 cells, empty ones included. Delete what lies far below or to the right of the table.",
    "Mez je 2 000 000 buněk včetně prázdných. Smažte, co leží daleko pod tabulkou nebo vpravo od ní.",
  );
}

/** Cells merged down a column show one value for all their rows, but only the top one stores it. */
function fillMerged(rows: string[][], xml: string): void {
  const reached = new Map<number, number>();
  for (const { column, top, bottom } of mergedRanges(xml).sort((a, b) => a.top - b.top)) {
    const value = rows[top - 1]?.[column - 1];
    if (!value || top <= (reached.get(column) ?? 0)) continue;
    reached.set(column, bottom);
    for (const row of rows.slice(top, bottom)) if (row.some(Boolean)) row[column - 1] = value;
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "").normalize("NFC");

export async function sheetsOf(file: UserFile): Promise<Grid[]> {
  try {
    const parts = unpack(file);
    checkExtent([...parts.values()], file.name);
    // A new archive with no compression, so that the reader meets only what was counted.
    const repacked = zipSync(Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)])), { level: 0 });
    const sheets = await readWorkbook(new Uint8Array(repacked).buffer);
    const paths = sheetPaths(parts);
    return sheets.map(({ sheet, data }) => {
      const rows = data.map((row) => row.map(cellText));
      fillMerged(rows, parts.get(paths.get(sheet) ?? "") ?? "");
      return {
        sheet: sheets.length > 1 ? sheet : undefined,
        rows: rows
          .map((cells, index) => ({ line: index + 1, cells }))
          .filter(({ cells }) => cells.some((cell) => cell.trim() !== "")),
      };
    });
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
