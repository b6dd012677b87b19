// What the party's and the obstacles' tables share on their way to entries.
import { type Text, text, toFlag, toNumber } from "@kostka/base";
import type { Loaded, Locator } from "../file.ts";
import type { FoundTable } from "./find-table.ts";
import type { GridRow } from "./grid.ts";
import { cleanHeader } from "./headers.ts";
import { isEmpty } from "./layout.ts";

/** A table's rows, shaped like the entries of an adventure file. */
export type Entries = Loaded<Record<string, unknown>[]>;

export const cellAt = ({ cells }: GridRow, column: number): string =>
  isEmpty(cells[column]) ? "" : cells[column].trim();

export const valuesIn = (body: readonly GridRow[], column: number): string[] =>
  body.map((row) => cellAt(row, column)).filter(Boolean);

/** A number, dice or a check. */
export const looksLikeRule = (cell: string): boolean =>
  toNumber(cell) !== undefined || /(?<!\p{L})[\dx]*[kd]\d|\bvs\b|~|^\d+ *[-–] *\d+$/iu.test(cell);

export function atLine(file: string, line: number, en: string, cs: string): Text {
  return text(`${file}, line ${line}: ${en}`, `${file}, řádek ${line}: ${cs}`);
}

export const isUnticked = (cell: string): boolean => toFlag(cell) === false && toNumber(cell) === undefined;

/** A row of a template that nobody has filled in: unticked boxes, zeros, and perhaps its number. */
export function isUnfilled(row: GridRow): boolean {
  return row.cells.every(
    (cell, column) => isEmpty(cell) || toFlag(cell) === false || (column === 0 && /^\d+\.?$/.test(cell.trim())),
  );
}

/** The first column may well number the rows. A rule anywhere else was probably meant to count. */
export function unnamedColumns({ file, header }: FoundTable, body: readonly GridRow[]): Text[] {
  return header.cells.flatMap((cell, column) => {
    const row = column > 0 && cleanHeader(cell) === "" && body.find((it) => looksLikeRule(cellAt(it, column)));
    if (!row) return [];
    const value = cellAt(row, column);
    return atLine(
      file,
      row.line,
      `the column with "${value}" has no header, so it was left out.`,
      `sloupec s hodnotou „${value}“ nemá záhlaví, proto se vynechal.`,
    );
  });
}

/** `columnOf` finds the column that a key of an entry came from. */
export function locatorOf(
  { file, header, columnLines }: FoundTable,
  body: readonly GridRow[],
  columnOf: (key: string) => number | undefined,
): Locator {
  return ([row, ...keys]) => {
    const column = keys.map((key) => columnOf(String(key)) ?? -1).find((it) => it >= 0) ?? -1;
    const line = columnLines?.[column] ?? (typeof row === "number" ? body[row]?.line : header.line);
    return { file, line, field: cleanHeader(header.cells[column] ?? "") };
  };
}
