import {
  EVENING_CHANCES,
  formatShare,
  LEVER_WORDS,
  type Levers,
  leverInWords,
  leversTakeaway,
  tellingLevers,
} from "@kostka/analysis";
import { type Language, type SampledCell, text } from "@kostka/base";
import type { ShiftChart } from "./chart.ts";

/** Beyond these a picture says less than the table does. */
const MOST_DRAWN = 10;

/** Where each lever that is more than noise takes the chance, in one chart for those that help and one for the rest. */
export function leverCharts(found: Levers, language: Language): ShiftChart[] {
  const { played, on } = found;
  const telling = tellingLevers(found);
  const worded = ({ chances }: Pick<typeof played, "chances">): SampledCell => ({
    ...chances[on],
    words: formatShare(chances[on], played.trials, language),
  });
  return (["helpful", "harmful"] as const).flatMap((kind): ShiftChart[] => {
    const levers = telling[kind];
    if (levers.length === 0) return [];
    const part = text(` (the first ${MOST_DRAWN})`, ` (prvních ${MOST_DRAWN})`)[language];
    return [
      {
        ...{ kind: "shift", id: `levers-${kind}`, language, drawn: MOST_DRAWN, isFitted: true },
        title: LEVER_WORDS[kind][language] + (levers.length > MOST_DRAWN ? part : ""),
        takeaway: leversTakeaway(found, language, kind),
        xLabel: EVENING_CHANCES[on][language],
        yLabel: LEVER_WORDS.change[language],
        labels: { before: text("As it is", "Teď")[language], after: text("With the change", "Po změně")[language] },
        shifts: levers.map((lever) => ({
          label: leverInWords(lever)[language],
          before: worded(played),
          after: worded(lever),
        })),
      },
    ];
  });
}
