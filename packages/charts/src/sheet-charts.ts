import { SHEET_WORDS, type Sheet, sheetHeadline } from "@kostka/analysis";
import { type Language, text } from "@kostka/base";
import { colourOf, type HeatChart } from "./chart.ts";

/** Beyond these a picture says less than the table does. */
const MOST = { rows: 60, columns: 16 };

export function sheetChart(sheet: Sheet, language: Language): HeatChart {
  const { game, party, rows } = sheet;
  const shown = rows.slice(0, MOST.rows);
  const isCut = rows.length > MOST.rows || party.length > MOST.columns;
  return {
    kind: "heat",
    id: "sheet",
    title:
      text("Who gets past what", "Kdo co zvládne")[language] +
      (isCut ? text(" (the first part)", " (začátek)")[language] : ""),
    takeaway: sheetHeadline(sheet, language),
    language,
    xLabel: text("Character", "Postava")[language],
    yLabel: SHEET_WORDS.obstacle[language],
    colour: colourOf(game),
    columns: party.slice(0, MOST.columns).map(({ name }) => name),
    rows: shown.map(({ obstacle }) => obstacle),
    cells: shown.flatMap(({ cells }, row) =>
      cells.slice(0, MOST.columns).flatMap((cell, column) => (cell ? [{ row, column, chance: cell.success }] : [])),
    ),
  };
}
