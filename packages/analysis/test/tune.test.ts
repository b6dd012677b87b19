import { BOOKS, rulesetOf } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import {
  convert,
  Evaluator,
  GameOdds,
  ladder,
  questionCurves,
  readTarget,
  tuneBonus,
  tuneDifficulty,
  tuneObstacle,
} from "../src/index.ts";
import { NIGHT, reaches, refusal } from "./support.ts";

const DIFFICULTIES = Array.from({ length: 71 }, (_, step) => step - 30);
const CHANCE = {
  hlidka: (bonus, difficulty) => Math.max(0, Math.min(10, 10 + bonus - difficulty)) / 10,
  drdplus: (bonus, difficulty) => reaches(difficulty - bonus),
};
const hardest = (chanceAt, target) => DIFFICULTIES.findLast((difficulty) => chanceAt(difficulty) >= target - 1e-9);

describe.each(["hlidka", "drdplus"])("%s", (game) => {
  test.each([0.001, 0.1, 0.3, 0.5, 0.65, 0.7, 0.99])("a target of %d matches a scan of all difficulties", (target) => {
    const expected = hardest((difficulty) => CHANCE[game](3, difficulty), target);
    const { value, neighbours } = tuneDifficulty(new GameOdds(BOOKS, game, new Evaluator()), 3, target);
    expect(value).toBe(expected);
    expect(neighbours.map((it) => [it.value, it.chance.probability])).toEqual(
      [-2, -1, 0, 1, 2].map((step) => [expected + step, expect.closeTo(CHANCE[game](3, expected + step), 12)]),
    );
    expect(tuneBonus(new GameOdds(BOOKS, game, new Evaluator()), expected, target).value).toBe(3);
  });

  test("converting finds the least error", () => {
    const other = game === "hlidka" ? "drdplus" : "hlidka";
    for (let difficulty = 3; difficulty <= 11; difficulty++) {
      const before = CHANCE[game](2, difficulty);
      const error = (candidate) => Math.abs(CHANCE[other](-1, candidate) - before);
      const converted = convert(
        { from: game, to: game === "hlidka" ? "drdplus" : "hlidka", bonus: 2, difficulty, toBonus: -1 },
        BOOKS,
        new Evaluator(),
      );
      expect(converted).toMatchObject({ to: other, before: { probability: expect.closeTo(before, 12) } });
      expect(converted.after.probability).toBeCloseTo(CHANCE[other](-1, converted.difficulty), 12);
      expect(error(converted.difficulty)).toBeCloseTo(Math.min(...DIFFICULTIES.map(error)), 12);
    }
  });
});

test("100 % needs true certainty", () => {
  expect(tuneDifficulty(new GameOdds(BOOKS, "hlidka", new Evaluator()), 3, 1).value).toBe(3);
  expect(refusal(() => tuneDifficulty(new GameOdds(BOOKS, "drdplus", new Evaluator()), 3, 1)).code).toBe(
    "target-out-of-reach",
  );
  expect(
    tuneDifficulty(new GameOdds(rulesetOf({ drdplus: { roll: "2k6" } }), "drdplus", new Evaluator()), 3, 1).value,
  ).toBe(5);
});

test("criticals put the ends out of reach", () => {
  const criticals = rulesetOf({ hlidka: { criticals: true } });
  const codes = [0.96, 0.04].map(
    (target) => refusal(() => tuneDifficulty(new GameOdds(criticals, "hlidka", new Evaluator()), 0, target)).code,
  );
  expect(codes).toEqual(["target-out-of-reach", "target-always-met"]);
});

test("a target is read as people write it", () => {
  expect(["65%", "65 %", "65", "0,65", 0.65].map(readTarget)).toEqual(Array(5).fill(0.65));
  expect(["0.5%", "100%"].map(readTarget)).toEqual([0.005, 1]);
  for (const given of ["1", "0", "101%", "often"]) expect(refusal(() => readTarget(given)).code).toBe("wrong-value");
});

describe("an obstacle", () => {
  const chances = (difficulty) => [5, -1, 2].map((bonus) => CHANCE.hlidka(bonus, difficulty));
  const product = (numbers) => numbers.reduce((total, number) => total * number, 1);

  test.each([
    ["anyone", (all) => 1 - product(all.map((chance) => 1 - chance))],
    ["všichni", product],
    ["average", ([a, b, c]) => (a + b + c) / 3],
    ["baldur", ([, chance]) => chance],
  ])("for %s", (audience, combine) => {
    const expected = hardest((difficulty) => combine(chances(difficulty)), 0.65);
    const { value, chance } = tuneObstacle(NIGHT, { obstacle: "Wall", audience, target: 0.65 }, BOOKS, new Evaluator());
    expect([value, chance.probability]).toEqual([expected, expect.closeTo(combine(chances(expected)), 12)]);
  });

  test("that is opposed gives the opponent's bonus", () => {
    expect(
      tuneObstacle(NIGHT, { obstacle: "Guard", audience: "Willy", target: 0.45 }, BOOKS, new Evaluator()),
    ).toMatchObject({ of: "opponent", value: 4 });
  });

  test("or a character that is misspelt gets the nearest name", () => {
    expect(
      refusal(() => tuneObstacle(NIGHT, { obstacle: "Wal", audience: "anyone", target: 0.5 }, BOOKS, new Evaluator()))
        .text.en,
    ).toContain('"Wall"');
    expect(
      refusal(() => tuneObstacle(NIGHT, { obstacle: "Wall", audience: "everone", target: 0.5 }, BOOKS, new Evaluator()))
        .text.en,
    ).toContain('"everyone"');
  });
});

test("a ladder follows each game's growth", () => {
  const hlidka = ladder(new GameOdds(BOOKS, "hlidka", new Evaluator()), 5, 0.65);
  expect([hlidka[0], hlidka.at(-1)]).toMatchObject([
    { level: 1, bonus: 5, difficulty: 8 },
    { level: 24, bonus: 28, difficulty: 31 },
  ]);
  const drdplus = ladder(new GameOdds(BOOKS, "drdplus", new Evaluator()), undefined, 0.5);
  expect(drdplus).toHaveLength(21);
  expect(drdplus.slice(0, 7).map(({ bonus }) => bonus)).toEqual([1, 2, 3, 3, 4, 5, 5]);
  expect(new Set(drdplus.map(({ bonus, difficulty }) => difficulty - bonus))).toEqual(new Set([7]));
});

test("exploring a check gives its chance by difficulty and by bonus", () => {
  const { along, curves, grid } = questionCurves(
    { question: "hlidka check", parameters: { attribute: 4, difficulty: 9 } },
    BOOKS,
    new Evaluator(),
  );
  const row = (bonus) =>
    along.values.map((difficulty) => ({ probability: expect.closeTo(CHANCE.hlidka(bonus, difficulty), 12) }));
  expect(along.current).toBe(9);
  expect(curves).toMatchObject([{ chances: row(4) }]);
  expect(grid.rows).toMatchObject(grid.across.values.map(row));
});
