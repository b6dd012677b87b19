import { formatNumber, type Language, text } from "@kostka/base";
import { cumulate, momentsOf, type Pairs } from "@kostka/dice";
import type { Game } from "@kostka/rules";
import { COLOURS, colourOf, DASHES, type Point, type Series, type SeriesChart, SYMBOLS, symbolOf } from "./chart.ts";
import { CHANCE, FAINT } from "./distribution-chart.ts";
import { chanceAt, type Openness, type PackedRoll, pack, SAMPLED, VIEWS, type View } from "./distributions.ts";

const MOST_POINTS = 320;
/** More lines than this cannot be told apart. The table has them all. */
const MOST_SERIES = 12;

export interface NamedRoll {
  readonly label: string;
  readonly distribution: Pairs;
  readonly game?: Game;
  readonly open?: Openness;
}

/** Keeps the lowest and the highest point of each stretch, so that no peak and no gap is lost. */
function thin(points: readonly Point[]): readonly Point[] {
  const size = Math.ceil((2 * points.length) / MOST_POINTS);
  if (size <= 2) return points;
  const kept = new Set([points[0]]);
  for (let start = 0; start < points.length; start += size) {
    const stretch = points.slice(start, start + size).sort((a, b) => a.y - b.y);
    kept.add(stretch[0]).add(stretch[stretch.length - 1]);
  }
  return [...kept.add(points[points.length - 1])].sort((a, b) => a.x - b.x);
}

/** The values worth drawing: all but the faint ends of a long list. */
function shownValues(distribution: Pairs, logY: boolean): number[] {
  const faint = distribution.length <= 40 ? 0 : logY ? FAINT.log : FAINT.linear;
  const [fromBelow, fromAbove] = [cumulate(distribution, "atMost"), cumulate(distribution, "atLeast")];
  return distribution.flatMap(([x], index) => (Math.min(fromBelow[index][1], fromAbove[index][1]) >= faint ? [x] : []));
}

/** Adds the edges of each gap, so that the line does not cross impossible values as if they had a chance. */
function withGaps(values: readonly number[]): number[] {
  return values.flatMap((value, index) => {
    const gap = (values[index + 1] ?? value) - value - 1;
    return gap < 1 ? [value] : gap === 1 ? [value, value + 1] : [value, value + 1, value + gap];
  });
}

function pointsAt(values: readonly number[], roll: PackedRoll, view: View): Point[] {
  const read = chanceAt(roll, view);
  return thin(values.map((x) => ({ x, y: read(x).probability }))).map((point) => ({ ...point, chance: read(point.x) }));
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
  const packed = rolls.map(({ label, distribution, open }) => pack(label, distribution, open));
  const shown = rolls.slice(0, MOST_SERIES).map(({ distribution }) => shownValues(distribution, logY));
  // "At least" and "at most" have a value everywhere, so each line runs from one end of the chart to the other.
  const ends =
    view === "exactly"
      ? []
      : [Math.min(...shown.map((it) => it[0])), Math.max(...shown.map((it) => it[it.length - 1]))];
  const series = shown.map((values, index): Series => {
    const roll = rolls[index];
    const across = [...new Set([...values, ...ends])].sort((a, b) => a - b);
    const game = gameOf(roll, index);
    const others = rolls.slice(0, index).filter((earlier, position) => !gameOf(earlier, position)).length;
    return {
      label: roll.label,
      colour: game ? colourOf(game) : COLOURS.others[others % COLOURS.others.length],
      mark: "line",
      // Dashes let a line that lies beneath show through.
      dash: game || index === 0 ? undefined : DASHES[1 + (others % (DASHES.length - 1))],
      symbol: game ? symbolOf(game) : SYMBOLS[(2 + others) % SYMBOLS.length],
      points: pointsAt(roll.open?.between ? across : withGaps(across), packed[index], view),
    };
  });
  if (withNormal && rolls.length > 0) {
    const label = text(`Normal curve like ${rolls[0].label}`, `Normální křivka podle ${rolls[0].label}`)[language];
    const normal = normalLike(rolls[0].distribution);
    const points = pointsAt(shownValues(normal, logY), pack(label, normal, SAMPLED), view);
    series.push({ label, colour: COLOURS.neutral, mark: "curve", dash: DASHES[2], points });
  }
  const moments = rolls.map(({ label, distribution }) => {
    const { mean, sd } = momentsOf(distribution);
    return `${label}: ${formatNumber(mean, language)} ± ${formatNumber(sd, language)}`;
  });
  const cut = text(
    ` Only the first ${MOST_SERIES} are drawn; the table has them all.`,
    ` Kreslí se jen prvních ${MOST_SERIES}; v tabulce jsou všechny.`,
  );
  return {
    kind: "series",
    id: "rolls",
    title: `${text("Rolls side by side", "Hody vedle sebe")[language]}: ${VIEWS[view][language].toLowerCase()}`,
    takeaway: `${text("Mean ± standard deviation", "Průměr ± směrodatná odchylka")[language]}. ${moments.join("; ")}.${rolls.length > MOST_SERIES ? cut[language] : ""}`,
    language,
    xLabel: text("Result", "Výsledek")[language],
    yLabel: `${CHANCE[language]} (${VIEWS[view][language].toLowerCase()})`,
    yUnit: "chance",
    logY,
    series,
    whole: { view, rolls: packed },
  };
}
