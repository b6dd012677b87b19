import { text } from "@kostka/dice";
import type { Report, Table, TableCell } from "@kostka/rules";
import writeWorkbook, { type Cell, type Sheet } from "write-excel-file/universal";

/** Typed cells: a string is stored as text, so it is never a formula. */
function cellOf(cell: TableCell): Cell {
  if (typeof cell === "string") return { type: String, value: cell };
  if (typeof cell === "number") return { type: Number, value: cell, format: Number.isInteger(cell) ? "0" : "0.00" };
  const { probability, possible, certain } = cell;
  const isRare = possible && probability < 0.001;
  return {
    type: Number,
    value: probability,
    format: isRare ? "0.0E+00" : !certain && probability > 0.999 ? "0.000000%" : "0.0%",
  };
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

function sheetOf({ columns, rows }: Table, sheet: string): Sheet<Blob> {
  const widthOf = (column: number): number =>
    rows.reduce(
      (most, row) => Math.max(most, typeof row[column] === "string" ? row[column].length : 0),
      columns[column].length,
    );
  return {
    sheet,
    data: [
      columns.map((value) => ({ type: String, value, fontWeight: "bold" })),
      ...rows.map((row) => row.map(cellOf)),
    ],
    columns: columns.map((_, column) => ({ width: Math.min(60, Math.max(10, widthOf(column) + 2)) })),
    stickyRowsCount: 1,
  };
}

export async function reportXlsx({ title, tables, summary, notes, language }: Report): Promise<Uint8Array> {
  const remarks: Table = {
    title: text("Notes", "Poznámky")[language],
    columns: [title],
    rows: [...summary, ...notes].map((note) => [note]),
  };
  const all = [...tables, remarks];
  const blob = await writeWorkbook(sheetNames(all).map((name, index) => sheetOf(all[index], name))).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
