import { abridged, cellFormatter, type Language, type Report, type Table } from "@kostka/base";
import { printable } from "./errors.ts";

const GAP = 2;
const SPACE = 32;

function widthsOf(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const row of rows)
    for (let column = 0; column < row.length; column++)
      widths[column] = Math.max(widths[column] ?? 0, row[column].length);
  return widths;
}

/** Pads cells into columns. The table libraries take seconds over a sheet of 100,000 cells. */
export function columns(
  rows: readonly (readonly string[])[],
  isRightAligned: (column: number) => boolean = () => false,
  widths: readonly number[] = widthsOf(rows),
): string {
  const isRight = widths.map((_, column) => isRightAligned(column));
  // The cells are copied into a line of spaces, since a padded string for each would cost more than all the rest.
  const line = new Uint16Array(widths.reduce((sum, width) => sum + GAP + width, 0));
  const bytes = Buffer.from(line.buffer);
  const lineOf = (row: readonly string[]): string => {
    line.fill(SPACE);
    let end = 0;
    for (let column = 0, left = GAP; column < row.length; left += widths[column++] + GAP) {
      const cell = row[column];
      end = isRight[column] ? left + widths[column] - cell.length : left;
      for (let index = 0; index < cell.length; index++) line[end++] = cell.charCodeAt(index);
    }
    return bytes.toString("utf16le", 0, 2 * end).trimEnd();
  };
  return rows.map(lineOf).join("\n");
}

const WIDTH = 100;
/** A heading is not broken into lines shorter than this. */
const NARROWEST_HEAD = 14;

const linesOf = (words: string, width: number): string[] =>
  words.match(new RegExp(`[^ ].{0,${width - 1}}(?= |$)|[^ ]+`, "gs")) ?? [];

/** Breaks a paragraph at its spaces. The lines after the first stand `hanging` further in. */
export function wrapped(paragraph: string, indent = "", hanging = ""): string {
  return indent + linesOf(paragraph, WIDTH - indent.length - hanging.length).join(`\n${indent}${hanging}`);
}

export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return printable(blocks.filter(Boolean).join("\n\n"));
}

/** In a table that is too wide, a heading that is longer than its cells takes several lines. */
function headRows(head: readonly string[], widths: readonly number[]): (readonly string[])[] {
  if (head.reduce((sum, { length }, column) => sum + GAP + Math.max(length, widths[column]), 0) <= WIDTH) return [head];
  const broken = head.map((words, column) => linesOf(words, Math.max(NARROWEST_HEAD, widths[column])));
  const height = Math.max(...broken.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) => broken.map((lines) => lines.at(row - height) ?? ""));
}

function tableText({ title, columns: head, rows }: Table, language: Language): string {
  const isNumeric = head.map((_, column) => rows.some((row) => typeof row[column] !== "string"));
  const format = cellFormatter(language);
  const cells = rows.map((row) => row.map(format));
  const ofCells = widthsOf([head.map(() => ""), ...cells]);
  const heads = headRows(head, ofCells);
  const ofHeads = widthsOf(heads);
  const widths = ofCells.map((width, column) => Math.max(width, ofHeads[column] ?? 0));
  const body = columns([...heads, ...cells], (column) => isNumeric[column], widths);
  return title ? `${title}\n${body}` : body;
}

export function reportText({ title, language, summary, tables, notes }: Report): string {
  return paragraphs(
    [title, ...summary].join("\n"),
    ...tables.map((table) => tableText(abridged(table, language), language)),
    notes.join("\n"),
  );
}
