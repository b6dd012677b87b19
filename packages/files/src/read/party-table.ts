import type { Text } from "@kostka/dice";
import {
  baseOf,
  headerName,
  holdModifiers,
  looseKey,
  memberField,
  numbered,
  saysModifier,
  wordsOf,
} from "@kostka/rules";
import {
  atLine,
  cellAt,
  type Entries,
  isUnfilled,
  isUnticked,
  locatorOf,
  looksLikeRule,
  unnamedColumns,
  valuesIn,
} from "./entries.ts";
import type { FoundTable } from "./find-table.ts";
import type { GridRow } from "./grid.ts";
import { cleanHeader, isTotalLabel } from "./headers.ts";
import { isEmpty } from "./layout.ts";

/** The characters' rows, without totals, headings and a template's spare rows. */
function membersOf({ file, header, body }: FoundTable, warnings: Text[]): GridRow[] {
  const ranks = header.cells.map((cell) =>
    memberField(cell)?.field === "name" ? (memberField(cell)?.rank ?? 0) : Infinity,
  );
  const nameColumn = ranks.indexOf(Math.min(...ranks));
  const rows = body.filter((row) => cellAt(row, nameColumn) !== "" || !isUnfilled(row));
  const labelOf = (row: GridRow): string =>
    cellAt(row, nameColumn) || (row.cells.find((cell) => cell.trim()) ?? "").trim();
  const isAlone = ({ cells }: GridRow): boolean =>
    cells.filter((cell) => !isEmpty(cell) && !isUnticked(cell)).length <= 1;
  const lastMember = rows.findLastIndex((row) => !isTotalLabel(labelOf(row)) && !isAlone(row));
  if (lastMember < 0) return rows;
  return rows.filter((row, index) => {
    const label = labelOf(row);
    // Among the characters, "Suma" may be a name.
    if (isTotalLabel(label) && (index > lastMember || wordsOf(label).length > 1)) {
      warnings.push(
        atLine(file, row.line, `a row of totals was left out (${label}).`, `souhrnný řádek se vynechal (${label}).`),
      );
      return false;
    }
    // A lone number is no heading: its character lacks a name.
    if (!isAlone(row) || (cellAt(row, nameColumn) === "" && looksLikeRule(label))) return true;
    warnings.push(
      atLine(
        file,
        row.line,
        `"${label}" has no values, so it was left out.`,
        `„${label}“ nemá žádné hodnoty, proto se řádek vynechal.`,
      ),
    );
    return false;
  });
}

/** Each column's key in a member. Under a header that fits a base and a modifier alike, the whole column decides. */
function keysOf(headers: readonly string[], rows: readonly GridRow[]): string[] {
  const keys = headers.map((header, column) => {
    if (header === "") return "";
    const [own, before] = [header, headers[column - 1] ?? ""].map((it) => headerName("hlidka", it));
    const words = wordsOf(header);
    // In an adventure file, "character" is a key of its own.
    if (looseKey(header) === "character") return "Character name";
    if (before.isAttribute && words.length === 1 && saysModifier(words[0])) return before.name;
    if (own.holds !== "either") return header;
    return holdModifiers(valuesIn(rows, column)) ? own.name : baseOf(own.name);
  });
  return numbered(keys).map((key, column) => keys[column] && key);
}

export function partyEntries(table: FoundTable): Entries {
  const warnings = [...table.warnings];
  const rows = membersOf(table, warnings);
  const keys = keysOf(table.header.cells.map(cleanHeader), rows);
  const columnOf = (key: string): number =>
    keys.includes(key) ? keys.indexOf(key) : keys.findIndex((other) => memberField(other)?.field === key);
  return {
    content: rows.map((row) =>
      Object.fromEntries(keys.flatMap((key, column) => (key ? [[key, cellAt(row, column)]] : []))),
    ),
    warnings: [...warnings, ...unnamedColumns(table, rows)],
    locator: locatorOf(table, rows, columnOf),
  };
}
