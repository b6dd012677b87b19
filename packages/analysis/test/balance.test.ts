import { BOOKS, rulesetOf } from "@kostka/rules";
import { expect, test } from "vitest";
import { balanceOf, Evaluator, MEASURES, takeawaysOf } from "../src/index.ts";
import { reaches, refusal } from "./support.ts";

const balance = balanceOf(BOOKS, new Evaluator());
const { hlidka, drdplus } = balance;
const close = (value, digits = 10) => expect.closeTo(value, digits);

test("worth of +1: flat in Hlídka, and peaked but never zero in DrD+", () => {
  expect(new Set(hlidka.byDifficulty.map(({ pointWorth }) => pointWorth))).toEqual(new Set([0, 0.1]));
  expect(drdplus.bestPointWorth).toBeCloseTo(1 / 6, 12);
  for (const { difficulty, pointWorth } of drdplus.byDifficulty)
    expect(pointWorth).toBeCloseTo(reaches(difficulty - 1) - reaches(difficulty), 12);
});

test("live range: 9 and 8 difficulties", () => {
  expect(hlidka).toMatchObject({ liveDifficulties: 9, liveRange: [1, 9], certainUpTo: 0, impossibleFrom: 10 });
  expect(drdplus).toMatchObject({ liveDifficulties: 8, liveRange: [4, 11], certainUpTo: null, impossibleFrom: null });
});

test("skill against luck: +5 wins 89.5 % and 93.6 %", () => {
  expect([hlidka.contestWin[5], drdplus.contestWin[5]]).toEqual([close(85 / 95), close(0.936, 3)]);
  for (const { contestWin, gapToWin } of [hlidka, drdplus]) {
    expect(contestWin[0]).toBeCloseTo(0.5, 12);
    for (const share of [75, 90, 99])
      expect(gapToWin[share]).toBe(Object.values(contestWin).findIndex((chance) => chance >= share / 100));
  }
});

test("exchange rate: 1.122, with each live difficulty's nearest", () => {
  expect([hlidka.mean, drdplus.mean]).toEqual([5.5, close(7)]);
  expect(balance.exchangeRate).toBeCloseTo(Math.sqrt(99 / 12 / (59 / 9)), 10);
  expect(balance.exchangeRate).toBeCloseTo(1.122, 3);
  expect(hlidka.conversions).toHaveLength(9);
  expect(hlidka.conversions[3]).toEqual({ difficulty: 4, nearest: 7, before: 0.6, after: close(21 / 36) });
});

test("advantage: up to 50 points, against 25 for rolling twice", () => {
  const inDrdplusPoints = 5 / balance.exchangeRate;
  expect(balance.advantage).toMatchObject({
    mostGain: 0.5,
    mostFromRollingTwice: 0.25,
    inDrdplusPoints,
    physicalFactor: close(10 ** (inDrdplusPoints / 20)),
  });
  const atSeven = balance.advantage.byDifficulty.find(({ difficulty }) => difficulty === 7);
  expect(atSeven).toEqual({
    difficulty: 7,
    advantage: 0.5,
    disadvantage: -0.3,
    rollingTwice: close(1 - 0.7 ** 2 - 0.3),
  });
});

test("the logarithmic scale", () => {
  const { rows, plusSix, worstTrip, multiples } = balance.scale;
  expect(rows[2]).toEqual({ bonus: 2, printed: 1.2, ideal: 10 ** 0.1, error: close(1.2 / 10 ** 0.1 - 1) });
  expect(plusSix).toEqual([close(12 / 6.3), close(2.5 / 1.2)]);
  expect(worstTrip).toEqual({ value: 13, back: 14, loss: close(1 / 13) });
  const [double, triple] = [close(reaches(7 + 6)), close(reaches(7 + 10))];
  expect(multiples).toEqual({ double, triple, half: double, third: triple });
});

test("growth: only Hlídka's expert outgrows failure", () => {
  expect(hlidka.growth).toMatchObject({ difficulties: [8, 18], cannotFailFromLevel: 6, noviceCannotFrom: 13 });
  expect(hlidka.growth.levels[9]).toEqual({ level: 10, bonus: 12, chances: [1, 0.4] });
  expect(drdplus.growth).toMatchObject({ difficulties: [8, 18], cannotFailFromLevel: null, noviceCannotFrom: null });
  expect(drdplus.growth.levels[20]).toEqual({ level: 21, bonus: 15, chances: [close(reaches(-7)), close(reaches(3))] });
});

test("races and professions, with outliers", () => {
  const { cells, difficulty } = balance.races;
  const cell = (race, profession) => cells.find((it) => it.race === race && it.profession === profession);
  expect([cells.length, difficulty]).toEqual([14 * 6, 8]);
  expect(cell("goblin", "thief")).toMatchObject({ primary: [3, 2], chance: close((reaches(5) + reaches(6)) / 2) });
  expect([cell("wild-kroll", "theurgist").outlier, cell("human", "fighter").outlier]).toEqual([true, false]);
});

test("a house rule redraws the measures and their sentences", () => {
  const changed = balanceOf(
    rulesetOf({ hlidka: { advantage: 3, checkDie: "2k6" }, drdplus: { roll: "2k6", professionBonus: 2 } }),
    new Evaluator(),
  );
  expect(changed).toMatchObject({
    exchangeRate: close(1),
    advantage: { mostGain: close(16 / 36) },
    drdplus: { impossibleFrom: 13 },
  });
  const [before, after] = [balance, changed].map((it) => takeawaysOf(it, "en"));
  expect(Object.keys(before)).toEqual(Object.keys(MEASURES));
  for (const measure of Object.keys(MEASURES)) expect(after[measure]).not.toBe(before[measure]);
});

test("with criticals nothing is impossible, yet +1 can still be worth nothing", () => {
  const { pointWorth } = takeawaysOf(balanceOf(rulesetOf({ hlidka: { criticals: true } }), new Evaluator()), "en");
  expect(pointWorth).toMatch(/Hlídka: [^:]*nothing beyond the die's reach\. DrD\+: .*never quite nothing/);
});

test("a die that never varies is refused", () => {
  expect(refusal(() => balanceOf(rulesetOf({ hlidka: { checkDie: "1k1" } }), new Evaluator())).code).toBe("fixed-die");
});
