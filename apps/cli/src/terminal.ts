import type { Language } from "@kostka/base";
import { abridged, formatCell, type Report, remember, type Table, type TableCell } from "@kostka/base";
import { printable } from "./errors.ts";

/** Pads cells into columns. The table libraries take seconds over a sheet of 100,000 cells. */
export function columns(
  rows: readonly (readonly string[])[],
  isRightAligned: (column: number) => boolean = () => false,
): string {
  const widths: number[] = [];
  for (const row of rows)
    for (let column = 0; column < row.length; column++)
      widths[column] = Math.max(widths[column] ?? 0, row[column].length);
  const isRight = widths.map((_, column) => isRightAligned(column));
  const pad = (cell: string, column: number): string =>
    isRight[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd()).join("\n");
}

const WIDTH = 100;

/** Breaks a paragraph at its spaces. The lines after the first stand `hanging` further in. */
export function wrapped(paragraph: string, indent = "", hanging = ""): string {
  const line = new RegExp(`[^ ].{0,${WIDTH - indent.length - hanging.length - 1}}(?= |$)|[^ ]+`, "gs");
  return indent + (paragraph.match(line) ?? []).join(`\n${indent}${hanging}`);
}

export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return printable(blocks.filter(Boolean).join("\n\n"));
}

/** A large sheet shows the same few numbers over and over, and formatting is most of the time that it takes. */
function cellFormatter(language: Language): (cell: TableCell) => string {
  const [chances, numbers] = [new Map<number, string>(), new Map<number, string>()];
  const formatted = (known: Map<number, string>, key: number, cell: TableCell): string =>
    known.get(key) ?? remember(known, key, () => formatCell(cell, language));
  return (cell) => {
    if (typeof cell === "string") return cell;
    if (typeof cell === "number") return formatted(numbers, cell, cell);
    if ("words" in cell) return cell.words;
    if (cell.certain || !cell.possible) return formatted(chances, cell.certain ? Infinity : -Infinity, cell);
    return formatted(chances, cell.probability, cell);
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
