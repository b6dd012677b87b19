import { looseKey, numbered, type Text, wordsOf } from "@kostka/base";
import { GAME_WITH_BASES, headerName, memberField, saysModifier } from "@kostka/rules";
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
  const firstTotal = rows.findIndex((row) => isTotalLabel(labelOf(row)));
  // Max is a name, except under another total.
  const isTotal = (row: GridRow, index: number): boolean =>
    isTotalLabel(labelOf(row)) || (firstTotal >= 0 && index > firstTotal && /^(max|min)\.?$/i.test(labelOf(row)));
  const lastMember = rows.findLastIndex((row, index) => !isTotal(row, index) && !isAlone(row));
  if (lastMember < 0) return rows;
  return rows.filter((row, index) => {
    const label = labelOf(row);
    // Among the characters, "Suma" may be a name.
    if (isTotal(row, index) && (index > lastMember || wordsOf(label).length > 1)) {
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
  const { attributes } = GAME_WITH_BASES;
  const worded = headers.map((header, column) => {
    const [words, before] = [wordsOf(header), headerName(GAME_WITH_BASES, headers[column - 1] ?? "")];
    return before.isAttribute && words.length === 1 && saysModifier(words[0]) ? `${before.name} ${header}` : header;
  });
  const names = worded.map((header) => headerName(GAME_WITH_BASES, header));
  const keys = worded.map((header, column) => {
    // In an adventure file, "character" is a key of its own.
    if (looseKey(header) === "character") return "Character name";
    const own = names[column];
    const isBesideItsModifier =
      own.isAttribute &&
      header.toUpperCase() === own.name &&
      names.some(({ key, holds }, other) => other !== column && key === own.key && holds === undefined);
    if (own.holds !== "either" && !isBesideItsModifier) return header;
    return attributes.areModifiers(valuesIn(rows, column))
      ? isBesideItsModifier
        ? header
        : own.name
      : attributes.baseOf(own.name);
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
