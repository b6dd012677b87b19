// Finds a table among title rows, other tables and other sheets.
import { type Text, text } from "@kostka/dice";
import { isBlank, toNumber } from "@kostka/rules";
import { fileError } from "../file.ts";
import { checkSize, type Grid, type GridRow } from "./grid.ts";
import { isTotalLabel, obstacleColumn, partyTableColumn } from "./headers.ts";

export type Part = "party" | "obstacles";

export interface FoundTable {
  /** The file's name, with the sheet's if there are several. */
  readonly file: string;
  readonly header: GridRow;
  readonly body: readonly GridRow[];
  readonly warnings: readonly Text[];
}

export const isEmpty = (cell: string | undefined): boolean => isBlank(cell) || /^[-–—]$/.test(cell?.trim() ?? "");
const filled = ({ cells }: GridRow): number => cells.filter((cell) => !isBlank(cell)).length;

function partHeadedBy(row: GridRow): Part | undefined {
  const columns = row.cells.map(obstacleColumn);
  if (columns.includes("name") && columns.includes("check")) return "obstacles";
  return filled(row) > 1 && row.cells.some((cell) => partyTableColumn(cell) === "name") ? "party" : undefined;
}

/** The line under a Markdown table's header. */
const isRule = ({ cells }: GridRow): boolean => cells.every((cell) => /^[-:\s]*$/.test(cell));

function bodyUnder(header: GridRow, rest: readonly GridRow[], part: Part): GridRow[] {
  // One sheet may hold the party and then the obstacles, perhaps with a title between them.
  const end = rest.findIndex(
    (row) => (partHeadedBy(row) ?? part) !== part && row.cells.every((cell) => toNumber(cell) === undefined),
  );
  const hasTitle = end > 1 && filled(rest[end - 1]) === 1 && rest[end - 1].line > rest[end - 2].line + 1;
  const headerText = header.cells.join().trim();
  return rest
    .slice(0, end < 0 ? undefined : hasTitle ? end - 1 : end)
    .filter((row) => !isRule(row) && row.cells.join().trim() !== headerText);
}

function checkNoStrayCell(header: GridRow, body: readonly GridRow[], file: string): void {
  for (const { line, cells } of body) {
    const stray = cells.slice(header.cells.length).find((cell) => !isEmpty(cell));
    if (stray === undefined) continue;
    throw fileError(
      "extra-cell",
      { file, line },
      `This row has more cells than the header: "${stray}" has no column. A value that holds the delimiter needs quotes.`,
      `Tento řádek má víc buněk než záhlaví: „${stray}“ nemá sloupec. Hodnota, která obsahuje oddělovač, musí být v uvozovkách.`,
    );
  }
}

/** Of several ways to read the file, the one with the widest header wins. */
export function findTable(grids: readonly Grid[], part: Part, fileName: string): FoundTable | undefined {
  const candidates = grids.flatMap((grid) => {
    checkSize(grid.rows, fileName);
    const start = grid.rows.findIndex((row) => partHeadedBy(row) === part);
    return start < 0 ? [] : [{ ...grid, header: grid.rows[start], rest: grid.rows.slice(start + 1) }];
  });
  const [best, ...others] = candidates.sort((a, b) => filled(b.header) - filled(a.header));
  if (!best) return undefined;
  if (best.error) throw best.error;
  const { header, sheet } = best;
  const file = sheet === undefined ? fileName : `${fileName} [${sheet}]`;
  const rows = bodyUnder(header, best.rest, part);
  checkNoStrayCell(header, rows, file);

  const nameColumn = header.cells.findIndex(
    (cell) => (part === "party" ? partyTableColumn : obstacleColumn)(cell) === "name",
  );
  const body = rows.slice(0, rows.findLastIndex(({ cells }) => !isTotalLabel(cells[nameColumn] ?? "")) + 1);
  const warnings = rows
    .slice(body.length)
    .map(({ line }) =>
      text(
        `${file}, line ${line}: a row of totals was left out.`,
        `${file}, řádek ${line}: souhrnný řádek se vynechal.`,
      ),
    );
  const unread = others.flatMap((other) => other.sheet ?? []).join(", ");
  if (unread) {
    warnings.push(
      text(
        `${fileName}: the sheet ${sheet} was read, and not the similar table on: ${unread}.`,
        `${fileName}: načetl se list ${sheet}, a ne podobná tabulka na listu: ${unread}.`,
      ),
    );
  }
  return { file, header, body, warnings };
}
