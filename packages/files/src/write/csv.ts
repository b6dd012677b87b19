import type { Language, Report, TableCell } from "@kostka/base";
import Papa from "papaparse";
import { SIGNATURE } from "./signature.ts";

function cellText(cell: TableCell, language: Language): string {
  // A shift such as +10 or −0.5 comes as text, for the sake of its sign.
  if (typeof cell === "string" && /^[+−]\d+([.,]\d+)?$/.test(cell)) return cell.replace("+", "").replace("−", "-");
  // A spreadsheet would run such text as a formula.
  if (typeof cell === "string") return /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  const isPercent = typeof cell !== "number";
  const value = Number((isPercent ? cell.probability * 100 : cell).toPrecision(12));
  // Spreadsheets read 3E-9, but not as a percentage.
  const written = !isPercent ? String(value) : value > 0 && value < 1e-6 ? (value / 100).toExponential(5) : `${value}%`;
  return language === "cs" ? written.toUpperCase().replace(".", ",") : written.toUpperCase();
}

/** Czech Excel wants semicolons and decimal commas, and any Excel needs the byte-order mark to see UTF-8. */
function toCsv(rows: readonly (readonly TableCell[])[], language: Language): string {
  const cells = rows.map((row) => row.map((cell) => cellText(cell, language)));
  return `\ufeff${Papa.unparse(cells, { delimiter: language === "cs" ? ";" : ",", quotes: (cell) => /[;,\t]/.test(cell) && !/^-?\d+,\d/.test(cell) })}\r\n`;
}

/** The first table starts at the first cell. Further tables and the notes follow, each after an empty row. */
export function reportCsv({ title: heading, tables, summary, notes, language }: Report): string {
  const blocks = tables.flatMap(({ title, columns, rows }, index) => [
    ...(index === 0 ? [] : [[], [title]]),
    columns,
    ...rows,
  ]);
  const remarks = [heading, ...summary, ...notes, SIGNATURE[language]].map((remark) => [remark]);
  return toCsv([...blocks, [], ...remarks], language);
}
