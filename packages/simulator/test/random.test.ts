import { exact, pairsOf, parse } from "@kostka/dice";
import { describe, expect, test } from "vitest";
import { Machine } from "../src/machine.ts";
import { wilsonInterval } from "../src/wilson.ts";
import { BACK_ENDS, countsOf, misfit, stretchesOf } from "./helpers.ts";

const evenFaces = (sides: number) =>
  Array.from({ length: sides }, (_, face): [number, number] => [face + 1, 1 / sides]);

test.each([0, 1, 2, 3])("lane %i gives the reference sequence of xoshiro128** from the state 1, 2, 3, 4", (lane) => {
  const machine = new Machine();
  machine.kernels.seed(1, 0);
  const state = machine.view(machine.kernels.STATE.value, 16);
  for (let word = 0; word < 4; word++) state[4 * word + lane] = word + 1;
  const words = [0, 1].flatMap(() => [...machine.view(machine.kernels.refill(), 32)]).slice(0, 40);
  expect(words.filter((_, index) => index % 4 === lane).map((word) => word >>> 0)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597, 4258142804,
  ]);
});

describe.each(Object.entries(BACK_ENDS))("%s: dice are fair", (_, prepare) => {
  test.each([2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000, 2047, 2048, 10_000])("k%i", (sides) => {
    const trials = 10_000_000;
    const counts = countsOf(`1k${sides}`, trials, sides, prepare);
    expect(counts.size).toBe(sides);
    expect(misfit(counts, evenFaces(sides), trials)).toBeLessThan(5);
  });

  test.each(["2k6+", "2k6", "3k6", "5k6", "21k6", "2k10", "9k20", "(1k12)k6", "60k6"])("%s", (notation) => {
    const trials = 3_000_000;
    const [{ distribution }] = exact(parse(notation).program);
    expect(misfit(countsOf(notation, trials, 1, prepare), pairsOf(distribution), trials)).toBeLessThan(5);
  });
  test("2k6+ runs on past 16 coins", () => {
    const trials = 100_000_000;
    const expected = (2 * trials) / 36 / 2 ** 17;
    const seen = countsOf("abs(2k6+ - 7) >= 22", trials, 1, prepare).get(1) ?? 0;
    expect(Math.abs(seen - expected)).toBeLessThan(5 * Math.sqrt(expected));
  });
});

test.each(["3k6!", "6k4!", "4k6kh3", "5k10dh2", "20k6kl5", "20k6dl12", "2k6r1", "2k6ro6"])("%s is fair", (notation) => {
  const trials = 1_000_000;
  const [{ distribution }] = exact(parse(notation).program);
  expect(misfit(countsOf(notation, trials), pairsOf(distribution), trials)).toBeLessThan(5);
});

describe("the columns' dice", () => {
  test.each([1, 4, 16, 32, 48])("lanes %i apart are independent, though they may share a word", (gap) => {
    const machine = new Machine();
    const column = machine.allocate();
    const pairs = new Map<number, number>();
    let trials = 0;
    for (let chunk = 0; chunk < 5000; chunk++) {
      machine.kernels.seed(gap, chunk);
      machine.kernels.rollPlain(column, 1000, 1, 10, 0);
      const faces = machine.view(column, 1000);
      for (let lane = 0; lane + gap < 1000; lane += 25, trials++) {
        const pair = 10 * (faces[lane] - 1) + faces[lane + gap];
        pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
      }
    }
    expect(misfit(pairs, evenFaces(100), trials)).toBeLessThan(5);
  });

  test("the measure of fit notices a die that is 1 % off", () => {
    const loaded = countsOf("x = 1k6; if x == 1 and 1k100 == 1 then 6 else x", 10_000_000);
    expect(misfit(loaded, evenFaces(6), 10_000_000)).toBeGreaterThan(5);
  });
});

test.each(Object.entries(BACK_ENDS))("%s: neighbouring seeds and chunks share no trials", (_, prepare) => {
  const run = stretchesOf(prepare(parse("1000 * 1k1000 + 1k1000").program));
  const rolls = [0, 1, 2].flatMap((seed) =>
    [0, 1, 2].map((chunk) => [...run(seed, chunk, 3).outputs[0].counts.keys()]),
  );
  expect(new Set(rolls.flat()).size).toBe(27);
});

describe("95 % intervals", () => {
  test.each([
    ["1k10 + 8 > 13", 0.5],
    ["2k6+ >= 12", 1 / 36],
  ])("cover the chance of %s about 95 times in 100", (notation, chance) => {
    const [runs, trials] = [4000, 5000];
    const run = stretchesOf(parse(notation).program);
    const covered = Array.from({ length: runs }, (_, seed) => run(seed, 0, trials).outputs[0].counts.get(1) ?? 0)
      .map((hits) => wilsonInterval(hits, trials))
      .filter(([low, high]) => low <= chance && chance <= high);
    expect(Math.abs(covered.length / runs - 0.95)).toBeLessThan(5 * Math.sqrt((0.95 * 0.05) / runs));
  });

  test("keep some width when nothing or everything succeeded", () => {
    expect(wilsonInterval(0, 100)).toEqual([0, expect.closeTo(0.037, 3)]);
    expect(wilsonInterval(100, 100)).toEqual([expect.closeTo(0.963, 3), 1]);
  });
});
