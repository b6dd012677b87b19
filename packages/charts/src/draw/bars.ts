import * as Plot from "@observablehq/plot";
import type { Bar, BarsChart } from "../chart.ts";
import { type Canvas, FONT, inTwoLines, shorten, widest } from "./layout.ts";

const SIZE = { key: 22, head: 20, headLine: 14, bar: 16, gap: 6, gutter: 12, label: 15, narrowestColumn: 62 };
/** Narrower than this, a row's name needs a line to itself. */
const WIDE = 560;
/** Headings are this much wider than other text. */
const BOLD = 1.12;

interface Label {
  readonly x: number;
  readonly y: number;
  readonly words: string;
}

/** Laid out in pixels. Columns that do not fit side by side go on in further blocks below. */
export function drawBars(
  { columns, rows, bars, yLabel }: BarsChart,
  { width, document, interactive }: Canvas,
): Element {
  const left = width >= WIDE ? Math.min(0.3 * width, widest(rows) + 12) : 0;
  const blocks = Math.ceil(columns.length / Math.max(1, Math.floor((width - left) / SIZE.narrowestColumn)));
  const across = Math.ceil(columns.length / blocks);
  const columnWidth = (width - left + SIZE.gutter) / across;
  const above = left > 0 ? 0 : SIZE.label;
  const rowHeight = above + SIZE.bar + SIZE.gap;
  const headLines = columns.map((name) => inTwoLines(name, (columnWidth - SIZE.gutter) / BOLD));
  const head = SIZE.head + (headLines.some(({ length }) => length > 1) ? SIZE.headLine : 0);
  const blockHeight = head + rows.length * rowHeight + SIZE.gap;
  const height = SIZE.key + blocks * blockHeight;
  const xOf = (column: number): number => left + (column % across) * columnWidth;
  const topOf = (column: number): number => SIZE.key + Math.floor(column / across) * blockHeight;
  const yOf = (row: number, column: number): number => topOf(column) + head + row * rowHeight + above;

  // A number would hide the tick of a band, so there it stands beside the track.
  const beside = bars.some(({ band }) => band) ? widest(bars.map(({ words }) => words)) + 5 : 0;
  const at = ({ column }: Bar, share: number): number =>
    xOf(column) + beside + share * (columnWidth - SIZE.gutter - beside);
  const top = ({ row, column }: Bar): number => yOf(row, column);
  const bottom = (bar: Bar): number => top(bar) + SIZE.bar;
  const middle = (bar: Bar): number => top(bar) + SIZE.bar / 2;
  const stretch = (from: (bar: Bar) => number, to: (bar: Bar) => number): Plot.RectOptions => ({
    x1: (bar) => at(bar, from(bar)),
    x2: (bar) => at(bar, to(bar)),
    y1: top,
    y2: bottom,
  });
  const heads = headLines.flatMap((lines, column) =>
    lines.map((words, line) => ({
      x: xOf(column),
      y: topOf(column) + head - SIZE.head / 2 - (lines.length - 1 - line) * SIZE.headLine,
      words,
    })),
  );
  const names = Array.from({ length: blocks }, (_, block) =>
    rows.map((name, row) => ({
      x: 0,
      y: yOf(row, block * across) + (left > 0 ? SIZE.bar / 2 : -SIZE.label / 2),
      words: shorten(name, left > 0 ? left - 8 : width),
    })),
  ).flat();
  const write = (labels: Label[], options: Plot.TextOptions = {}): Plot.Markish =>
    Plot.text(labels, { x: "x", y: "y", text: "words", textAnchor: "start", ...options });
  const describe = ({ row, column, words }: Bar): string => `${rows[row]}\n${columns[column]}: ${words}`;
  return Plot.plot({
    document,
    width,
    height,
    margin: 0,
    style: FONT,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    marks: [
      write([{ x: 0, y: 8, words: shorten(yLabel, 1.15 * width) }], { fontSize: 11 }),
      write(heads, { fontWeight: 600 }),
      write(names),
      Plot.rect(bars, {
        ...stretch(
          () => 0,
          () => 1,
        ),
        fill: "currentColor",
        fillOpacity: 0.06,
      }),
      Plot.rect(bars, {
        ...stretch(
          ({ band }) => band?.[0] ?? 0,
          ({ band, size }) => band?.[1] ?? size,
        ),
        fill: "colour",
        fillOpacity: 0.4,
      }),
      Plot.ruleX(
        bars.filter(({ band }) => band),
        { x: (bar) => at(bar, bar.size), y1: top, y2: bottom, stroke: "colour", strokeWidth: 3 },
      ),
      write(
        bars.map((bar) => ({ x: beside ? at(bar, 0) - 3 : at(bar, 0) + 3, y: middle(bar), words: bar.words })),
        { fontSize: 11, textAnchor: beside ? "end" : "start" },
      ),
      interactive ? Plot.tip(bars, Plot.pointer({ x: (bar) => at(bar, 0.5), y: middle, title: describe })) : null,
    ],
  });
}
