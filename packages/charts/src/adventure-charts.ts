import { type Compared, SHEET_WORDS, type Sheet, sheetHeadline } from "@kostka/analysis";
import { asChance, type Language, text } from "@kostka/base";
import { colourOf, type HeatChart, type ShiftChart } from "./chart.ts";

/** Beyond these a picture says less than the table does. */
const MOST = { rows: 60, columns: 16, shifts: 14 };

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

export function shiftChart(
  { changes, consequences, totals, wordsFor }: Compared,
  takeaway: string,
  language: Language,
): ShiftChart {
  const largest = [...changes, ...consequences, ...totals].sort((a, b) => Math.abs(b.shift) - Math.abs(a.shift));
  const part = text(` (the ${MOST.shifts} largest are drawn)`, ` (kreslí se ${MOST.shifts} největších)`);
  return {
    kind: "shift",
    id: "shifts",
    title: text("Before and after", "Předtím a potom")[language] + (largest.length > MOST.shifts ? part[language] : ""),
    drawn: MOST.shifts,
    takeaway,
    language,
    xLabel: text("Chance", "Šance")[language],
    yLabel: text("Case", "Případ")[language],
    labels: { before: text("Before", "Předtím")[language], after: text("After", "Potom")[language] },
    shifts: largest.map((change) => ({
      label: wordsFor(change, language).join(": "),
      before: asChance(change.before),
      after: asChance(change.after),
    })),
  };
}
