import {
  barsOf,
  cumulate,
  formatChance,
  formatNumber,
  type Language,
  momentsOf,
  type Pairs,
  quantileOf,
  text,
} from "@kostka/dice";
import { asChance, type Game } from "@kostka/rules";
import {
  COLOURS,
  colourOf,
  DASHES,
  GAME_SYMBOLS,
  type Point,
  type Series,
  type SeriesChart,
  SYMBOLS,
} from "./chart.ts";

export const VIEWS = {
  exactly: text("Exactly", "Přesně"),
  atLeast: text("At least", "Alespoň"),
  atMost: text("At most", "Nejvýše"),
} as const;
export type View = keyof typeof VIEWS;

const CHANCE = text("Chance", "Šance");
const MOST_POINTS = 160;
/** How far into the tails a chart reaches. */
const FAINT = { linear: 2e-4, log: 1e-9 };

function barPoints(pairs: Pairs): Point[] {
  return barsOf(pairs, 60, FAINT.linear).map(({ from, to, probability }) => ({ x: from, xEnd: to, y: probability }));
}

/** One result's histogram. */
export function distributionChart(
  {
    label,
    distribution,
    takeaway,
    game,
    logX,
  }: { label: string; distribution: Pairs; takeaway: string; game?: Game; logX?: boolean },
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
    series: [{ label: CHANCE[language], colour: colourOf(game), mark: logX ? "line" : "bars", points }],
  };
}

export interface NamedRoll {
  readonly label: string;
  readonly distribution: Pairs;
  readonly game?: Game;
  /** An endless tail was cut, so no value is certain to be reached. */
  readonly isCut?: boolean;
}

function thin<T>(items: readonly T[]): T[] {
  const step = Math.ceil(items.length / MOST_POINTS);
  return items.filter((_, index) => index % step === 0);
}

function viewPoints({ distribution, isCut }: NamedRoll, view: View, logY: boolean): Point[] {
  const faint = distribution.length <= 40 ? 0 : logY ? FAINT.log : FAINT.linear;
  const [fromBelow, fromAbove] = [cumulate(distribution, "atMost"), cumulate(distribution, "atLeast")];
  const values = view === "exactly" ? distribution : view === "atMost" ? fromBelow : fromAbove;
  const whole = view === "atMost" ? distribution.length - 1 : 0;
  const points = values.flatMap(([x, y], index) => {
    const certain = !isCut && (view === "exactly" ? distribution.length === 1 : index === whole);
    return Math.min(fromBelow[index][1], fromAbove[index][1]) >= faint
      ? [{ x, y, chance: { probability: y, possible: true, certain } }]
      : [];
  });
  return thin(points);
}

/** The normal curve with a roll's mean and spread, as the chances of whole numbers. */
export function normalLike(distribution: Pairs): Pairs {
  const { mean, sd } = momentsOf(distribution);
  if (sd === 0) return distribution;
  const step = Math.ceil(sd / 2000);
  const first = Math.floor(mean - 9 * sd);
  const values = Array.from({ length: Math.ceil((18 * sd) / step) + 2 }, (_, index) => first + index * step);
  const weights = values.map((value) => Math.exp(-(((value - mean) / sd) ** 2) / 2));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return values.map((value, index) => [value, weights[index] / total]);
}

/** Several rolls side by side. */
export function rollsChart(
  rolls: readonly NamedRoll[],
  options: { view: View; logY: boolean; withNormal: boolean },
  language: Language,
): SeriesChart {
  const { view, logY, withNormal } = options;
  const gameOf = ({ game }: NamedRoll, index: number): Game | undefined =>
    rolls.findIndex((roll) => roll.game === game) === index ? game : undefined;
  const series = rolls.map((roll, index): Series => {
    const game = gameOf(roll, index);
    const others = rolls.slice(0, index).filter((earlier, position) => !gameOf(earlier, position)).length;
    return {
      label: roll.label,
      colour: game ? COLOURS[game] : COLOURS.others[others % COLOURS.others.length],
      mark: "line",
      // Dashes let a line that lies beneath show through.
      dash: game || index === 0 ? undefined : DASHES[1 + (others % (DASHES.length - 1))],
      symbol: game ? GAME_SYMBOLS[game] : SYMBOLS[(2 + others) % SYMBOLS.length],
      points: viewPoints(roll, view, logY),
    };
  });
  if (withNormal && rolls.length > 0) {
    const label = text(`Normal curve like ${rolls[0].label}`, `Normální křivka podle ${rolls[0].label}`)[language];
    const points = viewPoints({ label, distribution: normalLike(rolls[0].distribution), isCut: true }, view, logY);
    series.push({ label, colour: COLOURS.neutral, mark: "curve", dash: DASHES[2], points });
  }
  const moments = rolls.map(({ label, distribution }) => {
    const { mean, sd } = momentsOf(distribution);
    return `${label}: ${formatNumber(mean, language)} ± ${formatNumber(sd, language)}`;
  });
  return {
    kind: "series",
    id: "rolls",
    title: text("Rolls side by side", "Hody vedle sebe")[language],
    takeaway: `${text("Mean ± standard deviation", "Průměr ± směrodatná odchylka")[language]}. ${moments.join("; ")}.`,
    language,
    xLabel: text("Result", "Výsledek")[language],
    yLabel: `${CHANCE[language]} (${VIEWS[view][language].toLowerCase()})`,
    yUnit: "chance",
    logY,
    series,
  };
}

export interface Sampled {
  readonly label: string;
  readonly simulated: Pairs;
  readonly exact?: Pairs;
  readonly intervalOf: (share: number) => readonly [number, number];
  readonly game?: Game;
}

/** Simulated bars, with their intervals, under the exact line. */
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
  const gap = formatChance(asChance(widest), language);
  const takeaway = exact
    ? text(
        `The widest gap from the exact line is ${gap}, and ${covered.length} of ${bars.length} intervals hold the exact value.`,
        `Největší odchylka od přesné křivky je ${gap}; intervaly obsahující přesnou hodnotu: ${covered.length} z ${bars.length}.`,
      )
    : text(
        "There is no exact line to compare with. The whiskers are 95 % intervals.",
        "Přesná křivka pro srovnání chybí. Úsečky jsou 95% intervaly.",
      );
  const line: Series = {
    label: text("Exact", "Přesně")[language],
    colour: "currentColor",
    mark: "line",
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
  };
}
