import type { QuestionCurves } from "@kostka/analysis";
import { formatChance, formatNumber, type Language, text } from "@kostka/base";
import { type Chart, colourOf, type HeatChart, lineStyle, type Point, type Series, type SeriesChart } from "./chart.ts";

/** Lowers the first letter, unless it starts an abbreviation. */
const inSentence = (label: string): string => label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

const SOME_MISSING = text(
  " Values that the rules do not allow, or that take too long, are left out.",
  " Hodnoty, které pravidla nedovolují nebo se počítají příliš dlouho, tu chybějí.",
);

function alongChart({ game, along, curves, means }: QuestionCurves, language: Language): SeriesChart {
  const series = curves.map(
    ({ label, chances }, index): Series => ({
      label: label[language],
      ...lineStyle(game, index),
      points: chances.flatMap((chance, step) =>
        chance ? [{ x: along.values[step], y: chance.probability, chance }] : [],
      ),
    }),
  );
  if (means) {
    const points = means.values.flatMap((y, step) => (y === undefined ? [] : [{ x: along.values[step], y }]));
    series.push({
      label: `${means.label[language]} (${text("mean", "průměr")[language]})`,
      colour: colourOf(game),
      mark: "line",
      points,
    });
  }
  const [{ label, points }] = series;
  const inWords = ({ x, y, chance }: Point): { at: string; value: string } => ({
    at: formatNumber(x, language),
    value: chance ? formatChance(chance, language) : formatNumber(y, language),
  });
  const [first, last] = [points[0], points[points.length - 1]].map(inWords);
  const [less, more] = [-1, 1].map((by) =>
    points
      .filter(({ x }) => x - by === along.current)
      .map(inWords)
      .at(0),
  );
  const nearby =
    less &&
    more &&
    text(
      ` Next to the present value, ${less.at} gives ${less.value} and ${more.at} gives ${more.value}.`,
      ` Hned vedle zadané hodnoty: ${less.at} dává ${less.value}, ${more.at} dává ${more.value}.`,
    )[language];
  const xLabel = along.label[language];
  const yLabel = means ? label : text("Chance", "Šance")[language];
  return {
    kind: "series",
    id: "along",
    title: text(
      `${yLabel} by ${inSentence(xLabel)}`,
      `Jak na ${means ? "výsledek" : "šanci"} působí ${inSentence(xLabel)}`,
    )[language],
    takeaway:
      text(
        `“${label}” goes from ${first.value} at ${first.at} to ${last.value} at ${last.at}.`,
        `${label}: ${first.value} při hodnotě ${first.at}, ${last.value} při hodnotě ${last.at}.`,
      )[language] +
      (nearby ?? "") +
      (points.length < along.values.length ? SOME_MISSING[language] : ""),
    language,
    xLabel,
    yLabel,
    yUnit: means ? "number" : "chance",
    series,
    marker: along.current,
    secondsPerX: along.seconds,
  };
}

function gridChart(
  { game, along, curves }: QuestionCurves,
  { across, rows }: NonNullable<QuestionCurves["grid"]>,
  language: Language,
): HeatChart {
  const cells = rows.toReversed().flatMap((chances, row) =>
    chances.flatMap((chance, column) => {
      const isMarked = along.values[column] === along.current && across.values.at(-1 - row) === across.current;
      return chance ? [{ row, column, chance, isMarked }] : [];
    }),
  );
  const rising = cells.map(({ chance }) => chance).sort((a, b) => a.probability - b.probability);
  const [least, most] = [rising[0], rising[rising.length - 1]].map((chance) => formatChance(chance, language));
  const frame = cells.some(({ isMarked }) => isMarked)
    ? text(" The frame marks the present case.", " Rámeček označuje zadaný případ.")[language]
    : "";
  return {
    kind: "heat",
    id: "grid",
    title: `${across.label[language]} × ${inSentence(along.label[language])}`,
    takeaway:
      text(
        `“${curves[0].label.en}” in per cent: ${least} at the least and ${most} at the most.`,
        `„${curves[0].label.cs}“ v procentech: nejméně ${least}, nejvíc ${most}.`,
      )[language] + frame,
    language,
    xLabel: along.label[language],
    yLabel: across.label[language],
    colour: colourOf(game),
    columns: along.values.map((value) => formatNumber(value, language)),
    rows: across.values.toReversed().map((value) => formatNumber(value, language)),
    cells,
  };
}

/** The chance along a question's main parameter, and a heat map across a second. */
export function curveCharts(curves: QuestionCurves, language: Language): Chart[] {
  return [
    alongChart(curves, language),
    ...(curves.grid?.rows.flat().some(Boolean) ? [gridChart(curves, curves.grid, language)] : []),
  ];
}
