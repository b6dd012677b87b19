// Where in a grid a table is: under a header row or two, or turned on its side.
import { anyOf, isBlank, toNumber, wordsOf } from "@kostka/base";
import type { GridRow } from "./grid.ts";
import { isNameHeader, isStatHeader, obstacleColumn } from "./headers.ts";

export type Part = "party" | "obstacles";

export interface Layout {
  readonly header: GridRow;
  readonly body: readonly GridRow[];
  /** Of a table turned on its side: the line of each column. */
  readonly columnLines?: readonly number[];
  /** Where another table of the same kind begins, further down. */
  readonly nextAt?: number;
  /** How many of the headers say that this is the table sought. */
  readonly fit: number;
}

export const isEmpty = (cell: string | undefined): boolean => isBlank(cell) || /^[-–—]$/.test(cell?.trim() ?? "");
export const filled = ({ cells }: GridRow): number => cells.filter((cell) => !isBlank(cell)).length;
const hasNoNumber = ({ cells }: GridRow): boolean => cells.every((cell) => toNumber(cell) === undefined);
const statsIn = (cells: readonly string[]): number => cells.filter(isStatHeader).length;

const isCheck = (cell: string): boolean => /\) *(vs|proti)\b|\bvs\.? +\d|2[kd]6[+⁺].*(~|vs)/i.test(cell);

function partHeadedBy(row: GridRow): Part | undefined {
  const columns = row.cells.flatMap((cell) => obstacleColumn(cell) ?? []);
  const has = (field: string): boolean => columns.some((column) => column.field === field);
  const isNamed = row.cells.some(isNameHeader);
  if ((!isNamed && !has("name")) || row.cells.some(isCheck)) return undefined;
  const hasPlainCheck = columns.some(({ field, isPlain }) => field === "check" && isPlain);
  const hasCheck = has("check") || ((has("skill") || has("attribute")) && has("x"));
  if (has("name") && (hasPlainCheck || (hasCheck && statsIn(row.cells) === 0))) return "obstacles";
  return isNamed && filled(row) > 1 ? "party" : undefined;
}

/** The line under a Markdown table's header. */
const isRule = ({ cells }: GridRow): boolean => cells.every((cell) => /^[-:\s]*$/.test(cell));

/** An obstacle's cell may well say "hrdina", so a party's header must name an attribute too. */
function headsOtherPart(row: GridRow, part: Part): boolean {
  if (!hasNoNumber(row) || (partHeadedBy(row) ?? part) === part) return false;
  return part === "party" || statsIn(row.cells) > 0;
}

/** One sheet may hold the party and then the obstacles, perhaps with a title between them. */
function untilOtherPart(rest: readonly GridRow[], part: Part): GridRow[] {
  const end = rest.findIndex((row) => headsOtherPart(row, part));
  const hasTitle = end > 1 && filled(rest[end - 1]) === 1 && rest[end - 1].line > rest[end - 2].line + 1;
  return rest.slice(0, end < 0 ? undefined : hasTitle ? end - 1 : end).filter((row) => !isRule(row));
}

const isGroupWord = anyOf("dovednosti atributy vlastnosti skills attributes");

/** `Obratnost` over `základ` and `oprava`. A group's title over the names of skills is no part of them. */
function joinedHeader(
  top: GridRow,
  under: GridRow | undefined,
  isName: (cell: string) => boolean,
): GridRow | undefined {
  const name = top.cells.findIndex(isName);
  if (!under || name < 0 || filled(under) < 2 || under.cells.some((cell) => /\d/.test(cell))) return undefined;
  if (!isBlank(under.cells[name]) && under.cells[name] !== top.cells[name]) return undefined;
  const cells = Array.from({ length: Math.max(top.cells.length, under.cells.length) }, (_, column) => {
    const [own = "", lower = ""] = [top.cells[column], under.cells[column]];
    if (isEmpty(lower) || lower === own) return own;
    const group = top.cells.slice(0, column + 1).findLast((cell) => !isBlank(cell)) ?? "";
    if (isStatHeader(`${group} ${lower}`)) return `${group} ${lower}`;
    const spansNext = isBlank(top.cells[column + 1]) && !isEmpty(under.cells[column + 1]);
    return isBlank(own) || spansNext || wordsOf(own).some(isGroupWord) ? lower : own;
  });
  return statsIn(cells) > 0 ? { line: top.line, cells } : undefined;
}

function underHeader(rows: readonly GridRow[], start: number, part: Part): Layout {
  const top = rows[start];
  const joined = part === "party" ? joinedHeader(top, rows[start + 1], isNameHeader) : undefined;
  const header = joined ?? top;
  const repeated = top.cells.join().trim();
  const rest = rows.slice(start + (joined ? 2 : 1));
  const body = untilOtherPart(rest, part).filter((row) => row.cells.join().trim() !== repeated);
  const last = body.at(-1)?.line ?? Infinity;
  const next = rest.slice(0, -1).find((row) => row.line > last && hasNoNumber(row) && partHeadedBy(row) === part);
  return { header, body, nextAt: next?.line, fit: part === "party" ? statsIn(header.cells) : 0 };
}

/** The names are in the first column, whatever stands over it. */
function withNameHeader(header: GridRow): GridRow {
  return header.cells.some(isNameHeader) ? header : { ...header, cells: header.cells.with(0, "Jméno") };
}

/** A character in each column, with the attributes down the side. */
function onItsSide(all: readonly GridRow[]): Layout | undefined {
  const first = all.findIndex((row) => filled(row) > 1 && isStatHeader(row.cells.find((cell) => !isBlank(cell)) ?? ""));
  if (first < 1) return undefined;
  const side = all[first].cells.findIndex((cell) => !isBlank(cell));
  const above = all.slice(0, first);
  const named = above.findIndex(({ cells }) => isNameHeader(cells[side] ?? ""));
  const start =
    named >= 0 ? named : above.findLastIndex((row) => hasNoNumber(row) && !isRule(row) && isBlank(row.cells[side]));
  const top = start >= 0 ? start : above.findLastIndex((row) => !isRule(row));
  if (top < 0) return undefined;
  const rows = untilOtherPart(all.slice(top), "party").filter((row) => row === all[top] || filled(row) > 1);
  const width = Math.max(...rows.map(({ cells }) => cells.findLastIndex((cell) => !isBlank(cell)) + 1));
  const [header, ...body] = Array.from({ length: width - side }, (_, column) => ({
    line: all[top].line,
    cells: rows.map(({ cells }) => cells[side + column] ?? ""),
  }));
  const fit = statsIn(header.cells);
  if (fit < (named >= 0 ? 1 : 2)) return undefined;
  return {
    header: withNameHeader(header),
    body: body.filter((row) => filled(row) > 0),
    columnLines: rows.map(({ line }) => line),
    fit,
  };
}

/** Where the two tables stand side by side, the columns of one of them. */
function ownColumns(rows: readonly GridRow[], part: Part): readonly GridRow[] {
  const header = rows.find((row) => partHeadedBy(row) !== undefined);
  if (!header || statsIn(header.cells) === 0) return rows;
  const sliced = (row: GridRow, from: number, to?: number): GridRow => ({ ...row, cells: row.cells.slice(from, to) });
  const starts = header.cells.flatMap((cell, at) =>
    isNameHeader(cell) || obstacleColumn(cell)?.field === "name" ? [at] : [],
  );
  for (const at of starts.slice(1, 5)) {
    const halves = [sliced(header, 0, at), sliced(header, at)];
    const [left, right] = halves.map((half) =>
      statsIn(half.cells) > 0 === (partHeadedBy(half) === "party") ? partHeadedBy(half) : undefined,
    );
    if (left && right && left !== right)
      return rows.map((row) => (left === part ? sliced(row, 0, at) : sliced(row, at))).filter((row) => filled(row) > 0);
  }
  return rows;
}

export function layoutIn(all: readonly GridRow[], part: Part): Layout | undefined {
  const rows = ownColumns(all, part);
  const starts = rows.flatMap((row, index) => (partHeadedBy(row) === part ? [index] : []));
  if (part === "obstacles") return starts.length > 0 ? underHeader(rows, starts[0], part) : undefined;
  // A title such as "Název; Noc na hradbách" may look like a header too.
  const start = starts.find((index) => statsIn(rows[index].cells) > 0) ?? starts.at(0);
  const upright = start === undefined ? undefined : underHeader(rows, start, part);
  if (upright && upright.fit > 0) return upright;
  const nameless = rows.findIndex(
    (row) => hasNoNumber(row) && statsIn(row.cells.slice(1)) > 1 && !isStatHeader(row.cells[0]),
  );
  const unnamed = nameless < 0 ? undefined : underHeader(rows, nameless, part);
  return onItsSide(rows) ?? (unnamed ? { ...unnamed, header: withNameHeader(unnamed.header) } : upright);
}
