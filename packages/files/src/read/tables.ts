import { type Text, text } from "@kostka/dice";
import { distanceBetween, looseKey, nearest, statName, toNumber } from "@kostka/rules";
import { fileError, type Loaded, type UserFile } from "../file.ts";
import { type FoundTable, findTable, isEmpty, type Part } from "./find-table.ts";
import { gridsOf } from "./grid.ts";
import { cleanHeader, OBSTACLE_HEADERS, obstacleColumn, partyTableColumn } from "./headers.ts";

/** A table's rows, shaped like the entries of an adventure file. */
export type Entries = Loaded<Record<string, unknown>[]>;

/** Such as #DIV/0!, #N/A or #HODNOTA!. */
const isSpreadsheetError = (cell: string): boolean => /^#(N\/A|NENÍ_K_DISPOZICI|[\p{Lu}_/0]+[!?])$/u.test(cell.trim());

const valuesIn = ({ body }: FoundTable, column: number): string[] =>
  body.map(({ cells }) => cells[column]).filter((cell) => !isEmpty(cell));

const hasNumbers = (values: readonly string[]): boolean =>
  values.some((value) => toNumber(value) !== undefined || isSpreadsheetError(value));

function checkNoErrorCell({ file, header, body }: FoundTable, column: number): void {
  const row = body.find(({ cells }) => isSpreadsheetError(cells[column] ?? ""));
  if (!row) return;
  const [name, error] = [header, row].map(({ cells }) => cells[column].trim());
  throw fileError(
    "error-cell",
    { file, line: row.line },
    `The formula in the column "${name}" has no result (${error}). Mend it in the spreadsheet and save again.`,
    `Vzorec ve sloupci „${name}“ nemá výsledek (${error}). Opravte ho v tabulce a soubor znovu uložte.`,
  );
}

/** The first column may well number the rows. Numbers anywhere else were probably meant to count. */
function unnamedColumns(table: FoundTable): Text[] {
  const { file, header } = table;
  return header.cells.flatMap((cell, column) =>
    column > 0 && cleanHeader(cell) === "" && hasNumbers(valuesIn(table, column))
      ? text(
          `${file}, line ${header.line}: column ${column + 1} has numbers but no header, so it was left out.`,
          `${file}, řádek ${header.line}: ${column + 1}. sloupec má čísla, ale nemá záhlaví, proto se vynechal.`,
        )
      : [],
  );
}

/** `keys` gives each column's key in an entry; a column with none is left out. */
function entriesOf(table: FoundTable, keys: readonly (string | undefined)[], warnings: Text[] = []): Entries {
  const { file, header, body } = table;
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
  for (const [column, key] of folded.entries()) if (key !== undefined) checkNoErrorCell(table, column);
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
    warnings: [...table.warnings, ...unnamedColumns(table), ...warnings],
    locator: ([row]) => ({ file, line: typeof row === "number" ? body[row]?.line : header.line }),
  };
}

function partyEntries(table: FoundTable): Entries {
  const keys = table.header.cells.map((cell, column) => {
    const header = cleanHeader(cell);
    const known = partyTableColumn(header);
    if (known) return known;
    if (header === "") return undefined;
    const values = valuesIn(table, column);
    const isAttribute = statName("hlidka", header).isAttribute || statName("drdplus", header).isAttribute;
    return isAttribute || hasNumbers(values) || values.length === 0 ? header : "note";
  });
  return entriesOf(table, keys);
}

function obstacleEntries(table: FoundTable): Entries {
  const { file } = table;
  const warnings: Text[] = [];
  const keys = table.header.cells.map((cell, column) => {
    const header = cleanHeader(cell);
    const known = obstacleColumn(header);
    if (known || header === "" || valuesIn(table, column).length === 0) return known;
    const guess = nearest(header, OBSTACLE_HEADERS) ?? "";
    if (header.length > 3 && distanceBetween(header, guess) <= (header.length > 6 ? 2 : 1)) {
      throw fileError(
        "unknown-key",
        { file, line: table.header.line },
        `Unknown column "${header}". Did you mean "${guess}"?`,
        `Neznámý sloupec „${header}“. Nemá to být „${guess}“?`,
      );
    }
    if (hasNumbers(valuesIn(table, column))) {
      warnings.push(
        text(
          `${file}: the column "${header}" was read as notes.`,
          `${file}: sloupec „${header}“ se čte jako poznámky.`,
        ),
      );
    }
    return "note";
  });
  const entries = entriesOf(table, keys, warnings);
  const content = entries.content.map(({ fall, damage, ...rest }) =>
    fall === undefined && damage === undefined ? rest : { ...rest, onFailure: { fall, damage } },
  );
  return { ...entries, content };
}

/** Finds the party or the obstacles in a CSV, TSV or XLSX file. */
export async function findEntries(file: UserFile, part: Part): Promise<Entries | undefined> {
  const table = findTable(await gridsOf(file), part, file.name);
  return table && (part === "party" ? partyEntries : obstacleEntries)(table);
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
