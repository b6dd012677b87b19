import { attempt } from "@kostka/base";
import { exact, pairsOf, parse, print, rangesOf, scriptedFaces, seededFaces, trace } from "@kostka/dice";
import { expect, test } from "vitest";
import { countsOf, misfit } from "./helpers.ts";

const chancesIn = (notation: string) => pairsOf(exact(parse(notation).program)[0].distribution);

test.each([
  ["n = 7; 1k(n)", "1k7"],
  ["n = 2; (n + 1)d(2 * n)", "3k4"],
  ["(1k3 - 1)k(2 + 3)", "(1k3 - 1)k5"],
  ["2k(1k3)", "n = 1k3; if n == 1 then 2 else if n == 2 then 2k2 else 2k3"],
  ["def f(n) = 1k(n); x = f(3); x - x + f(4) - f(4)", "1k4 - 1k4"],
  ["def k(n) = n + 1k2; (1) + k(3)", "1k2 + 4"],
])("%s rolls as %s does", (computed, plain) => {
  const expected = chancesIn(plain);
  const { program } = parse(computed);
  for (const notation of [computed, print(program)]) {
    expect(chancesIn(notation)).toEqual(expected.map(([value, chance]) => [value, expect.closeTo(chance, 12)]));
  }
  expect(misfit(countsOf(computed, 200_000), expected as [number, number][], 200_000)).toBeLessThan(5);
  const [[low, high]] = rangesOf(program).outputs;
  expect(expected.every(([value]) => low <= value && value <= high)).toBe(true);
});

test("the count is rolled first, then the sides, and a trace names the die that was thrown", () => {
  const { outputs, steps } = trace(parse("(1k2)k(1k8)").program, scriptedFaces([2, 7, 7, 3]));
  expect(outputs).toEqual([10]);
  expect(steps.at(-1)).toMatchObject({ notation: "2k7" });
});

test.each([
  ["1k(1k1 - 1)", "no-sides"],
  ["(0)k(-3)", "no-sides"],
  ["1k(1000000 + 1k1)", "sides-limit"],
  ["(0 - 1k1)k(6)", "negative-count"],
  ["(10000 + 1k1)k(6)", "dice-limit"],
  ["2000k(1000000)", "value-limit"],
])("%s fails alike in all three engines", (notation, code) => {
  const { program } = parse(notation);
  const engines = [() => exact(program), () => trace(program, seededFaces(1)), () => countsOf(notation, 10)];
  expect(engines.map((engine) => attempt<unknown>(engine).problem?.code)).toEqual([code, code, code]);
});
