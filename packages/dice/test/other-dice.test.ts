import { attempt } from "@kostka/base";
import { expect, test } from "vitest";
import { exact, parse, print, scriptedFaces, trace } from "../src/index.ts";
import { problemIn, tableOf } from "./helpers.ts";

const warningsOf = (notation: string) =>
  parse(notation)
    .warnings.map(({ en }) => en)
    .join();

function expectSame(notation: string, other: string) {
  const [found, expected] = [tableOf(notation), tableOf(other)];
  for (const value of new Set([...found.keys(), ...expected.keys()]))
    expect(found.get(value) ?? 0, `${value}`).toBeCloseTo(expected.get(value) ?? 0, 11);
}

test.each([
  ["4dF", [-1, 0, 1, 1], 1],
  ["2k{1,1,2,5}", [5, 1], 6],
  ["2d6x>=5", [5, 6, 1, 2], 14],
  ["1d6xo", [6, 6], 12],
  ["1d8r1r2", [2, 1, 7], 7],
  ["1d6ro<3", [2, 1], 1],
  ["3d10cs>=7", [7, 6, 10], 2],
  ["2d10x10cs>=8", [10, 8, 3], 2],
  ["2d10!!cs>=8", [10, 8, 3], 1],
  ["3d6kh2cs<=3", [1, 3, 6], 1],
  ["3d6min2max5", [1, 6, 3], 10],
  ["4k8kh3dl1", [1, 8, 4, 6], 14],
  ["4k8dh1kh1", [1, 8, 4, 6], 6],
  ["-7 % 3 + 10 * (7 % -3)", [], -18],
])("%s with the faces %j is %i", (notation, faces, result) => {
  expect(trace(parse(notation).program, scriptedFaces(faces))).toMatchObject({ outputs: [result], faces });
});

test.each([
  ["4dF", "4k3 - 8"],
  ["3d{0,0,1}", "repeat(3, 1k3 == 1)"],
  ["d{ 5..2 }", "1k4 + 1"],
  ["2d6r<=2", "2k4 + 4"],
  ["2d8rr1", "2k7 + 2"],
  ["1d6!5", "t = 0; r = 5; while r == 5 { r = 1k6; t = t + r }; t"],
  ["1d{-2,1,3}x<=1", "t = 0; r = 0; while r <= 1 { r = table(1k3, 1, [-2, 1, 3]); t = t + r }; t"],
  ["20k12dl9dh9", "p = pool(20k12); p[10] + p[11]"],
  ["30k6dh5dl10", "p = pool(30k6); sum(p[6..12]) + sum(p[13..20])"],
])("%s is %s", expectSame);

test.each([
  ["3d6!!", "3k6!"],
  ["3d6X", "3k6!"],
  ["3d{-1,0,1}", "3kF"],
  ["dF + 1", "1kF + 1"],
  ["d10cs>7", "1k10cs>=8"],
  ["/r 1d8[oheň, 2. kolo] + 2 [síla] + (1d4 + 1)[chlad]", "1k8 + 2 + (1k4 + 1)"],
  ["[[1d20+4]]", "1k20 + 4"],
  ["[[/r 2d6+[[1d4]]]]", "2k6 + 1k4"],
  ["d(2*4)", "1k(2 * 4)"],
  ['output 3d6 named "a b"', 'output "a b" = 3k6'],
  ["output 3d6", "3k6"],
  ["output 3d6\noutput 1d20", 'output "3k6" = 3k6; output "1k20" = 1k20'],
  ["1d20%2 + d%", "1k20 % 2 + 1k100"],
])("%j is read as %s", (notation, reading) => {
  expect([print(parse(notation).program), warningsOf(notation)]).toEqual([reading, ""]);
});

test.each([
  "dF = 3; dF + 1",
  "d6x = 5; (d6x>=5) + 3",
  "def f(k6min2) = k6min2; f(4)",
  "k = 2; n = 0; while k{ k = k - 1; n = n + 2 }; n",
  "p = [1, 4]; i = 2; (p)[i]",
  "[[4, 1][1], 3][1]",
  "output named = 4",
  "def f(a, k6min) = k6min-1; f(0, 5)",
  "t = 0; for d6x in 5..8 { t = t + (d6x>=5) }; t",
  "def k(x) = x + 1; k(3)",
])("%j keeps its meaning", (notation) => {
  expect([...tableOf(notation)]).toEqual([[4, 1]]);
});

test("a name from outside comes before the die that it spells", () => {
  expect(print(parse("dF + 1", () => 3).program)).toBe("dF = 3; dF + 1");
  expect(print(parse("d6x>=5", () => 3).program)).toBe("d6x = 3; d6x >= 5");
  expect(print(parse("dF!=1", () => 3).program)).toBe("dF = 3; dF != 1");
});

test.each([
  ["5d10>7", '"5d10cs>=7"'],
  ["(1k4)d6<3", '"d6cs<=3"'],
  ["3d6!>5", '"3d6x>=5"'],
  ["2d6r<3", '"r<=3"'],
  ["3k6x2", '"* 2"'],
  ["4d6xkh3", "whole"],
  ["1d20cs>19+5", "colours"],
  ["output 2d(2d6)", "repeat"],
])("%s warns with %s", (notation, words) => {
  expect(warningsOf(notation)).toContain(words);
});

test.each(["5d10 > 7", "5d10>11", "1d10>7", "2k6+>=6", "3d6x5", "4k6!kh3", "4d6!!kh3", "2d6r<=2", "6d10cs>=7>=3"])(
  "%s has no warning",
  (notation) => {
    expect(warningsOf(notation)).toBe("");
  },
);

test.each([
  ["4d6k3", "4d6kh3"],
  ["4d6d1", "4d6dl1"],
  ["3d6!o", "3d6xo"],
  ["5d10>7f1", "p = pool(5d10); count(p >= 7) - count(p == 1)"],
  ["4d6[1]", "pool(4d6)[1]"],
  ["4k(6)kh3", "sum(pool(4k(6))[1..3])"],
  ["{3d6, 2d8}kh1", "max(3d6, 2d8)"],
  ["{1d6,1d8,1d10}kl2", "sum(sort([1d6,1d8,1d10])[-2..-1])"],
  ["[[1d4]]d6", "(1d4)d6"],
  ["output [highest 3 of 4d6]", "4d6kh3"],
  ["output [middle 1 of 3d20]", "3d20dh1kh1"],
  ["output [middle 2 of 5d6]", "5d6dh1kh2"],
  ["output [explode 2d6]", "r = 2d6; t = r; while r == 12 { r = 2d6; t = t + r }; t"],
  ["output [count {5, 6} in 8d6]", "p = pool(8d6); count(p == 5) + count(p == 6)"],
  ["output {1,3}@3d6", "p = pool(3d6); p[1] + p[3]"],
  ["output [highest 2 of 3d{1,2,4}]", "3d{1,2,4}kh2"],
  ["output 2d6d6", "(2d6)d6"],
  ["N = 3; output Nd6", "(N)d6"],
  ["5d10!!k3", "5d10!!kh3"],
  ["4d6ro1d1", "4d6ro1dl1"],
  ["2d20k", "2d20kh"],
  ["1d20ro<1", "1d20ro<=1"],
  ["2d6r>6", "2d6r>=6"],
  ["6d10cs >= 7", "6d10cs>=7"],
  ["6d10>7!", "6d10!cs>=7"],
  ["6d10cs>7df<3", "p = pool(6d10); count(p > 7) - count(p < 3)"],
  ["1d20cs>18cf<2+5", "1d20"],
  ["{4d6+3d8}k4", "sum(pool(4d6,3d8)[1..4])"],
  ["{1d6,1d8,1d10}dl1", "sum(sort([1d6,1d8,1d10])[1..-2])"],
  ["{1d6,1d8}>4", "count([1d6,1d8] >= 4)"],
  ["{3d6+1}>5", "repeat(3, 1d6+1 >= 5)"],
  ["1d20+{1d4,1d6}kh1", "max(1d4,1d6)"],
  ["(1+1)d(2*3)kh1", "sum(pool((1+1)d(2*3))[1..1])"],
  ["output 3d[explode d6]", "3d6!"],
  ["output [count {5..6} in 8d6]", "p = pool(8d6); count(p >= 5) - count(p > 6)"],
  ["output {1..3}@4d6", "sum(pool(4d6)[1..3])"],
  ["2d6!p", "repeat(2, p()); def p() { r = 1d6; sum = r; while r == 6 { r = 1d6; sum = sum + r - 1 }; sum }"],
])("%s is refused, and offers %s, which is read", (notation, ours) => {
  const { en, cs } = problemIn(notation)?.text ?? {};
  expect([en, cs]).toEqual([expect.stringContaining(`${ours}.`), expect.stringContaining(`${ours}.`)]);
  expect(attempt(() => exact(parse(ours, () => 3).program)).problem).toBeUndefined();
});

test.each(["1d20+@{selected|síla}", "2d6+?{síla|0}"])("%s asks for a name", (notation) => {
  expect(problemIn(notation)?.text.en).toContain("síla = 3");
});

test.each([
  ["2d6r<7", "always-rerolls"],
  ["1d{2,2}r2", "always-rerolls"],
  ["1d6x>0", "always-explodes"],
  ["1d6r<5x>=5", "always-explodes"],
  ["1d6x10", "no-such-face"],
  ["1d100 <= 50% + 10", "per-cent"],
  ["1d100 <= 50 % - 10", "per-cent"],
  ["1d{1,5}r3", "no-such-face"],
  ["1d6min5max2", "crossed-bounds"],
  ["1d6cs1cs2", "repeated-suffix"],
  ["4k8kh2dl3", "too-few-dice"],
  ["d{1..1001}", "sides-limit"],
  ["d{1,2000000}", "sides-limit"],
  ["10000d{0,1000000}", "value-limit"],
  ["1 % (1k2 - 1)", "division-by-zero"],
  ["1d20 + @{selected|strength}", "unknown-character"],
])("%s is %s", (notation, code) => {
  expect(problemIn(notation)?.code).toBe(code);
});
