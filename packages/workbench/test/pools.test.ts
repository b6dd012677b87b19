import { expect, test } from "vitest";
import { ask, play, roll, sheet } from "../src/library.ts";

const WILLY = { name: "Willy", hitPoints: 30, OBR: 0, ODO: 0 };

test.each([
  ["3k6x=5", 12.6],
  ["6k10cs>=7", 2.4],
  ["2k{1,1,4} ohněm", 4],
  ["1d8[oheň] + 4dF + 4", 8.5],
  ["count(pool(6k6) >= 5)", 2],
  ["2k(ODO + 4)", 5],
  ["sum(rolls(ODO + 2, 1k6))", 7],
])("the damage %s is %d on average, on the sheet and in play", async (damage, mean) => {
  const adventure = {
    game: "hlidka",
    party: [{ ...WILLY, hitPoints: 200 }],
    scenes: [{ name: "Past", check: "(OBR) vs. 20", onFailure: { damage } }],
  };
  expect(sheet(adventure).rows[0].expectedDamage.Willy).toBeCloseTo(mean, 9);
  const { scenes } = await play(adventure, { trials: 20_000, workers: 1 });
  expect(Math.abs(200 - scenes[0].left.Willy.mean - mean)).toBeLessThan((5 * 6) / Math.sqrt(20_000));
});

test.each([
  ["1k10 + 4dF vs. 5", 0.5],
  ["1k10 + 3k6cs>=4 vs. 6", 0.55],
  ["1k10 + k{0,2} vs. 6", 0.5],
])("a printed check may hold other dice: %s", async (check, success) => {
  expect(await ask(check)).toMatchObject({ chances: { success: expect.closeTo(success, 12) }, warnings: [] });
});

test.each([
  ["pool(3k10)[2 - edge]", 0.352],
  ["{ top = 0; for face, n in pool((2 + edge)k10) { if top == 0 and n > 0 { top = face } }; top }", 0.64],
])("a pool as the check die holds on the sheet and in play: %s", async (body, chance) => {
  const rules = { script: `def hlidka.roll(edge) ${body.startsWith("{") ? "" : "= "}${body}` };
  const adventure = { game: "hlidka", party: [WILLY], scenes: [{ name: "Zeď", check: "(OBR) vs. 6" }] };
  expect(sheet(adventure, { rules }).rows[0].chances.Willy).toBeCloseTo(chance, 12);
  const { scenes } = await play(adventure, { rules, trials: 20_000, workers: 1 });
  expect(Math.abs(scenes[0].passed - chance)).toBeLessThan((5 * 0.5) / Math.sqrt(20_000));
});

test("a suffix after a label is not dropped as a note", async () => {
  await expect(ask("2d20[výhoda]kh1")).rejects.toThrow("kh1");
});

test("a roll tells a pool's dice without a sum, and a counted die with its score", () => {
  expect(roll("pool(3k6)[2] + 1k10cs>=7", { faces: [2, 6, 4, 8] }).story).toEqual([
    "3k6: [2, 6, 4]",
    "1k10cs>=7: [8] = 1",
  ]);
});
