// Lines for one name, ranked bars for choices, and a heat map for two.
import {
  figureInWords,
  rankedRuns,
  type Sweep,
  sizeOf,
  sweepCell,
  sweepTakeaway,
  verdictInWords,
} from "@kostka/analysis";
import { type Language, type Text, text } from "@kostka/base";
import { barGrid } from "./bar-grid.ts";
import {
  type BarsChart,
  type Chart,
  COLOURS,
  colourOf,
  type HeatChart,
  lineStyle,
  type Point,
  type SeriesChart,
} from "./chart.ts";

/** More lines than this cannot be told apart. The table has them all. */
const MOST_LINES = 6;
/** A phone has room for the headings of so many columns of bars. */
const MOST_BARS = 2;

const MARKS = {
  found: text("The upright line marks that value.", "Tuto hodnotu označuje svislá čára."),
  line: text("The upright line marks the present value.", "Svislá čára označuje zadanou hodnotu."),
  frame: text("The frame marks the present values.", "Rámeček označuje zadané hodnoty."),
};

function takeawayOf(sweep: Sweep, column: number, language: Language, key?: Text): string {
  const verdict = column === 0 ? verdictInWords(sweep) : undefined;
  const finding = verdict?.finding[language] ?? sweepTakeaway(sweep, column, language);
  return [finding, ...[key ?? [], verdict?.doubts ?? []].flat().map((words) => words[language])].join(" ");
}

function lineChart(
  sweep: Sweep,
  columns: readonly number[],
  numbers: readonly number[],
  language: Language,
): SeriesChart {
  const { axes, runs, verdict, game } = sweep;
  const [first] = columns;
  const { label, isChance } = sweep.columns[first];
  const pointsOf = (column: number): Point[] =>
    runs
      .flatMap((run): Point[] => {
        const [x, value] = [numbers[run.at[0]], sweepCell(run, column, language)];
        if (typeof value !== "object") return typeof value === "number" ? [{ x, y: value }] : [];
        return [{ x, y: value.probability, chance: value, interval: "interval" in value ? value.interval : undefined }];
      })
      .sort((a, b) => a.x - b.x);
  const yLabel = (columns.length === 1 ? label : isChance ? text("Chance", "Šance") : text("Mean", "Průměr"))[language];
  const xLabel = axes[0].label[language] + (typeof axes[0].values[0] === "string" ? " (%)" : "");
  const targeted = first === 0 ? verdict : undefined;
  const mark = targeted?.isMet ? MARKS.found : axes[0].current >= 0 ? MARKS.line : undefined;
  return {
    ...{ kind: "series", id: `sweep-${first}`, language, xLabel, yLabel },
    title: `${yLabel}: ${xLabel}`,
    takeaway: takeawayOf(sweep, first, language, mark),
    yUnit: isChance ? "chance" : "number",
    series: columns.slice(0, MOST_LINES).map((column, index) => ({
      label: sweep.columns[column].label[language],
      ...lineStyle(game, index),
      points: pointsOf(column),
    })),
    marker: numbers[targeted?.isMet ? runs[targeted.run].at[0] : axes[0].current],
    levels: targeted && [targeted.bound.least ?? [], targeted.bound.most ?? []].flat(),
  };
}

/** A target gets a chart of its own, since 5 % is hard to see on a scale that goes to 100. */
function lineCharts(sweep: Sweep, numbers: readonly number[], language: Language): SeriesChart[] {
  const rest = [...sweep.columns.keys()].slice(sweep.verdict ? 1 : 0);
  const groups = [true, false].map((kind) => rest.filter((column) => sweep.columns[column].isChance === kind));
  return [sweep.verdict ? [0] : [], ...groups]
    .filter(({ length }) => length > 0)
    .map((columns) => lineChart(sweep, columns, numbers, language));
}

function rangeOf({ runs }: Sweep, column: number): [number, number] {
  const sizes = runs.flatMap((run) => sizeOf(run, column) ?? []);
  return [Math.min(...sizes), Math.max(...sizes)];
}

function rankedBars(sweep: Sweep, language: Language): BarsChart {
  const { axes, columns, runs, verdict, game } = sweep;
  const [{ label, words, current }] = axes;
  const ranked = rankedRuns(sweep);
  const now = text(" (now)", " (teď)")[language];
  const rows = ranked.map(({ at }) => words[at[0]][language] + (at[0] === current ? now : ""));
  const heads = columns.map((column) => column.label[language]);
  const ranges = columns.map((_, column) => rangeOf(sweep, column));
  const marked = verdict?.isMet ? runs[verdict.run] : undefined;
  return barGrid(
    {
      ...{ id: "sweep-bars", language, rows, columns: heads.slice(0, MOST_BARS) },
      title: `${heads[0]}: ${label[language]}`,
      takeaway: takeawayOf(sweep, 0, language),
      xLabel: label[language],
      yLabel: text("A full bar is the greatest in its column", "Plný pruh je největší hodnota ve sloupci")[language],
      table: {
        columns: [label[language], ...heads],
        rows: ranked.map((run, row) => [rows[row], ...columns.map((_, column) => sweepCell(run, column, language))]),
      },
    },
    (row, column) => {
      const [size, [low, high]] = [sizeOf(ranked[row], column), ranges[column]];
      const floor = Math.min(0, low);
      if (size === undefined) return undefined;
      return {
        size: (size - floor) / (high - floor || 1),
        words: figureInWords(ranked[row], column, language),
        colour: !marked || ranked[row] === marked ? colourOf(game) : COLOURS.neutral,
      };
    },
  );
}

function heatMap(sweep: Sweep, language: Language): HeatChart {
  const { axes, columns, runs, game } = sweep;
  const [down, across] = axes;
  const inPerCent = columns[0].isChance ? text(", in per cent", ", v procentech")[language] : "";
  return {
    ...{ kind: "heat", id: "sweep-grid", language, colour: colourOf(game), range: rangeOf(sweep, 0), isThinned: true },
    title: columns[0].label[language] + inPerCent,
    takeaway: takeawayOf(sweep, 0, language, down.current >= 0 && across.current >= 0 ? MARKS.frame : undefined),
    xLabel: across.label[language],
    yLabel: down.label[language],
    columns: across.words.map((words) => words[language]),
    rows: down.words.map((words) => words[language]),
    cells: runs.flatMap((run) => {
      const [[row, column], chance] = [run.at, sweepCell(run, 0, language)];
      const isMarked = row === down.current && column === across.current;
      return typeof chance === "string" ? [] : [{ row, column, chance, isMarked }];
    }),
  };
}

/** The charts of a sweep. The first shows the figure that was asked for, or that answers the question. */
export function sweepCharts(sweep: Sweep, language: Language): Chart[] {
  const [{ numbers }, second] = sweep.axes;
  if (second) return [heatMap(sweep, language)];
  return numbers ? lineCharts(sweep, numbers, language) : [rankedBars(sweep, language)];
}
