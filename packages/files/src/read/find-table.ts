// Finds a table among title rows, other tables and other sheets.
import { anyOf, type Text, text, wordsOf } from "@kostka/base";
import { fileError } from "../file.ts";
import { checkSize, type Grid } from "./grid.ts";
import { filled, isEmpty, type Layout, layoutIn, type Part } from "./layout.ts";

export interface FoundTable extends Layout {
  /** The file's name, with the sheet's if there are several. */
  readonly file: string;
  readonly warnings: readonly Text[];
}

function checkNoStrayCell({ header, body }: Layout, file: string): void {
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

function hiddenRows({ rows }: Grid, { header, body, columnLines }: Layout, file: string): Text[] {
  const last = columnLines?.at(-1) ?? body.at(-1)?.line ?? header.line;
  const next = rows.find(({ line, isHidden }) => line > last && !isHidden)?.line ?? Infinity;
  const lines = rows.flatMap(({ line, isHidden }) => (isHidden && line > header.line && line < next ? [line] : []));
  const list = lines.length > 20 ? `${lines.slice(0, 20).join(", ")}, …` : lines.join(", ");
  if (list === "") return [];
  return [text(`${file}: hidden rows were left out: ${list}.`, `${file}: skryté řádky se vynechaly: ${list}.`)];
}

/** A hidden column often holds a formula's result that the checks need, so it is read. */
function hiddenColumns({ rows, hiddenColumns: positions = [] }: Grid, { header }: Layout, file: string): Text[] {
  const cells = rows.find(({ line }) => line === header.line)?.cells ?? [];
  const list = positions.flatMap((it) => (header.cells.includes(cells[it]) && cells[it]) || []).join(", ");
  if (list === "") return [];
  return [text(`${file}: hidden columns count too: ${list}.`, `${file}: počítají se i skryté sloupce: ${list}.`)];
}

const NAMES_PART = {
  party: anyOf("družina postavy hrdinové hráči party characters heroes players"),
  obstacles: anyOf("překážky obstacles"),
};

const sheetsOf = (candidates: readonly { grid: Grid }[]): string =>
  candidates.flatMap(({ grid }) => grid.sheet ?? []).join(", ");

/** Of several ways to read the file, a sheet named for the table wins, then the header that fits best, then the widest. */
export function findTable(grids: readonly Grid[], part: Part, fileName: string): FoundTable | undefined {
  const candidates = grids
    .flatMap((grid) => {
      const layout = layoutIn(
        grid.rows.filter(({ isHidden }) => !isHidden),
        part,
      );
      const isNamed = wordsOf(grid.sheet ?? "").some(NAMES_PART[part]) && (part !== "party" || layout?.fit !== 0);
      return layout ? [{ grid, layout, isNamed }] : [];
    })
    .sort(
      (a, b) =>
        Number(b.isNamed) - Number(a.isNamed) ||
        b.layout.fit - a.layout.fit ||
        filled(b.layout.header) - filled(a.layout.header),
    );
  const [best, ...others] = candidates.filter(({ grid }) => !grid.isHidden);
  const hidden = sheetsOf(candidates.filter(({ grid }) => grid.isHidden));
  if (!best) {
    // The table may lie in the part that was too big to look at.
    for (const { rows } of grids.filter(({ sheet }) => sheet === undefined)) checkSize(rows, fileName);
    if (!hidden) return undefined;
    throw fileError(
      "hidden-sheet",
      { file: fileName },
      `The table is only on a hidden sheet (${hidden}). Show the sheet, and save again.`,
      `Tabulka je jen na skrytém listu (${hidden}). Zobrazte ho a soubor znovu uložte.`,
    );
  }
  const { grid, layout } = best;
  checkSize(grid.rows, fileName);
  if (grid.error) throw grid.error;
  const file = grid.sheet === undefined ? fileName : `${fileName} [${grid.sheet}]`;
  checkNoStrayCell(layout, file);
  const warnings = [...hiddenRows(grid, layout, file), ...hiddenColumns(grid, layout, file)];
  if (layout.nextAt !== undefined) {
    warnings.push(
      text(
        `${file}: a second table of this kind, from line ${layout.nextAt}, was left out. Join it to the first.`,
        `${file}: na řádku ${layout.nextAt} začíná druhá taková tabulka a ta se vynechala. Připojte ji k první.`,
      ),
    );
  }
  const unread = sheetsOf(others.filter((other) => other.layout.fit > 0 || layout.fit === 0));
  if (unread) {
    warnings.push(
      text(
        `${fileName}: the sheet ${grid.sheet} was read, and not the similar table on: ${unread}.`,
        `${fileName}: načetl se list ${grid.sheet}; podobné tabulky na dalších listech se vynechaly: ${unread}.`,
      ),
    );
  }
  if (hidden) {
    warnings.push(
      text(
        `${fileName}: hidden sheets were left out: ${hidden}.`,
        `${fileName}: skryté listy se vynechaly: ${hidden}.`,
      ),
    );
  }
  return { ...layout, file, warnings };
}
