import { formatNumber, type Language, text } from "@kostka/base";
import { barsOf, type Pairs } from "@kostka/dice";
import type { Game } from "@kostka/rules";
import { COLOURS, colourOf, type Series, type SeriesChart } from "./chart.ts";
import { CHANCE, FAINT, MOST_BARS } from "./distribution-chart.ts";
import { pack } from "./distributions.ts";

interface Part {
  readonly label: string;
  /** Whether it is part of the chance that the answer leads with. */
  readonly counts: boolean;
  readonly distribution: Pairs;
}

interface Split {
  readonly label: string;
  readonly parts: readonly Part[];
  readonly thresholds: NonNullable<SeriesChart["thresholds"]>;
  /** The leading chance, as the answer words it. */
  readonly lead: { readonly label: string; readonly value: string };
  readonly game?: Game;
}

function sumOf(parts: readonly Part[]): Pairs {
  const sums = new Map<number, number>();
  for (const { distribution } of parts)
    for (const [value, chance] of distribution) sums.set(value, (sums.get(value) ?? 0) + chance);
  return [...sums].sort(([a], [b]) => a - b);
}

function takeawayOf({ parts, lead }: Split, language: Language): string {
  const [least] = sumOf(parts.filter(({ counts }) => counts)).at(0) ?? [];
  const [mostInVain] = sumOf(parts.filter(({ counts }) => !counts)).at(-1) ?? [];
  const from = formatNumber(least ?? 0, language);
  const reason =
    least === undefined
      ? text("No value in the chart is high enough.", "Žádná z hodnot v grafu na to nestačí.")
      : mostInVain === undefined
        ? text("Every value in the chart is high enough.", "Stačí na to každá z hodnot v grafu.")
        : mostInVain < least
          ? text(`That takes ${from} or more, shown in colour.`, `Barevně je, co na to stačí: ${from} a víc.`)
          : text(
              "That is the coloured part of each bar: some rolls succeed or fail whatever they add up to.",
              "To je barevná část sloupců: některé hody uspějí či selžou bez ohledu na součet.",
            );
  return `${lead.label}: ${lead.value}. ${reason[language]}`;
}

/** The parts that count are in the game's colour and the others grey, each darker than the one before. */
function shadeOf(part: Part, parts: readonly Part[]): number {
  const kin = parts.filter(({ counts }) => counts === part.counts);
  const [faintest, fullest] = part.counts ? [0.4, 0.95] : [0.22, 0.55];
  if (kin.length === 1) return part.counts ? 0.85 : faintest;
  return faintest + ((fullest - faintest) * kin.indexOf(part)) / (kin.length - 1);
}

/** The histogram of the number that decides an answer, coloured by outcome, with its thresholds. */
export function splitChart(split: Split, language: Language): SeriesChart {
  const { label, thresholds, game } = split;
  const parts = split.parts.filter(({ distribution }) => distribution.length > 0);
  const bars = barsOf(sumOf(parts), MOST_BARS, FAINT.linear);
  const heights = bars.map(() => 0);
  const series = parts.map((part): Series => {
    const points = bars.flatMap(({ from, to }, index) => {
      const y = part.distribution.reduce((sum, [value, it]) => (value >= from && value <= to ? sum + it : sum), 0);
      heights[index] += y;
      return y > 0 ? [{ x: from, xEnd: to, y, base: heights[index] - y }] : [];
    });
    const colour = part.counts ? colourOf(game) : COLOURS.neutral;
    return { label: part.label, colour, opacity: shadeOf(part, parts), mark: "bars", points };
  });
  return {
    kind: "series",
    id: "split",
    title: label,
    takeaway: takeawayOf(split, language),
    language,
    xLabel: label,
    yLabel: CHANCE[language],
    yUnit: "chance",
    series,
    thresholds,
    whole: { view: "exactly", rolls: parts.map((part) => pack(part.label, part.distribution)) },
  };
}
