import {
  hasSpotlight,
  SHEET_WORDS,
  type Sheet,
  SPOTLIGHT_KINDS,
  SPOTLIGHT_WORDS,
  sheetHeadline,
  spotlightTable,
  spotlightTakeaway,
} from "@kostka/analysis";
import { type Language, text } from "@kostka/base";
import { barGrid, FIRST_PART } from "./bar-grid.ts";
import { type BarsChart, type Chart, colourOf, type HeatChart } from "./chart.ts";

/** Beyond these a picture says less than the table does. */
const MOST = { rows: 60, columns: 16 };

/** Each character's chance at each check, as a heat map. */
export function sheetChart(sheet: Sheet, language: Language): HeatChart {
  const { game, party, rows } = sheet;
  const shown = rows.slice(0, MOST.rows);
  const isCut = rows.length > MOST.rows || party.length > MOST.columns;
  return {
    kind: "heat",
    id: "sheet",
    title: text("Who gets past what", "Kdo co zvládne")[language] + (isCut ? FIRST_PART[language] : ""),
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

/** How many checks favour each character. There is none for a party of one. */
export function spotlightChart(sheet: Sheet, language: Language): BarsChart | undefined {
  if (!hasSpotlight(sheet)) return undefined;
  const { game, spotlight } = sheet;
  const scale = Math.max(1, ...spotlight.map(({ best }) => best.length));
  return barGrid(
    {
      id: "spotlight",
      title: SPOTLIGHT_WORDS.title[language],
      takeaway: spotlightTakeaway(sheet, language),
      language,
      xLabel: SPOTLIGHT_WORDS.character[language],
      yLabel: text("Number of checks", "Počet hodů")[language],
      columns: SPOTLIGHT_KINDS.map((kind) => SPOTLIGHT_WORDS[kind][language]),
      rows: spotlight.map(({ name }) => name),
      table: spotlightTable(sheet, language),
    },
    (row, column) => {
      const { length } = spotlight[row][SPOTLIGHT_KINDS[column]];
      return { size: length / scale, words: String(length), colour: colourOf(game) };
    },
  );
}

/** The charts of a sheet's report. */
export function sheetCharts(sheet: Sheet, language: Language): Chart[] {
  if (sheet.rows.length === 0) return [];
  return [sheetChart(sheet, language), spotlightChart(sheet, language) ?? []].flat();
}
