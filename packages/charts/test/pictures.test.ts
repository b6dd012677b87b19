// Each way of drawing, from fixed data. After a change that is meant, run vitest with -u and read the diff.
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { COLOURS, DASHES } from "../src/chart.ts";
import { draw, svgOf } from "../src/draw/index.ts";

const { document } = parseHTML("<html><body></body></html>");

/** One element to a line, with coordinates in whole pixels, ids in order of appearance, and no style sheet. */
function normalised(svg) {
  const ids = [...new Set(svg.match(/\bplot-[\w-]+/g))];
  return `${svg
    .replace(/<style>.*?<\/style>/gs, "")
    .replace(/\bplot-[\w-]+/g, (id) => `id-${ids.indexOf(id) + 1}`)
    .replace(/ (d|transform|c?[xy][12]?|width|height)="[^"]*"/g, (attribute) =>
      attribute.replace(/-?\d+\.\d+(e-?\d+)?(?![\de])/g, (number) => String(Math.round(Number(number)))),
    )
    .replace(/\.\d{4,}/g, (digits) => Number(digits).toFixed(3).slice(1))
    .replaceAll("><", ">\n<")}\n`;
}

const chance = (probability) => ({ probability, possible: probability > 0, certain: probability === 1 });
const pointsOf = (...ys) => ys.map((y, index) => ({ x: index + 1, y }));
const common = { id: "id", title: "Title", takeaway: "Takeaway.", language: "en", xLabel: "Across", yLabel: "Up" };
const seriesChart = (series, rest) => ({ ...common, kind: "series", yUnit: "chance", series, ...rest });
const one = (mark, points, rest) => ({ label: mark, colour: COLOURS.others[0], mark, points, ...rest });

const heat = {
  ...common,
  kind: "heat",
  colour: COLOURS.others[1],
  columns: ["Willy", "Jitřenka z Černého hvozdu"],
  rows: ["Wall", "Guard"],
  cells: [
    { row: 0, column: 0, chance: chance(1) },
    { row: 0, column: 1, chance: chance(0.35), isMarked: true },
    { row: 1, column: 0, chance: chance(0) },
    { row: 1, column: 1, chance: chance(0.6), suffix: " (+)" },
  ],
};

const shift = {
  ...common,
  kind: "shift",
  drawn: 2,
  labels: { before: "Before", after: "After" },
  shifts: [
    { label: "Wall, Willy", before: chance(0.9), after: chance(0.7) },
    { label: "Guard, Baldur", before: chance(0), after: chance(0.1) },
    { label: "Only in the table", before: chance(0.5), after: chance(0.51) },
  ],
};

const gridOf = (columns, rest) => ({
  ...common,
  kind: "bars",
  columns,
  rows: ["Wall", "Guard"],
  bars: [
    { row: 0, column: 0, size: 0.5, words: "12", colour: COLOURS.others[0], ...rest },
    { row: 1, column: columns.length - 1, size: 0.25, words: "6", colour: COLOURS.neutral, ...rest },
  ],
});
const bands = gridOf(["Willy", "Baldur", "Vojen", "Radim", "Liška", "Jitřenka z Černého hvozdu"], { band: [0.1, 0.9] });

const CHARTS = {
  grid: gridOf(["Deals", "Takes"]),
  bands,
  bars: seriesChart([
    one("bars", [
      { x: 1, y: 0.5, interval: [0.45, 0.55] },
      { x: 2, xEnd: 3, y: 0.25 },
    ]),
    one("dots", pointsOf(0.48, 0.27), { colour: COLOURS.neutral, symbol: "diamond" }),
  ]),
  stems: seriesChart([one("stems", pointsOf(0.2, 0.5, 0.3))], { secondsPerX: 6 }),
  lines: seriesChart(
    [
      one("line", pointsOf(0.9, 0.5, 0.1), { symbol: "square" }),
      one("curve", pointsOf(0.8, 0.6, 0.2), { colour: COLOURS.neutral, dash: DASHES[1] }),
    ],
    { marker: 2, band: [0.4, 0.6] },
  ),
  target: seriesChart(
    [
      one(
        "line",
        pointsOf(0.02, 0.04, 0.09).map((it) => ({ ...it, interval: [it.y - 0.01, it.y + 0.01] })),
      ),
    ],
    { marker: 2, levels: [0.05] },
  ),
  logarithmic: seriesChart([one("line", pointsOf(0.5, 0.02, 0, 0.004))], { logX: true, logY: true }),
  "points-in-czech": seriesChart([one("line", pointsOf(-0.015, 0.005))], { yUnit: "points", language: "cs" }),
  heat,
  "heat-of-numbers": {
    ...heat,
    range: [2, 8],
    cells: heat.cells.map((cell, index) => ({ ...cell, chance: 2 + 2 * index })),
  },
  shift,
  "shift-fitted": { ...shift, isFitted: true, drawn: 1 },
};

test.each(Object.entries(CHARTS))("%s, as a file", async (name, chart) => {
  await expect(normalised(svgOf(chart, document, ["A caption."]))).toMatchFileSnapshot(`pictures/${name}.snap`);
});

test.each(Object.entries({ heat, shift, bands }))("%s, on a phone", async (name, chart) => {
  const svg = draw(chart, { width: 320, document }).outerHTML;
  await expect(normalised(svg)).toMatchFileSnapshot(`pictures/${name}-narrow.snap`);
});

test("a heading of bars that is too long for its column takes two lines", () => {
  const svg = draw(gridOf(["Nejlepší šance", "Z toho dělená", "Nikdo jiný nezvládne"]), { width: 294, document });
  const lines = [...svg.querySelectorAll("[font-weight] text")].map((it) => it.textContent);
  expect(lines).toEqual(["Nejlepší", "šance", "Z toho", "dělená", "Nikdo jiný", "nezvládne"]);
});
