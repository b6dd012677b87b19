import { BOOKS, rulesetOf } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { balanceOf, Evaluator, MEASURES, sentenceOf, takeawaysOf, verdictOf } from "../src/index.ts";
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
    chance: close(0.3),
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
  expect(pointWorth).toMatch(/Hlídka: [^:]*nothing beyond the die's reach\. DrD\+: .*always a little/);
});

test("a die that never varies is refused", () => {
  expect(refusal(() => balanceOf(rulesetOf({ hlidka: { checkDie: "1k1" } }), new Evaluator())).code).toBe("fixed-die");
});

describe("the verdict", () => {
  const under = (rules) => balanceOf(rulesetOf(rules), new Evaluator());
  const sentences = (weighed, language = "en") =>
    verdictOf(weighed, undefined, language).map((point) => sentenceOf(point).replaceAll("\u00a0", " "));

  test("by the books", () => {
    expect(sentences(balance)).toEqual([
      "A +1 can do more in DrD+: at best it lifts a chance of 50 % to 60 % in Hlídka, and 41.7 % to 58.3 % in DrD+.",
      "Hlídka has more usable difficulties: with no bonus, a chance of 5–95 % comes from 9 difficulties (1 to 9) in Hlídka, and 8 difficulties (4 to 11) in DrD+.",
      "Only in Hlídka can a roll be settled in advance: from level 6 a specialist cannot fail difficulty 8, and a beginner cannot pass difficulty 13.",
      "A lead of +5 is safer in DrD+: a bonus that much higher wins an opposed roll with a chance of 89.5 % in Hlídka, and 93.6 % in DrD+.",
      "At a chance of 50 %, Hlídka's advantage does more than a second roll: it gives 100 %, and the better of two rolls 75 %.",
    ]);
  });

  test("reverses with the findings", () => {
    const swapped = under({ hlidka: { checkDie: "2k6+", advantage: 1 }, drdplus: { roll: "1k10" } });
    expect(verdictOf(swapped, undefined, "cs").map(({ claim }) => claim.replaceAll("\u00a0", " "))).toEqual([
      "Bonus +1 dokáže víc v Hlídce",
      "Víc použitelných obtížností má DrD+",
      "Jen v DrD+ může být hod rozhodnutý předem",
      "Náskok +5 je jistější v Hlídce",
      expect.stringContaining("pomůže výhoda v Hlídce méně než druhý hod"),
    ]);
  });

  test("names no winner between equals", () => {
    const script = "def hlidka.roll(edge) = if edge > 0 then best(2, 1k10) else 1k10";
    expect(sentences(under({ script, drdplus: { roll: "1k10" } })).map((it) => it.split(":")[0])).toEqual([
      "A +1 can do as much in either game",
      "Both games have as many usable difficulties",
      "In both games a roll can be settled in advance",
      "A lead of +5 is as safe in either game",
      "At a chance of 50 %, Hlídka's advantage does as much as a second roll",
    ]);
  });

  test("with criticals, calls nothing certain and gives the usable difficulties no false end", () => {
    const [, usable, settled, , advantage] = sentences(under({ hlidka: { criticals: true } }));
    expect(usable).toContain("every difficulty in Hlídka");
    expect(settled).toMatch(/^No roll is settled in advance/);
    expect(advantage).not.toContain("100 %");
  });

  test("claims only the end that a roll has", () => {
    expect(sentences(under({ hlidka: { checkDie: "1k10!" } }))[2]).toMatch(/cannot fail difficulty 8\.$/);
  });

  test("gives the books' sentence beside each that a house rule changed, and no other", () => {
    const changed = verdictOf(under({ hlidka: { advantage: 2 } }), balance, "en");
    const theirs = sentenceOf(verdictOf(balance, undefined, "en")[4]);
    expect(changed.flatMap(({ byBooks }) => byBooks ?? [])).toEqual([`By the books: ${theirs}`]);
  });
});
