import { formatChanceBriefly, formatNumber } from "@kostka/base";
import * as Plot from "@observablehq/plot";
import type { HeatCell, HeatChart } from "../chart.ts";
import { type Canvas, chanceInWords, FONT, shorten, widest } from "./layout.ts";

const ROW = 25;
const NARROWEST_CELL = 27;
const MOST_THINNED_ROWS = 25;

/** At most `most` of the indexes below `length`, evenly apart. */
function thinned(length: number, most: number): number[] {
  const step = Math.ceil(length / most);
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => index * step);
}

/** On a narrow screen, the columns round the marked cell. The table view always has them all. */
function visibleColumns({ columns, cells, isThinned }: HeatChart, room: number): number[] {
  const count = Math.min(columns.length, Math.floor(room / NARROWEST_CELL));
  if (isThinned) return thinned(columns.length, count);
  const centre = cells.find(({ isMarked }) => isMarked)?.column ?? columns.length / 2;
  const first = Math.max(0, Math.min(columns.length - count, Math.round(centre - count / 2)));
  return Array.from({ length: count }, (_, index) => first + index);
}

export function drawHeat(chart: HeatChart, { width, document, interactive }: Canvas): Element {
  const { language, columns, rows, colour, range: [low, high] = [0, 1] } = chart;
  const marginLeft = Math.min(width * 0.36, widest(rows) + 14);
  const shown = visibleColumns(chart, width - marginLeft);
  const shownRows = thinned(rows.length, chart.isThinned ? MOST_THINNED_ROWS : rows.length);
  const isShownRow = new Set(shownRows);
  const cells = chart.cells.filter(({ row, column }) => isShownRow.has(row) && shown.includes(column));
  const cellWidth = (width - marginLeft) / shown.length;
  const isTilted = widest(columns) > cellWidth;
  const headWidth = isTilted ? 80 : cellWidth;
  const marginBottom = isTilted ? 84 : 42;
  const position = { x: "column", y: "row" };
  const describe = ({ row, column, chance }: HeatCell): string =>
    `${chart.yLabel}: ${rows[row]}\n${chart.xLabel}: ${columns[column]}\n${typeof chance === "number" ? formatNumber(chance, language) : chanceInWords(chance, language)}`;
  const numberIn = ({ chance, suffix = "" }: HeatCell): string => {
    if (typeof chance === "number") return formatNumber(chance, language, Math.abs(chance) < 100 ? 1 : 0);
    const brief = formatChanceBriefly(chance, language);
    return (
      (cellWidth < 60 ? brief.replace(/\s%/, "") : brief) + (cellWidth < 60 ? suffix.replace(/[ ()]/g, "") : suffix)
    );
  };
  return Plot.plot({
    document,
    width,
    height: shownRows.length * ROW + 24 + marginBottom,
    marginLeft,
    marginTop: 24,
    marginRight: 2,
    marginBottom,
    style: FONT,
    x: { type: "band", domain: shown, padding: 0.06 },
    y: { type: "band", domain: shownRows, padding: 0.06 },
    opacity: { type: "identity" },
    marks: [
      Plot.axisX({
        label: shorten(chart.xLabel, width - marginLeft),
        tickSize: 0,
        tickRotate: isTilted ? -40 : 0,
        tickFormat: (column: number) => shorten(columns[column], headWidth),
      }),
      Plot.axisY({ label: null, tickSize: 0, tickFormat: (row: number) => shorten(rows[row], marginLeft - 8) }),
      Plot.text([chart.yLabel], { frameAnchor: "top-left", dx: -marginLeft, dy: -22 }),
      Plot.cell(cells, {
        ...position,
        fill: colour,
        fillOpacity: ({ chance }: HeatCell) =>
          0.04 + 0.52 * (((typeof chance === "number" ? chance : chance.probability) - low) / (high - low || 1)),
        rx: 2,
      }),
      Plot.cell(
        cells.filter(({ isMarked }) => isMarked),
        { ...position, fill: "none", stroke: "currentColor", strokeWidth: 1.8, rx: 2 },
      ),
      Plot.text(cells, { ...position, text: numberIn, fontSize: cellWidth < 34 ? 10 : 11 }),
      interactive ? Plot.tip(cells, Plot.pointer({ ...position, title: describe })) : null,
    ],
  });
}
