import { Evaluator, playAdventure, tryLevers } from "@kostka/analysis";
import { formatCell } from "@kostka/base";
import { BOOKS, readAdventure } from "@kostka/rules";
import { Simulator } from "@kostka/simulator";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { draw } from "../src/draw/index.ts";
import { eveningCharts, leverCharts, tableOf } from "../src/index.ts";

const simulator = new Simulator();

const member = (name, hitPoints) => ({ name, hitPoints, OBR: 0, ODO: 0, ÚČ: 500, OČ: 0, ZO: 0, Zranění: 0 });
const PARTY = [member("Willy", 10), member("Baldur", 40)];

async function chartsOf(scenes, party = PARTY) {
  const adventure = readAdventure({ game: "hlidka", party, scenes });
  const played = await playAdventure(adventure, BOOKS, new Evaluator(async () => simulator), {
    trials: 2000,
    seed: 1,
    workers: 1,
  });
  return Object.fromEntries(eveningCharts(played, "en").map((chart) => [chart.id, chart]));
}
const rowsOf = (chart) => tableOf(chart).rows.map((row) => row.map((cell) => formatCell(cell, "en")));

test("the worst off is found by the share of their points, and a scene that never came has no row", async () => {
  const charts = await chartsOf([
    { name: "Thorns", harm: { damage: 6 }, who: "Willy" },
    { name: "Never", harm: { damage: 1 }, chance: "0%" },
    { name: "Rock", harm: { damage: 20 }, who: "Baldur" },
  ]);
  expect(Object.keys(charts)).toEqual(["points-left"]);
  const { takeaway, rows, bars } = charts["points-left"];
  expect(takeaway).toContain("Willy is worst off, after “Thorns”: 4 of 10");
  expect(rows).toEqual(["Thorns", "Rock"]);
  expect(bars.map(({ size }) => size)).toEqual([0.4, 1, 0.4, 0.5]);
});

test("knock-outs and deaths are placed by member and scene", async () => {
  const charts = await chartsOf([
    { name: "Rock", harm: { damage: 12 } },
    { name: "Lava", harm: { damage: 99 }, chance: "50%" },
  ]);
  expect(charts["knock-outs"].takeaway).toContain("Willy, in “Rock” (in every evening played)");
  expect(charts.deaths.takeaway).toContain("Baldur, in “Lava”");
  expect(rowsOf(charts.deaths)).toEqual([["Lava", "none in 2,000", expect.stringMatching(/^[45]\d\s% ±2$/)]]);
});

test("a fight has its length, and its harm with the foes together", async () => {
  const rats = { name: "Rat", count: 4, hitPoints: 1, ÚČ: -500, OČ: 0, ZO: 0, Zranění: 0 };
  const charts = await chartsOf([{ name: "Cellar", fight: [rats] }]);
  expect(rowsOf(charts["fight-lengths"])).toEqual([["Cellar", "2", "2", "2", "2"]]);
  expect(charts["fight-lengths"].takeaway).toMatch(/“Cellar” lasts 2\srounds on average/);
  expect(charts.harm.rows).toEqual(["Willy", "Baldur", "4× Rat (foe)"]);
});

test("a long evening is drawn in part, and its table is whole", async () => {
  const scenes = Array.from({ length: 50 }, (_, n) => ({ name: `Step ${n}`, harm: { damage: 1 } }));
  const chart = (await chartsOf(scenes, [member("Willy", 99)]))["points-left"];
  expect([chart.title, chart.rows.length, tableOf(chart).rows.length]).toEqual([
    expect.stringContaining("the first part"),
    40,
    50,
  ]);
});

test("a lever after which no death was seen is drawn as that, and not as a tiny chance", async () => {
  const adventure = readAdventure({ game: "hlidka", party: PARTY, scenes: [{ name: "Lava", harm: { damage: 99 } }] });
  const run = { trials: 200, seed: 1, workers: 1 };
  const [chart] = leverCharts(await tryLevers(adventure, BOOKS, new Evaluator(async () => simulator), run), "en");
  const { document } = parseHTML("<html></html>");
  expect(draw(chart, { width: 700, document }).textContent).toContain("all 200 → none in 200");
});
