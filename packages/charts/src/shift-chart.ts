import { type Compared, sidesOf } from "@kostka/analysis";
import { type Language, text } from "@kostka/base";
import type { ShiftChart } from "./chart.ts";

/** Beyond these a picture says less than the table does. */
const MOST_SHIFTS = 14;

/** The chances that a change of rules moves, before and after, largest shift first. */
export function shiftChart(
  { changes, consequences, totals, played, wordsFor }: Compared,
  takeaway: string,
  language: Language,
): ShiftChart {
  const largest = [...changes, ...consequences, ...totals, ...played].sort(
    (a, b) => Math.abs(b.shift) - Math.abs(a.shift),
  );
  const part = text(` (the ${MOST_SHIFTS} largest are drawn)`, ` (kreslí se ${MOST_SHIFTS} největších)`);
  return {
    kind: "shift",
    id: "shifts",
    title: text("Before and after", "Předtím a potom")[language] + (largest.length > MOST_SHIFTS ? part[language] : ""),
    drawn: MOST_SHIFTS,
    takeaway,
    language,
    xLabel: text("Chance", "Šance")[language],
    yLabel: text("Case", "Případ")[language],
    labels: { before: text("Before", "Předtím")[language], after: text("After", "Potom")[language] },
    shifts: largest.map((change) => {
      const [before, after] = sidesOf(change);
      return { label: wordsFor(change, language).join(": "), before, after };
    }),
  };
}
