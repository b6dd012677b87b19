import type { Language } from "@kostka/base";
import { abridged, formatCell, type Report, type Table, type TableCell } from "@kostka/base";
import { printable } from "./errors.ts";

/** Pads cells into columns. The table libraries take seconds over a sheet of 100,000 cells. */
export function columns(
  rows: readonly (readonly string[])[],
  isRightAligned: (column: number) => boolean = () => false,
): string {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach(({ length }, column) => {
      widths[column] = Math.max(widths[column] ?? 0, length);
    });
  const pad = (cell: string, column: number): string =>
    isRightAligned(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}

export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return printable(blocks.filter(Boolean).join("\n\n"));
}

/** A large sheet shows the same few chances over and over, and formatting is most of the time that it takes. */
function cellFormatter(language: Language): (cell: TableCell) => string {
  const known = new Map<number, string>();
  return (cell) => {
    if (typeof cell !== "object" || cell.certain || !cell.possible) return formatCell(cell, language);
    const words = known.get(cell.probability) ?? formatCell(cell, language);
    known.set(cell.probability, words);
    return words;
  };
}

function tableText({ title, columns: head, rows }: Table, language: Language): string {
  const isNumeric = head.map((_, column) => rows.some((row) => typeof row[column] !== "string"));
  const format = cellFormatter(language);
  const body = columns([head, ...rows.map((row) => row.map(format))], (column) => isNumeric[column]);
  return title ? `${title}\n${body}` : body;
}

export function reportText({ title, language, summary, tables, notes }: Report): string {
  return paragraphs(
    [title, ...summary].join("\n"),
    ...tables.map((table) => tableText(abridged(table, language), language)),
    notes.join("\n"),
  );
}
