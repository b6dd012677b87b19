import { formatChance } from "@kostka/base";
import { describe, expect, test } from "vitest";
import { chancesOf, momentsOf, pairsOf } from "../src/index.ts";
import { chance, problemIn, relativeError, solve, tableOf } from "./helpers.ts";

function ratio(count: bigint, total: bigint): number {
  const shift = total.toString(2).length - count.toString(2).length;
  return (Number((count << BigInt(shift + 64)) / total) / 2 ** 64) * 2 ** -shift;
}

/** The number of ways to roll each sum, where `ways[value]` counts the ways to roll a value on one die. */
function sumCounts(dice: number, ways: bigint[]): bigint[] {
  let counts = [1n];
  for (let die = 0; die < dice; die++) {
    const next = new Array(counts.length + ways.length - 1).fill(0n);
    for (const [sum, count] of counts.entries())
      for (const [face, way] of ways.entries()) next[sum + face] += count * way;
    counts = next;
  }
  return counts;
}

const fair = (sides: number) => [0n, ...new Array(sides).fill(1n)];
const meanOf = (notation: string) => momentsOf(pairsOf(solve(notation).distribution)).mean;

describe("precision", () => {
  test.each([
    ["21k6", 21, fair(6)],
    ["400k6", 400, fair(6)],
    ["30k100", 30, fair(100)],
    ["900k2", 900, fair(2)],
    ["repeat(150, 1k6)", 150, fair(6)],
    ["1150k2 + 50k2", 1200, fair(2)],
    ["60k6 + 70k6", 130, fair(6)],
    ["100k4ro1", 100, [0n, 1n, 5n, 5n, 5n]],
  ])("%s matches whole-number counts down to 1e-300", (notation, dice, ways) => {
    const counts = sumCounts(dice, ways);
    const total = counts.reduce((sum, count) => sum + count);
    const table = tableOf(notation);
    expect(table.size).toBe(counts.filter((count) => count > 0n).length);
    const errors = counts.flatMap((count, sum) =>
      count > 0n && ratio(count, total) > 1e-300 ? [relativeError(table.get(sum), ratio(count, total))] : [],
    );
    expect(Math.max(...errors)).toBeLessThan(1e-11);
  });

  test.each([
    ["300k6 >= 1799", ratio(301n, 6n ** 300n)],
    ["not 300k6 > 300", ratio(1n, 6n ** 300n)],
    ["100k10kh50 == 50", 1e-100],
    ["100k10kh50 == 51", 1e-98],
    ["100k10kl2 == 20", 1e-100],
    ["best(200, 1k20) == 1", ratio(1n, 20n ** 200n)],
    ["2k6+ >= 25", 1 / 294_912],
    ["2k6+ >= 56", 2 ** -44 / 36],
    ["2k6+ <= -42", 2 ** -44 / 36],
    ["1k6! > 114", 6 ** -19],
  ])("the tail %s is right", (notation, expected) => {
    expect(relativeError(chance(notation).probability, expected)).toBeLessThan(1e-9);
  });

  test("millions of pairs with one result keep their digits", () => {
    expect(relativeError(tableOf("1k3000 / 1k3000").get(2), 0.25)).toBeLessThan(1e-12);
  });

  test("a loop matches its closed form", () => {
    const table = tableOf("n = 1; while 1k6 != 6 { n = n + 1 }; n");
    for (let n = 1; n < 200; n++) expect(table.get(n) ?? 0).toBeCloseTo((5 / 6) ** (n - 1) / 6, 14);
  });

  test.each([
    ["n = 0; while n < 10000 and 1k100000 > 1 { n = n + 1 }; n", 1e-5],
    ["n = 0; x = 2; while n < 10000 and x > 1 { n = n + 1; x = min(2, 1k30000) }; n + (x > 1) - 1", 1 / 30_000],
  ])("rounding does not pile up in %s", (notation, risk) => {
    expect(Math.abs((tableOf(notation).get(10_000) ?? 0) - Math.exp(10_000 * Math.log1p(-risk)))).toBeLessThan(1e-12);
  });

  test("drowning and a duel match figures worked out with Icepool", () => {
    const drowning = "held = max(1, 1k10 + 7); hp = 30; n = 0; while hp > 0 { n = n + 1; hp = hp - (n)k6 }; held + n";
    const blow = "2k6+ + 3 > 2k6+ + 2 then 1k6 + 2 else 0";
    const duel = `a = 30; b = 30; while a > 0 and b > 0 { b = b - (if ${blow}); a = a - (if b > 0 and ${blow}) }; a > 0`;
    expect(meanOf(drowning)).toBeCloseTo(16.6369772771, 9);
    expect(chance(duel).probability).toBeCloseTo(0.546528866, 9);
  });

  test("the cut mass is reported", () => {
    expect(solve("100k6").distribution.omitted).toBe(0);
    expect(solve("2k6+").distribution.omitted).toBeGreaterThan(0);
    expect(solve("2k6+").distribution.omitted).toBeLessThan(1e-24);
  });
});

describe("possible and certain", () => {
  test.each([
    ["1k10 > 10", false, false],
    ["1k10 >= 1", true, true],
    ["2 * 1k6 == 7", false, false],
    ["1k6r1 == 1", false, false],
    ["a = 1k6; a - a == 0", true, true],
    ["1000k6 == 6000", true, false],
    ["1000k6 < 6000", true, false],
    ["2k6+ > 500", true, false],
    ["2k6+ > -500", true, false],
    ["1k6! >= 1", true, true],
    ["max(0, 2k6+) < 0", false, false],
    ["n = 0; while 1k2 == 1 { n = n + 1 }; n > 900", true, false],
    ["hp = 9; while hp > 0 { hp = hp - 1k6! }; hp <= 0", true, true],
    ["x = 1; while x != 6 { x = 1k6 }; x == 6", true, true],
  ])("%s: possible %s, certain %s", (notation, possible, certain) => {
    const { yes, no } = chancesOf(solve(notation));
    expect(yes).toMatchObject({ possible, certain });
    expect(no).toMatchObject({ possible: !certain, certain: !possible });
  });

  test("text keeps 0 % and 100 % for what is sure", () => {
    const said = (notation: string) => formatChance(chance(notation), "en").replaceAll("\u00a0", " ");
    expect(["1k6 > 6", "1k6 > 0", "1000k6 == 6000", "1000k6 < 6000"].map(said)).toEqual([
      "0 %",
      "100 %",
      "< 0.001 %",
      "> 99.99 %",
    ]);
  });
});

describe("errors", () => {
  test.each([
    "b = 1k3 - 1; if b == 0 then 0 else 6 / b",
    "b = 1k3 - 1; b != 0 and 6 / b > 3",
    "b = 1k3 - 1; b == 0 or 6 / b > 3",
    "n = 1k6 - 3; x = 0; if n > 0 { x = (n)k6 }; x",
    "if 1k6 > 6 then table(9, 1, [1]) else 1",
    "repeat(0, 1 / 0)",
    "x = 1k6; while x > 6 { x = x + 1 }; x",
  ])("a branch that is not taken cannot fail: %s", (notation) => expect(problemIn(notation)).toBeUndefined());

  test.each([
    ["1 + 6 / (500k6 - 3000)", "division-by-zero", 6],
    ["unused = 1 / (1k6 - 1); 2", "division-by-zero", 11],
    ["1 + (2k6+)k6", "negative-count", 4],
    ["table(1k6!, 1, [1, 2, 3, 4, 5, 6, 7])", "outside-table", 0],
    ["best(1k2 - 1, 1k6)", "nothing-to-choose", 0],
    ["x = 1; while x != 4 { x = 2 * 1k3 - 1 }; x", "endless-loop", 7],
    ["x = 1k6; while x == 6 { }; x", "endless-loop", 9],
  ])("%s is %s, however rare", (notation, code, offset) => {
    expect(problemIn(notation)).toMatchObject({ code, place: { offset } });
  });
});
