import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Budget, exact, momentsOf, pairsOf, parse, scriptedFaces, trace } from "../src/index.ts";
import { chance, enumerate, problemIn, relativeError, solve, tableOf } from "./helpers.ts";

const meanOf = (notation: string) => momentsOf(pairsOf(solve(notation).distribution)).mean;
const rolled = (notation: string, ...faces: number[]) =>
  trace(parse(notation).program, scriptedFaces(faces)).outputs[0];
const gallery = (name: string) =>
  readFileSync(new URL(`../../../examples/dice/${name}.kostka`, import.meta.url), "utf8");
const LARGEST_SET = "most = 0; for face, n in p { most = max(most, n) }";

test.each([
  ["p = pool(2k6, 1k8); 100 * p[1] + 10 * p[2] + p[3]", [2, 5, 3], 532],
  ["pool(2k6!)[1]", [6, 2, 5], 8],
  ["sum(pool(4k6kh2, [9])[1..2])", [1, 5, 2, 4], 14],
  ["rolls(2, 2k6)[-1]", [6, 6, 1, 2], 3],
  ["t = 0; for face, n in pool(3k4) { t = 10 * t + n }; t", [3, 1, 3], 201],
  ["t = 0; for face, a, b in pool(1k2), pool(1k3) { t = 10 * t + 2 * a + b + 1 }; t", [2, 1], 132],
  ["t = 0; for face, n in pool(1k{1,2,5}) { t = 10 * t + face }; t", [1], 521],
  ["t = 0; for face, n in rolls(1, 2k2) { t = 10 * t + face }; t", [1, 2], 432],
  ["t = 0; for face, n in pool(1k3!) { t = 10 * t + face }; t", [3, 2], 54321],
  ["s = 3; p = pool(1k(s)); t = 0; for face, n in p { t = 10 * t + face }; t", [1], 321],
])("%s with the faces %j is %i", (notation, faces, result) => {
  expect(rolled(notation, ...faces)).toBe(result);
});

describe("the gallery agrees with plain counting", () => {
  /** The mean over every way that the dice can fall. */
  const over = (sides: number[], score: (faces: number[]) => number, faces: number[] = []): number =>
    faces.length === sides.length
      ? score(faces)
      : Array.from({ length: sides[faces.length] }, (_, face) => over(sides, score, [...faces, face + 1])).reduce(
          (a, b) => a + b,
        ) / sides[faces.length];
  const down = (faces: number[]) => faces.toSorted((a, b) => b - a);
  const straight = (faces: number[]) =>
    Math.max(...faces.map((face) => [1, 2, 3, 4, 5].find((step) => !faces.includes(face + step)) ?? 5));
  const worth = (face: number) => (face === 10 ? 2 : face >= 7 ? 1 : face === 1 ? -1 : 0);

  test.each([
    [
      "paired",
      over(
        [6, 6, 6, 6, 6],
        (all) => down(all.slice(3)).filter((face, rank) => down(all.slice(0, 3))[rank] > face).length,
      ),
    ],
    ["straight", over([6, 6, 6, 6, 6], straight)],
    ["mixed", over([12, 10, 8, 8, 6], (faces) => down(faces)[0] + down(faces)[1])],
    ["middle-die", over([10, 10, 10], (faces) => Number(down(faces)[1] + 6 > 12))],
    [
      "successes",
      meanOf(`repeat(8, table(1k10, 1, [${Array.from({ length: 10 }, (_, face) => worth(face + 1))}])) >= 3`),
    ],
    [
      "arrays",
      meanOf(
        "def total() { t = 0; low = 18; for i in 1..7 { x = 4k6kh3; t = t + x; low = min(low, x) }; t - low }; best(3, total())",
      ),
    ],
  ])("%s", (name, mean) => {
    expect(meanOf(gallery(name))).toBeCloseTo(mean, 11);
  });

  test("sets", () => {
    const table = tableOf(gallery("sets"));
    expect([table.get(1), table.get(10)]).toEqual([expect.closeTo(3_628_800 / 1e10, 15), expect.closeTo(1e-9, 20)]);
  });
});

// The means were worked out with Icepool.
test.each([
  ["sum(rolls(12, 3k6)[1..6])", 76.44155386756796],
  ["rolls(24, 4k6kh3)[8]", 13.798770886428432],
  [`p = pool(20k12); ${LARGEST_SET}; most`, 4.034385272315894],
  [
    "top = 0; for face, a, b in pool(11k6), pool(11k6) { if top == 0 and a > b { top = face } }; top",
    4.767130154244042,
  ],
])("%s", (notation, mean) => {
  expect(meanOf(notation)).toBeCloseTo(mean, 11);
});

test.each([
  "p = pool(30k10); count(p >= 7) - count(p == 1)",
  "sum(pool(4k12, 4k10, 4k8, 4k6, 4k4)[1..5])",
  "count(pool(10k10) > pool(10k10))",
  "p = pool(20k20); p[1] - p[-1]",
  "n = 10 + 1k10; t = 1k4 + 5; count(pool((n)k10) >= t)",
  "t = 0; for x in pool(20k10) { t = t + x % 3 }; t",
  `p = pool(20k10); ones = count(p == 1); ${LARGEST_SET}; most - ones`,
  `def set(p) { ${LARGEST_SET}; most }; def gaps(p) { g = 0; for face, n in p { g = g + (n == 0) }; g }; p = pool(20k10); set(p) + gaps(p)`,
  `p = rolls(12, 3k6); ${Array.from({ length: 12 }, (_, rank) => `output r${rank} = p[${rank + 1}]`).join("; ")}`,
  "r = pool(12k10); h = pool(5k10); all = pool(r, h); count(all >= 6) + count(all == 10) + 100 * (min(h) == 1)",
  "p = pool(12k10); count(pool(p, 4k8) >= 7) - max(p)",
  "count(rolls(10, 4k6kh3) >= [16, 15, 14, 13, 12, 12, 11, 10, 9, 8])",
  "p = pool(20k20); sum(p) - max(p) - min(p) + 1k4 - count(p == 1)",
  "def hits(n, s) = count(pool((n)k(s)) >= 5); hits(40, 12) - hits(30, 8)",
])("%s needs no list of its millions of sorted outcomes", (notation) => {
  const [{ distribution }] = exact(parse(notation).program, new Budget(1e8));
  expect(distribution.weights.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
});

test.each([
  "p = pool(2k3); q = pool(1k4); all = pool(p, q, 1k2); 100 * all[2] + 10 * max(q) + count(p == 1)",
  "p = pool((1k2)k3); q = pool(2k2); t = 0; for face, n in pool(pool(p, q), 1k2) { t = 5 * t + n }; t - sum(q)",
  "p = pool(3k3); q = pool(2k2); 9 - p[1] + max(q) + count(p == 1) - 1k2 - sum(p) - q[2] + p[1]",
  "p = pool(2k3); sum(pool(p, p)[2..3])",
  "p = pool(2k3); q = pool(2k3); a = max(p); b = max(q); pool(p, q)[2] - a * b",
  "n = 1k2; p = pool((n + 1)k3); q = [2, n, 3][1..n + 1]; 10 * count(p > q) + count(q >= p[2..-1])",
])("%s agrees with every way that its dice can fall", (notation) => {
  const [expected] = enumerate(parse(notation).program, 1000)?.outputs ?? [];
  const close = [...expected].map(([value, weight]) => [value, expect.closeTo(weight, 12)] as const);
  expect(tableOf(notation)).toEqual(new Map(close));
});

test("ranks that are added up are one sum, so exploding dice stay exact", () => {
  expect(meanOf("p = pool(6k6!); p[1] + p[2]")).toBeCloseTo(meanOf("6k6!kh2"), 11);
});

test("the rarest outcomes keep their digits", () => {
  expect(
    relativeError(chance("p = pool(100k10); count(p >= 2) + count(p == 10) == 0").probability, 1e-100),
  ).toBeLessThan(1e-9);
  expect(relativeError(chance("pool(60k6)[30] == 6").probability, chance("60k6cs6 >= 30").probability)).toBeLessThan(
    1e-9,
  );
});

test("beyond the cut of an exploding pool, the rare is told from the impossible", () => {
  expect(chance("p = pool(3k6!); p[1] + p[3] > 2000")).toEqual({ probability: 0, possible: true, certain: false });
  expect(chance("count(pool(3k6!) >= 7) > 3").possible).toBe(false);
});

test.each([
  ["sum(pool(1001k6))", "list-limit", 4],
  ["sum(pool(600k6, 600k8))", "list-limit", 4],
  ["n = 2000; rolls(n, 1k6)[1]", "list-limit", 10],
  ["pool(3k6)[4]", "outside-list", 9],
  ["pool(2k6 + 1k8)[1]", "needs-list", 5],
  ["count(5k10 >= 7)", "needs-list", 6],
  ["pool(3k6)", "needs-number", 0],
  ["rolls(3)[1]", "wrong-arguments", 0],
  ["n = 4; pool((n)k6kh3)[1]", "keep-in-pool", 12],
  ["for face, a, b in pool(3k6) { t = 1 }; 1", "face-loop-names", 0],
])("%j is %s at %i", (notation, code, offset) => {
  expect(problemIn(notation)).toMatchObject({ code, place: { offset } });
});

test("a script keeps its own pool and rolls", () => {
  expect(meanOf("def pool(x) = x + 1; rolls = 4; pool(rolls)")).toBe(5);
});
