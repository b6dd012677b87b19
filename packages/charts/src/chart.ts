// A chart is plain data, so its title, takeaway and table need no chart library, and it can cross a worker boundary.
import { type Chance, idsOf, type Language, type Table, type TableCell } from "@kostka/base";
import { GAMES, type Game } from "@kostka/rules";
import { type Distributions, rowsOf } from "./distributions.ts";

/** Okabe and Ito's colours, which colour-blind readers can tell apart. A page may override them for its theme. */
export const COLOURS = {
  hlidka: "var(--hlidka, #0072b2)",
  drdplus: "var(--drdplus, #d55e00)",
  neutral: "var(--series-neutral, #66707a)",
  others: [
    "var(--series-1, #009e73)",
    "var(--series-2, #b0569a)",
    "var(--series-3, #a87900)",
    "var(--series-4, #3f9fd0)",
  ],
} as const;

const GAME_COLOURS: Readonly<Partial<Record<string, string>>> = { hlidka: COLOURS.hlidka, drdplus: COLOURS.drdplus };

/** A game's own colour, if it has one. */
export function colourOf(game: Game | undefined): string {
  return (game && GAME_COLOURS[game]) ?? COLOURS.others[0];
}

/** The line patterns and point shapes that tell series apart without colour. */
export const DASHES = ["", "7 4", "2 3", "9 3 2 3"] as const;
export const SYMBOLS = ["circle", "square", "triangle", "diamond", "star", "cross", "wye"] as const;

/** How the line at `index` of several is told from the others. The first has its game's colour. */
export function lineStyle(game: Game | undefined, index: number): Omit<Series, "label" | "points"> {
  const others = [COLOURS.neutral, ...COLOURS.others.slice(game ? 0 : 1)];
  return {
    colour: index === 0 ? colourOf(game) : others[(index - 1) % others.length],
    mark: "line",
    dash: DASHES[index % DASHES.length],
    symbol: SYMBOLS[index % SYMBOLS.length],
  };
}

/** Each game has a shape of its own. The last has the circle. */
export function symbolOf(game: Game): (typeof SYMBOLS)[number] {
  return SYMBOLS[idsOf(GAMES).reverse().indexOf(game) % SYMBOLS.length];
}

export interface Point {
  readonly x: number;
  readonly y: number;
  /** For a bar that covers several values. */
  readonly xEnd?: number;
  /** For a bar that stands on another. */
  readonly base?: number;
  readonly interval?: readonly [number, number];
  /** Says whether a chance of 0 or 1 is truly so. */
  readonly chance?: Chance;
}

export interface Series {
  readonly label: string;
  readonly colour: string;
  readonly mark: "bars" | "stems" | "dots" | "line" | "curve";
  /** Of bars. */
  readonly opacity?: number;
  readonly dash?: string;
  readonly symbol?: (typeof SYMBOLS)[number];
  readonly points: readonly Point[];
}

interface Common {
  readonly id: string;
  readonly title: string;
  readonly takeaway: string;
  readonly language: Language;
  readonly xLabel: string;
  readonly yLabel: string;
  /** What a download must say besides: the roll, the method, the warnings. */
  readonly notes?: readonly string[];
}

export interface SeriesChart extends Common {
  readonly kind: "series";
  /** `points` is a difference of chances, in percentage points. */
  readonly yUnit: "chance" | "points" | "number";
  readonly series: readonly Series[];
  /** Every value, where `series` has thinned, grouped or trimmed them. */
  readonly whole?: Distributions;
  readonly logY?: boolean;
  readonly logX?: boolean;
  /** The x of the case at hand. */
  readonly marker?: number;
  /** Lines between bars, each just under its value of x. */
  readonly thresholds?: readonly { readonly from: number; readonly label: string }[];
  /** A stretch of y to shade. */
  readonly band?: readonly [number, number];
  /** Heights to draw a line at, such as a target's. */
  readonly levels?: readonly number[];
  /** Adds a second axis, in seconds. */
  readonly secondsPerX?: number;
}

export interface HeatCell {
  readonly column: number;
  readonly row: number;
  /** A number is no chance, but a mean. */
  readonly chance: Chance | number;
  readonly isMarked?: boolean;
  readonly suffix?: string;
}

export interface HeatChart extends Common {
  readonly kind: "heat";
  readonly colour: string;
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly cells: readonly HeatCell[];
  /** The values with the faintest and the fullest colour, if not 0 and 1. */
  readonly range?: readonly [number, number];
  /** Where not all rows or columns fit, an even spread of them is drawn. */
  readonly isThinned?: boolean;
}

/** Chances before and after, largest shift first. The first `drawn` get an arrow. */
export interface ShiftChart extends Common {
  readonly kind: "shift";
  readonly drawn: number;
  /** The axis covers only the chances drawn, not all from 0 to 1. */
  readonly isFitted?: boolean;
  readonly labels: { readonly before: string; readonly after: string };
  readonly shifts: readonly { readonly label: string; readonly before: Chance; readonly after: Chance }[];
}

export interface Bar {
  readonly row: number;
  readonly column: number;
  /** From 0 to 1, as a share of the column's width. */
  readonly size: number;
  /** With a band, `size` is drawn as a tick in it. */
  readonly band?: readonly [number, number];
  readonly words: string;
  readonly colour: string;
}

/** A grid of small bars, each with its number. `yLabel` says how to read one. */
export interface BarsChart extends Common {
  readonly kind: "bars";
  readonly columns: readonly string[];
  readonly rows: readonly string[];
  readonly bars: readonly Bar[];
  /** All the data, of which the picture may show only the first part. */
  readonly table: Pick<Table, "columns" | "rows">;
}

export type Chart = SeriesChart | HeatChart | ShiftChart | BarsChart;

export function cellOfPoint({ yUnit }: SeriesChart, { y, chance }: Point): TableCell {
  if (yUnit !== "chance") return yUnit === "points" ? y * 100 : y;
  return chance ?? { probability: y, possible: y > 0, certain: y >= 1 };
}

/** All of a chart's data, also what its picture leaves out. */
export function tableOf(chart: Chart): Table {
  const { title, xLabel, yLabel } = chart;
  if (chart.kind === "bars") return { title, ...chart.table };
  if (chart.kind === "shift") {
    return {
      title,
      columns: [yLabel, chart.labels.before, chart.labels.after],
      rows: chart.shifts.map(({ label, before, after }) => [label, before, after]),
    };
  }
  if (chart.kind === "heat") {
    const rows: TableCell[][] = chart.rows.map((name) => [name, ...chart.columns.map(() => "")]);
    for (const { row, column, chance } of chart.cells) rows[row][column + 1] = chance;
    return { title, columns: [`${yLabel} / ${xLabel}`, ...chart.columns], rows };
  }
  if (chart.whole)
    return { title, columns: [xLabel, ...chart.whole.rolls.map(({ label }) => label)], rows: rowsOf(chart.whole) };
  const rows = new Map<number, TableCell[]>();
  chart.series.forEach(({ points }, index) => {
    for (const point of points) {
      const { x, xEnd = x } = point;
      const row = rows.get(x) ?? [xEnd === x ? x : `${x} … ${xEnd}`, ...chart.series.map(() => "")];
      row[index + 1] = cellOfPoint(chart, point);
      rows.set(x, row);
    }
  });
  return {
    title,
    columns: [xLabel, ...chart.series.map(({ label }) => label)],
    rows: [...rows].sort(([a], [b]) => a - b).map(([, row]) => row),
  };
}
