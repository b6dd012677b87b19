import { balanceOf, builtInSuite, diffRulesets, Evaluator, makeSheet, questionCurves } from "@kostka/analysis";
import { formatCell } from "@kostka/base";
import { BOOKS, rulesetOf } from "@kostka/rules";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { svgOf } from "../src/draw/index.ts";
import {
  balanceCharts,
  convergenceChart,
  curveCharts,
  rollsChart,
  sheetChart,
  shiftChart,
  tableOf,
} from "../src/index.ts";

const { document } = parseHTML("<html><body></body></html>");
const rowsOf = (chart) =>
  tableOf(chart).rows.map((row) => row.map((cell) => formatCell(cell, "en").replaceAll("\u00a0", " ")));
const k4 = [1, 2, 3, 4].map((face) => [face, 0.25]);

test.each(["en", "cs"])("every balance chart draws in %s, with its title and axes", (language) => {
  const charts = balanceCharts(balanceOf(BOOKS, new Evaluator()), undefined, language);
  expect(charts).toHaveLength(8);
  for (const chart of charts) {
    const svg = svgOf(chart, document);
    for (const words of [chart.title, chart.xLabel, chart.yLabel]) expect(svg).toContain(words);
    expect(svg).not.toMatch(/NaN|undefined|="var\(/);
  }
});

test("a house rule is drawn against the books only where it moves something", () => {
  const charts = balanceCharts(
    balanceOf(rulesetOf({ hlidka: { advantage: 3 } }), new Evaluator()),
    balanceOf(BOOKS, new Evaluator()),
    "en",
  );
  const contrasted = charts.filter(({ series = [] }) => series.some(({ label }) => label.includes("by the books")));
  expect(contrasted.map(({ id }) => id)).toEqual(["advantage"]);
});

test("the chart of the DrD+ tables shows their error, in per cent", () => {
  const chart = balanceCharts(balanceOf(BOOKS, new Evaluator()), undefined, "en").find(({ id }) => id === "scale");
  expect(tableOf(chart).rows[2]).toEqual([2, expect.closeTo(100 * (1.2 / 10 ** 0.1 - 1), 10)]);
});

test("a table says 100 % only of what is certain", () => {
  const atLeast = (below) =>
    rollsChart(
      [{ label: "k4", distribution: k4, open: { below } }],
      { view: "atLeast", logY: true, withNormal: false },
      "en",
    );
  expect(rowsOf(atLeast(false))).toEqual([
    ["1", "100 %"],
    ["2", "75 %"],
    ["3", "50 %"],
    ["4", "25 %"],
  ]);
  expect(rowsOf(atLeast(true))[0]).toEqual(["1", "> 99.99 %"]);
});

describe("a roll's chart", () => {
  const chartOf = (distribution, view = "exactly", ...others) =>
    rollsChart([{ label: "a", distribution }, ...others], { view, logY: false, withNormal: false }, "en");

  test("keeps every value in its table, and its peak in the picture", () => {
    const spiked = Array.from({ length: 5000 }, (_, value) => [value, value === 1234 ? 0.5001 : 0.0001]);
    const chart = chartOf(spiked);
    expect(tableOf(chart).rows).toHaveLength(5000);
    expect(chart.series[0].points.length).toBeLessThan(2000);
    expect(chart.series[0].points).toContainEqual(expect.objectContaining({ x: 1234, y: 0.5001 }));
  });

  test("draws no line across impossible results", () => {
    const tens = [10, 20].map((value) => [value, 0.5]);
    const { series } = chartOf(tens, "exactly", { label: "b", distribution: k4 });
    const crossings = series[0].points.filter(({ x, y }) => y > 0 && !tens.some(([value]) => value === x));
    expect(crossings).toEqual([]);
    expect(series[0].points.map(({ x, y }) => [x, y])).toContainEqual([11, 0]);
  });

  test("says 100 % and 0 % outside a roll's range", () => {
    const rows = rowsOf(chartOf([[3, 1]], "atLeast", { label: "b", distribution: k4 }));
    expect(rows.map((row) => row[1])).toEqual(["100 %", "100 %", "100 %", "0 %"]);
  });
});

test("the heat map marks the case that was asked", () => {
  const curves = questionCurves(
    { question: "hlidka check", parameters: { attribute: 8, difficulty: 13 } },
    BOOKS,
    new Evaluator(),
  );
  const [, { cells, rows, columns }] = curveCharts(curves, "en");
  const marked = cells.filter(({ isMarked }) => isMarked);
  expect(marked.map(({ row, column, chance }) => [rows[row], columns[column], chance.probability])).toEqual([
    ["8", "13", 0.5],
  ]);
});

test("a simulation's takeaway counts the intervals that hold the exact value", () => {
  const simulated = [
    [1, 0.24],
    [2, 0.26],
    [3, 0.2],
    [4, 0.3],
  ];
  const chart = convergenceChart(
    { label: "k4", simulated, exact: k4, intervalOf: (share) => [share - 0.02, share + 0.02] },
    "en",
  );
  expect(chart.takeaway).toMatch(/is 5 percentage points, and 2 of 4 intervals/);
});

test("a name stays text in a picture", () => {
  const adventure = {
    game: "hlidka",
    title: "",
    party: [{ name: "<b>&", values: { OBR: 1 } }],
    obstacles: [{ name: "</svg><script>", check: "(OBR) vs. 5" }],
  };
  const svg = svgOf(sheetChart(makeSheet(adventure, BOOKS, new Evaluator()), "en"), document);
  expect(svg).toContain("&lt;b&gt;&amp;");
  expect(svg).not.toMatch(/<script|<b>/);
});

test("the largest shifts are named in the reader's language", () => {
  const { name, content } = builtInSuite();
  const suite = {
    name,
    content: { ...content, cases: content.cases.filter(({ question }) => question === "hlidka check") },
  };
  const diff = diffRulesets([suite], BOOKS, rulesetOf({ hlidka: { advantage: 3 } }), new Evaluator());
  expect(rowsOf(shiftChart(diff, "", "cs"))[0]).toEqual(["Hlídka, +4 vs. 10, výhoda: Úspěch", "90 %", "70 %"]);
});
