import { type Report, type Table, type TableCell, text } from "@kostka/base";
import type { Cell, WriteSheet } from "hucre";
import { writeXlsx } from "hucre/xlsx";
import { SIGNATURE } from "./signature.ts";

function formatOf(cell: Exclude<TableCell, string>): string {
  if (typeof cell === "number") return Number.isInteger(cell) ? "0" : "0.00";
  const { probability, possible, certain } = cell;
  if ("interval" in cell) return "0.000%";
  if (possible && probability < 0.001) return "0.0E+00";
  return !certain && probability > 0.999 ? "0.000000%" : "0.0%";
}

/** Excel refuses a workbook whose sheet names repeat, pass 31 characters or hold certain signs. */
function sheetNames(tables: readonly Table[]): string[] {
  const shorten = (title: string, length: number): string =>
    title
      .replace(/[[\]:*?/\\'\s]+/g, " ")
      .slice(0, length)
      .trim();
  const names = tables.map(({ title }) => shorten(title, 31));
  return names.map((name, index) =>
    name && names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === index
      ? name
      : `${shorten(name, 26)} (${index + 1})`.trim(),
  );
}

function sheetOf({ columns, rows }: Table, name: string): WriteSheet {
  const widthOf = (column: number): number =>
    rows.reduce(
      (most, row) => Math.max(most, typeof row[column] === "string" ? row[column].length : 0),
      columns[column].length,
    );
  const cells = new Map<string, Partial<Cell>>(
    columns.map((_, column) => [`0,${column}`, { style: { font: { bold: true } } }]),
  );
  rows.forEach((row, index) => {
    row.forEach((cell, column) => {
      if (typeof cell !== "string") cells.set(`${index + 1},${column}`, { style: { numFmt: formatOf(cell) } });
    });
  });
  return {
    name,
    // A string is stored as text, so it is never a formula.
    rows: [[...columns], ...rows.map((row) => row.map((cell) => (typeof cell === "object" ? cell.probability : cell)))],
    cells,
    columns: columns.map((_, column) => ({ width: Math.min(60, Math.max(10, widthOf(column) + 2)) })),
    freezePane: { rows: 1 },
  };
}

export async function reportXlsx({ title, tables, summary, notes, language }: Report): Promise<Uint8Array> {
  const remarks: Table = {
    title: text("Notes", "Poznámky")[language],
    columns: [title],
    rows: [...summary, ...notes, SIGNATURE[language]].map((note) => [note]),
  };
  const all = [...tables, remarks];
  return writeXlsx({ sheets: sheetNames(all).map((name, index) => sheetOf(all[index], name)) });
}
