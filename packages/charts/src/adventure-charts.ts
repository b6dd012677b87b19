import { type Compared, SHEET_WORDS, type Sheet } from "@kostka/analysis";
import { formatChance, type Language, text } from "@kostka/dice";
import { asChance } from "@kostka/rules";
import { COLOURS, type HeatChart, type ShiftChart } from "./chart.ts";

/** Beyond these a picture says less than the table does. */
const MOST = { rows: 60, columns: 16, shifts: 14 };

export function sheetChart({ game, party, rows }: Sheet, language: Language): HeatChart {
  const shown = rows.slice(0, MOST.rows);
  const hardest = rows.reduce((worst, row) =>
    row.atLeast[0].probability < worst.atLeast[0].probability ? row : worst,
  );
  const chance = formatChance(hardest.atLeast[0], language);
  const isCut = rows.length > MOST.rows || party.length > MOST.columns;
  return {
    kind: "heat",
    id: "sheet",
    title:
      text("Who gets past what", "Kdo co zvládne")[language] +
      (isCut ? text(" (the first part)", " (začátek)")[language] : ""),
    takeaway: text(
      `The hardest obstacle is “${hardest.obstacle}”: the chance that anyone succeeds is ${chance}.`,
      `Nejtěžší překážka je „${hardest.obstacle}“: šance, že uspěje aspoň jeden, je ${chance}.`,
    )[language],
    language,
    xLabel: text("Character", "Postava")[language],
    yLabel: SHEET_WORDS.obstacle[language],
    colour: COLOURS[game],
    columns: party.slice(0, MOST.columns).map(({ name }) => name),
    rows: shown.map(({ obstacle }) => obstacle),
    cells: shown.flatMap(({ cells }, row) =>
      cells.slice(0, MOST.columns).map(({ success }, column) => ({ row, column, chance: success })),
    ),
  };
}

export function shiftChart(
  { changes, consequences, wordsFor }: Compared,
  takeaway: string,
  language: Language,
): ShiftChart {
  const largest = [...changes, ...consequences]
    .sort((a, b) => Math.abs(b.shift) - Math.abs(a.shift))
    .slice(0, MOST.shifts);
  return {
    kind: "shift",
    id: "shifts",
    title: text("Before and after", "Předtím a potom")[language],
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
