import { formatNumber, formatPercent, superscript } from "@kostka/base";
import * as Plot from "@observablehq/plot";
import { cellOfPoint, type Point, type Series, type SeriesChart } from "../chart.ts";
import { type Canvas, chanceInWords, FONT, LETTER, shorten, widest } from "./layout.ts";

const PLOT_HEIGHT = 250;
const MARGIN_RIGHT = 16;
const LEGEND_ROW = 18;
/** More points than this are drawn as a bare line. */
const MOST_DOTS = 45;

const middle = ({ x, xEnd = x }: Point): number => (x + xEnd) / 2;
const top = ({ y, base = 0 }: Point): number => base + y;

function marksOf(series: Series, floor: number | undefined): Plot.Markish[] {
  const { mark, colour, opacity = 0.72, dash, symbol = "circle", points } = series;
  if (mark === "bars") {
    return [
      Plot.rectY(points, {
        x1: ({ x }) => x - 0.44,
        x2: ({ x, xEnd = x }) => xEnd + 0.44,
        y1: ({ base = floor ?? 0 }) => base,
        y2: top,
        fill: colour,
        fillOpacity: opacity,
        stroke: colour,
        strokeWidth: 0.5,
      }),
      Plot.ruleX(
        points.filter(({ interval }) => interval),
        { x: middle, y1: ({ interval }) => interval[0], y2: ({ interval }) => interval[1], strokeWidth: 1.5 },
      ),
    ];
  }
  // A log axis has no place for 0, so there the line breaks off.
  const isDrawn = (point: Point | undefined): boolean => point !== undefined && (!floor || point.y > 1e-300);
  const y = (point: Point): number => (isDrawn(point) ? point.y : Number.NaN);
  const isAlone = (index: number): boolean => !isDrawn(points[index - 1]) && !isDrawn(points[index + 1]);
  const dots = points.filter((_, index) => mark !== "line" || points.length <= MOST_DOTS || isAlone(index));
  const sampled = mark === "line" && !floor ? points.filter(({ interval }) => interval) : [];
  const [y1, y2] = [0, 1].map(
    (end) =>
      ({ interval }: Point) =>
        interval?.[end],
  );
  return [
    sampled.length > 0 ? Plot.areaY(sampled, { x: middle, y1, y2, fill: colour, fillOpacity: 0.18 }) : null,
    mark === "stems" ? Plot.ruleX(points, { x: middle, y1: 0, y2: "y", stroke: colour, strokeWidth: 1.8 }) : null,
    mark === "line" || mark === "curve"
      ? Plot.line(points, { x: middle, y, stroke: colour, strokeWidth: 1.8, strokeDasharray: dash })
      : null,
    mark === "curve" ? null : Plot.dot(dots, { x: middle, y, fill: colour, symbol, r: 3 }),
  ];
}

/** Drawn with marks, inside the picture, so that a downloaded or printed chart keeps it. */
function legendOf(
  series: readonly Series[],
  width: number,
  margins: { left: number; top: number },
): { marks: Plot.Markish[]; height: number } {
  if (series.length < 2) return { marks: [], height: 0 };
  let [x, row] = [0, 0];
  const entries = series.map((entry) => {
    const label = shorten(entry.label, width - 40);
    const size = 46 + label.length * LETTER;
    if (x > 0 && x + size > width) [x, row] = [0, row + 1];
    x += size;
    return { ...entry, label, x: x - size, row };
  });
  const height = (row + 1) * LEGEND_ROW + 6;
  const marks = entries.flatMap(({ label, colour, opacity, dash, symbol = "circle", mark, x: left, row: line }) => {
    const at = (dx: number): Plot.MarkOptions & { frameAnchor: "top-left" } => ({
      frameAnchor: "top-left",
      dx: left + dx - margins.left,
      dy: 9 + line * LEGEND_ROW - height - margins.top,
    });
    const stroke = {
      draw: (context: CanvasPath): void => {
        context.moveTo(-11, 0);
        context.lineTo(11, 0);
      },
    };
    return [
      mark === "bars" || mark === "dots"
        ? null
        : Plot.dot([0], { ...at(12), symbol: stroke, stroke: colour, strokeWidth: 1.8, strokeDasharray: dash }),
      mark === "curve"
        ? null
        : Plot.dot([0], {
            ...at(12),
            symbol: mark === "bars" ? "square" : symbol,
            fill: colour,
            ...(opacity && { fillOpacity: opacity, stroke: colour, strokeWidth: 0.5 }),
            r: mark === "bars" ? 6 : 3.5,
          }),
      Plot.text([label], { ...at(28), lineAnchor: "middle" }),
    ];
  });
  return { marks, height };
}

/** A label stays inside the frame, and is left out if it would run into the one before it. */
function thresholdMarks(
  thresholds: NonNullable<SeriesChart["thresholds"]>,
  [low, high]: readonly [number, number],
  width: number,
): Plot.Markish[] {
  let taken = -Infinity;
  return thresholds.flatMap(({ from, label }) => {
    const [x, half] = [from - 0.5, widest([label]) / 2 + 3];
    const at = ((from - low) / (high - low + 1)) * width;
    const centre = Math.max(half, Math.min(width - half, at));
    const fits = centre - half >= taken;
    if (fits) taken = centre + half;
    return [
      Plot.ruleX([x], { strokeWidth: 1.5, insetTop: -4 }),
      fits ? Plot.text([label], { x: () => x, frameAnchor: "top", dx: centre - at, dy: -18, fontWeight: 600 }) : null,
    ];
  });
}

function yTick({ yUnit, logY, language }: SeriesChart): (value: number) => string {
  if (yUnit !== "chance") return (value) => formatNumber(yUnit === "points" ? value * 100 : value, language);
  if (!logY) return (value) => formatPercent(value, language, 5);
  return (value) =>
    value >= 0.01 ? `1 : ${Math.round(1 / value)}` : `1 : 10${superscript(Math.round(-Math.log10(value)))}`;
}

/** Powers of ten only, and no more than fit. */
function decades(floor: number): number[] {
  const depth = Math.round(-Math.log10(floor));
  const step = Math.ceil(depth / 8);
  return Array.from({ length: Math.floor(depth / step) + 1 }, (_, index) => 10 ** (-index * step));
}

export function drawSeries(chart: SeriesChart, { width, document, interactive }: Canvas): Element {
  const { language, series, logY, logX, marker, band, levels, secondsPerX } = chart;
  const all = series.flatMap(({ label, points }) =>
    points.flatMap((point) => (logY && point.y <= 1e-300 ? [] : [{ ...point, label }])),
  );
  const floor = logY ? 10 ** Math.floor(Math.log10(Math.min(0.1, ...all.map(({ y }) => y)))) : undefined;
  const [least, most] = [Math.min(...all.map(({ x }) => x)), Math.max(...all.map(({ x, xEnd = x }) => xEnd))];
  // A threshold far from every bar would squeeze them flat.
  const reach = Math.max(20, most - least);
  const thresholds = (chart.thresholds ?? []).filter(({ from }) => from >= least - reach && from <= most + reach);
  const low = Math.min(least, ...thresholds.map(({ from }) => from));
  const high = Math.max(most, ...thresholds.map(({ from }) => from - 1));
  const margins = { left: 58, top: secondsPerX || thresholds.length > 0 ? 44 : 26 };
  const legend = legendOf(series, width, margins);
  const xTick = (value: number): string => formatNumber(value, language);
  const room = Math.max(2, Math.floor((width - margins.left) / (26 + LETTER * xTick(high).length)));
  const isWhole = all.every(({ x }) => Number.isInteger(x));
  const ticks = logX
    ? logTicks(low, high)
    : isWhole && high - low <= room
      ? Array.from({ length: high - low + 1 }, (_, step) => low + step)
      : room;
  const describe = (point: Point & { label: string }): string => {
    const cell = cellOfPoint(chart, point);
    const where =
      point.xEnd === undefined || point.xEnd === point.x ? xTick(point.x) : `${xTick(point.x)} … ${xTick(point.xEnd)}`;
    return `${chart.xLabel}: ${where}\n${point.label}: ${typeof cell === "object" ? chanceInWords(cell, language) : formatNumber(Number(cell), language)}`;
  };
  return Plot.plot({
    document,
    width,
    height: PLOT_HEIGHT + legend.height + margins.top,
    marginLeft: margins.left,
    marginTop: margins.top + legend.height,
    marginRight: MARGIN_RIGHT,
    marginBottom: 42,
    style: FONT,
    x: { type: logX ? "log" : "linear", inset: 6, ...(low === high && { domain: [low - 2, high + 2] }) },
    y: floor ? { type: "log", domain: [floor, 1] } : { nice: true, zero: true },
    marks: [
      band ? Plot.rect([band], { y1: band[0], y2: band[1], fill: "currentColor", fillOpacity: 0.06 }) : null,
      Plot.gridY({ ticks: floor ? decades(floor) : 5 }),
      Plot.axisY({ label: null, ticks: floor ? decades(floor) : 5, tickFormat: yTick(chart), tickSize: 0 }),
      Plot.text([shorten(chart.yLabel, width)], { frameAnchor: "top-left", dx: -margins.left, dy: 2 - margins.top }),
      Plot.axisX({
        label: shorten(chart.xLabel, width - 70),
        labelAnchor: "center",
        labelArrow: false,
        ticks,
        tickFormat: xTick,
      }),
      secondsPerX
        ? Plot.axisX({
            anchor: "top",
            label: null,
            ticks: Math.floor(room / 1.5),
            tickFormat: (round: number) => `${xTick(round * secondsPerX)} s`,
          })
        : null,
      floor ? null : Plot.ruleY([0], { strokeOpacity: 0.5 }),
      marker !== undefined && marker >= low && marker <= high
        ? Plot.ruleX([marker], { strokeOpacity: 0.45, strokeDasharray: "3 3" })
        : null,
      levels ? Plot.ruleY(levels, { strokeWidth: 1.5, strokeDasharray: "8 4" }) : null,
      ...series.flatMap((it) => marksOf(it, floor)),
      ...thresholdMarks(thresholds, [low, high], width - margins.left - MARGIN_RIGHT),
      ...legend.marks,
      interactive ? Plot.tip(all, Plot.pointer({ x: middle, y: top, title: describe, maxRadius: 120 })) : null,
    ],
  });
}

function logTicks(low: number, high: number): number[] {
  const steps = high > 1000 * low ? [1] : high > 15 * low ? [1, 2, 5] : [1, 1.5, 2, 3, 5, 7];
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) - first + 1 }, (_, step) => 10 ** (first + step));
  return powers.flatMap((power) => steps.map((step) => step * power)).filter((tick) => tick >= low && tick <= high);
}
