import { formatNumber, type Language, text } from "@kostka/base";
import { barsOf, type Pairs, quantileOf } from "@kostka/dice";
import type { Game } from "@kostka/rules";
import { colourOf, type Point, type Series, type SeriesChart } from "./chart.ts";
import { type Openness, pack, SAMPLED } from "./distributions.ts";

export const CHANCE = text("Chance", "Šance");
/** How far into the tails a chart reaches. */
export const FAINT = { linear: 2e-4, log: 1e-9 };
export const MOST_BARS = 60;

function barPoints(pairs: Pairs): Point[] {
  return barsOf(pairs, MOST_BARS, FAINT.linear).map(({ from, to, probability }) => ({
    x: from,
    xEnd: to,
    y: probability,
  }));
}

/** One result's histogram. */
export function distributionChart(
  {
    label,
    distribution,
    takeaway,
    game,
    logX,
    open,
  }: { label: string; distribution: Pairs; open?: Openness; takeaway: string; game?: Game; logX?: boolean },
  language: Language,
): SeriesChart {
  const [low, high] = [0.002, 0.998].map((share) => quantileOf(distribution, share));
  const points = logX
    ? distribution.filter(([x]) => x >= low && x <= high).map(([x, y]) => ({ x, y }))
    : barPoints(distribution);
  return {
    kind: "series",
    id: "distribution",
    title: label,
    takeaway,
    language,
    xLabel: label,
    yLabel: CHANCE[language],
    yUnit: "chance",
    logX: logX && low > 0 && high > 4 * low,
    series: [{ label: CHANCE[language], colour: colourOf(game), mark: logX ? "stems" : "bars", points }],
    whole: { view: "exactly", rolls: [pack(CHANCE[language], distribution, open)] },
  };
}

export interface Sampled {
  readonly label: string;
  readonly simulated: Pairs;
  readonly exact?: Pairs;
  readonly intervalOf: (share: number) => readonly [number, number];
  readonly game?: Game;
}

/** Simulated bars, with their intervals, under the exact dots. */
export function convergenceChart(
  { label, simulated, exact, intervalOf, game }: Sampled,
  language: Language,
): SeriesChart {
  const bars = barsOf(exact ?? simulated, 48, FAINT.linear);
  let next = 0;
  const sampled = bars.map(({ from, to }): Point => {
    let y = 0;
    for (; next < simulated.length && simulated[next][0] <= to; next++)
      y += simulated[next][0] >= from ? simulated[next][1] : 0;
    return {
      x: from,
      xEnd: to,
      y,
      interval: intervalOf(y),
      chance: { probability: y, possible: true, certain: false },
    };
  });
  const covered = bars.filter(({ probability }, index) => {
    const [low, high] = intervalOf(sampled[index].y);
    return probability >= low && probability <= high;
  });
  const widest = Math.max(...bars.map(({ probability }, index) => Math.abs(probability - sampled[index].y)));
  const gap = `${formatNumber(100 * widest, language, Math.max(2, 1 - Math.floor(Math.log10(100 * widest || 1))))} ${text("percentage points", "p. b.")[language]}`;
  const takeaway = exact
    ? text(
        `The widest gap from an exact value is ${gap}, and ${covered.length} of ${bars.length} intervals hold the exact value.`,
        `Největší odchylka od přesné hodnoty je ${gap}; intervaly, které přesnou hodnotu obsahují: ${covered.length}/${bars.length}.`,
      )
    : text(
        "There is no exact answer to compare with. The whiskers are 95 % intervals.",
        "Přesný výsledek pro srovnání chybí. Úsečky jsou 95% intervaly.",
      );
  const line: Series = {
    label: text("Exact", "Přesně")[language],
    colour: "currentColor",
    mark: "dots",
    points: bars.map(({ from, to, probability }) => ({ x: from, xEnd: to, y: probability })),
  };
  return {
    kind: "series",
    id: "simulation",
    title: `${text("Simulation", "Simulace")[language]}: ${label}`,
    takeaway: takeaway[language],
    language,
    xLabel: label,
    yLabel: CHANCE[language],
    yUnit: "chance",
    series: [
      { label: text("Simulated", "Simulace")[language], colour: colourOf(game), mark: "bars", points: sampled },
      ...(exact ? [line] : []),
    ],
    whole: {
      view: "exactly",
      rolls: [
        pack(text("Simulated", "Simulace")[language], simulated, SAMPLED),
        ...(exact ? [pack(line.label, exact)] : []),
      ],
    },
  };
}
