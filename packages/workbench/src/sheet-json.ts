import type { Cell, Row, Sheet } from "@kostka/analysis";
import { inLanguage } from "./answer.ts";
import type { Language, OddsSheet, SheetRow } from "./types.ts";

/** Drops the last binary digits, as `tidy` does, but fast enough for a million cells. */
function trim(value: number): number {
  return value < 1e-3 || value > 1 - 1e-9 ? value : Math.round(value * 1e14) / 1e14;
}

/** The row must be one of a whole sheet. */
function rowJson(row: Row, names: readonly string[], language: Language): SheetRow {
  const { obstacle, check, atLeast = [], best = [], tiers, damage } = row;
  const cells = row.cells as readonly Cell[];
  const byCharacter = <T>(read: (cell: Cell) => T | undefined): Record<string, T> => {
    // No prototype, since a character may be called "constructor" or "__proto__".
    const record: Record<string, T> = Object.create(null);
    cells.forEach((cell, column) => {
      const value = read(cell);
      if (value !== undefined) record[names[column]] = value;
    });
    return record;
  };
  const byTier = (kind: "tiers" | "reaches"): SheetRow["tiers"] => {
    // Characters with one roll share their chances.
    const known = new Map<unknown, Record<string, number>>();
    return byCharacter((cell) => {
      const record =
        known.get(cell[kind]) ??
        Object.fromEntries((tiers ?? []).map(({ key }, tier) => [key, cell[kind]?.[tier].probability ?? 0]));
      known.set(cell[kind], record);
      return { ...record };
    });
  };
  const byCount: Record<number, number> = {};
  for (let count = 1; count <= atLeast.length; count++) byCount[count] = trim(atLeast[count - 1].probability);
  return {
    obstacle,
    check,
    chances: byCharacter(({ success }) => success.probability),
    bonuses: byCharacter(({ bonus }) => bonus),
    anyone: trim(atLeast[0].probability),
    everyone: trim(atLeast[atLeast.length - 1].probability),
    atLeast: byCount,
    best,
    impossible: names.filter((_, column) => !cells[column].success.possible),
    certain: names.filter((_, column) => cells[column].success.certain),
    ...(tiers && { tiers: byTier("tiers"), reaches: byTier("reaches") }),
    details: inLanguage(row.details, language),
    ...(damage && {
      damage,
      expectedDamage: byCharacter(({ expectedDamage }) => expectedDamage),
      knockedOut: byCharacter(({ knockedOut }) => knockedOut && trim(knockedOut.probability)),
      dead: byCharacter(({ dead }) => dead && trim(dead.probability)),
    }),
  };
}

function sheetWith<RowJson>(
  { title, game, party, rows, spotlight, uncounted, scope, assumptions, warnings }: Sheet,
  language: Language,
  hold: (make: () => SheetRow) => RowJson,
): Omit<OddsSheet, "rows"> & { rows: RowJson[] } {
  const names = party.map(({ name }) => name);
  return {
    title,
    game,
    party: names,
    rows: rows.map((row) => hold(() => rowJson(row, names, language))),
    ...(uncounted.scenes.length > 0 && { leftOut: uncounted.scenes }),
    standing: Object.fromEntries(
      party.flatMap(({ name, standing }) => (standing ? [[name, standing.probability]] : [])),
    ),
    spotlight: Object.fromEntries(
      spotlight.map(({ name, ...checks }) => [name, { ...checks, neverBest: checks.best.length === 0 }]),
    ),
    assumptions: inLanguage(assumptions, language),
    warnings: inLanguage([...scope, ...warnings], language),
  };
}

/** A whole sheet as the library gives it. */
export const sheetJson = (sheet: Sheet, language: Language): OddsSheet => sheetWith(sheet, language, (make) => make());

/** The same for `JSON.stringify` alone. Each row is made as it is written, so that they never all take up memory. */
export const sheetToStringify = (sheet: Sheet, language: Language): object =>
  sheetWith(sheet, language, (toJSON) => ({ toJSON }));
