import { type Text, text } from "@kostka/dice";
import { distanceBetween, isBlank, looseKey, nearest, statName, toNumber } from "@kostka/rules";
import { fileError, type Loaded, type UserFile } from "../file.ts";
import { type Grid, type GridRow, gridsOf } from "./grid.ts";
import { cleanHeader, OBSTACLE_HEADERS, obstacleColumn, partyColumn } from "./headers.ts";

/** A table's rows, shaped like the entries of an adventure file. */
export type Entries = Loaded<Record<string, unknown>[]>;

interface Found {
  readonly header: GridRow;
  readonly body: readonly GridRow[];
}

const MOST_COLUMNS = 1000;
const isEmpty = (cell: string | undefined): boolean => isBlank(cell) || /^[-–—]$/.test(cell?.trim() ?? "");
const filled = ({ cells }: GridRow): number => cells.filter((cell) => !isBlank(cell)).length;

const isObstacleHeader = ({ cells }: GridRow): boolean =>
  ["name", "check"].every((key) => cells.some((cell) => obstacleColumn(cell) === key));

/** "Character" heads the names in a table, but is a key of its own in an adventure file. */
const columnInParty = (header: string): ReturnType<typeof partyColumn> =>
  looseKey(header) === "character" ? "name" : partyColumn(header);

function isPartyHeader(row: GridRow): boolean {
  return filled(row) > 1 && row.cells.some((cell) => columnInParty(cell) === "name") && !isObstacleHeader(row);
}

/** Skips title rows. Of several ways to read the file, the one with the widest header wins. */
function findTable(grids: readonly Grid[], isHeader: (row: GridRow) => boolean, file: string): Found | undefined {
  const candidates = grids.flatMap(({ rows, error }) => {
    const start = rows.findIndex(isHeader);
    return start < 0 ? [] : [{ header: rows[start], rest: rows.slice(start + 1), error }];
  });
  const [best] = candidates.sort((a, b) => filled(b.header) - filled(a.header));
  if (!best) return undefined;
  if (best.error) throw best.error;
  const { header, rest } = best;
  if (header.cells.length > MOST_COLUMNS) {
    throw fileError(
      "size-limit",
      { file, line: header.line },
      `The limit is ${MOST_COLUMNS} columns.`,
      `Tabulka smí mít nejvýše ${MOST_COLUMNS} sloupců.`,
    );
  }
  // One sheet may hold the party and then the obstacles.
  const end = rest.findIndex(
    (row) =>
      !isHeader(row) &&
      (isObstacleHeader(row) || isPartyHeader(row)) &&
      row.cells.every((cell) => toNumber(cell) === undefined),
  );
  const body = rest
    .slice(0, end < 0 ? undefined : end)
    .filter(({ cells }) => cells.join().trim() !== header.cells.join().trim());
  for (const { line, cells } of body) {
    const stray = cells.find((cell, column) => !isEmpty(cell) && column >= header.cells.length);
    if (stray === undefined) continue;
    throw fileError(
      "extra-cell",
      { file, line },
      `This row has more cells than the header: "${stray}" has no column. A value that holds the delimiter needs quotes.`,
      `Tento řádek má víc buněk než záhlaví: „${stray}“ nemá sloupec. Hodnota, která obsahuje oddělovač, musí být v uvozovkách.`,
    );
  }
  return { header, body };
}

/** `keys` gives each column's key in an entry; a column with none is left out. */
function entriesOf(
  { header, body }: Found,
  keys: readonly (string | undefined)[],
  file: string,
  warnings: Text[],
): Entries {
  const folded = keys.map((key) => (key === undefined || key === "note" ? undefined : looseKey(key)));
  const repeated = folded.findIndex((key, column) => key !== undefined && folded.indexOf(key) < column);
  if (repeated >= 0) {
    const [first, second] = [folded.indexOf(folded[repeated]), repeated].map((column) => header.cells[column]);
    throw fileError(
      "repeated-name",
      { file, line: header.line },
      `The columns "${first}" and "${second}" are the same thing. Keep one.`,
      `Sloupce „${first}“ a „${second}“ jsou totéž. Nechte jen jeden.`,
    );
  }
  const content = body.map(({ cells }) => {
    const entry = new Map<string, string>();
    keys.forEach((key, column) => {
      if (key !== undefined && !isEmpty(cells[column]))
        entry.set(key, [entry.get(key), cells[column].trim()].filter(Boolean).join("; "));
    });
    return Object.fromEntries(entry);
  });
  return {
    content,
    warnings,
    locator: ([row]) => ({ file, line: typeof row === "number" ? body[row]?.line : header.line }),
  };
}

function partyEntries(table: Found, file: string): Entries {
  const keys = table.header.cells.map((cell, column) => {
    const header = cleanHeader(cell);
    const known = columnInParty(header);
    const values = table.body.map(({ cells }) => cells[column]).filter((value) => !isEmpty(value));
    const hasNumbers = values.some((value) => toNumber(value) !== undefined);
    if (known) return known;
    if (header === "") return undefined;
    const isAttribute = statName("hlidka", header).isAttribute || statName("drdplus", header).isAttribute;
    return isAttribute || hasNumbers || values.length === 0 ? header : "note";
  });
  return entriesOf(table, keys, file, []);
}

function obstacleEntries(table: Found, file: string): Entries {
  const warnings: Text[] = [];
  const keys = table.header.cells.map((cell, column) => {
    const header = cleanHeader(cell);
    const known = obstacleColumn(header);
    if (known || header === "" || table.body.every(({ cells }) => isEmpty(cells[column]))) return known;
    const guess = nearest(header, OBSTACLE_HEADERS) ?? "";
    if (header.length > 3 && distanceBetween(header, guess) <= (header.length > 6 ? 2 : 1)) {
      throw fileError(
        "unknown-key",
        { file, line: table.header.line },
        `Unknown column "${header}". Did you mean "${guess}"?`,
        `Neznámý sloupec „${header}“. Nemá to být „${guess}“?`,
      );
    }
    if (table.body.some(({ cells }) => toNumber(cells[column]) !== undefined)) {
      warnings.push(
        text(
          `${file}: the column "${header}" was read as notes.`,
          `${file}: sloupec „${header}“ se čte jako poznámky.`,
        ),
      );
    }
    return "note";
  });
  const entries = entriesOf(table, keys, file, warnings);
  const content = entries.content.map(({ fall, damage, ...rest }) =>
    fall === undefined && damage === undefined ? rest : { ...rest, onFailure: { fall, damage } },
  );
  return { ...entries, content };
}

export type Part = "party" | "obstacles";

/** Finds the party or the obstacles in a CSV, TSV or XLSX file. */
export async function findEntries(file: UserFile, part: Part): Promise<Entries | undefined> {
  const table = findTable(await gridsOf(file), part === "party" ? isPartyHeader : isObstacleHeader, file.name);
  return table && (part === "party" ? partyEntries : obstacleEntries)(table, file.name);
}

const NO_HEADER = {
  party: text(
    "No header row was found. A party needs a column called name, jméno or postava, and one for each attribute and skill.",
    "Nenašlo se záhlaví. Družina potřebuje sloupec jméno, postava nebo name a sloupec pro každý atribut a dovednost.",
  ),
  obstacles: text(
    "No header row was found. Obstacles need the columns name (název, překážka) and check (hod).",
    "Nenašlo se záhlaví. Překážky potřebují sloupce název (překážka, name) a hod (check).",
  ),
};

export async function readEntries(file: UserFile, part: Part): Promise<Entries> {
  const entries = await findEntries(file, part);
  if (entries) return entries;
  throw fileError("no-header", { file: file.name }, NO_HEADER[part].en, NO_HEADER[part].cs);
}
