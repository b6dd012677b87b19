import { attempt } from "@kostka/base";
import { parse, seededFaces, trace } from "@kostka/dice";
import { FUZZ_TIMEOUT, fuzzing } from "@kostka/dice/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addCount, emptyTally, mergeInto, sharesOf } from "../src/tally.ts";
import { BACK_ENDS, countsOf, stretchesOf } from "./helpers.ts";

describe.each(Object.entries(BACK_ENDS))("%s", (_, prepare) => {
  const codeOf = (notation: string) => attempt(() => countsOf(notation, 1000, 1, prepare)).problem?.code;

  test("lanes never wrap: arithmetic near the limit equals the tracer's", { timeout: FUZZ_TIMEOUT }, () => {
    const edges = fc.constantFrom(
      2 ** 30,
      -(2 ** 30),
      2 ** 30 - 1,
      2 ** 29,
      65_536,
      -65_536,
      32_768,
      32_769,
      2,
      1,
      0,
      -1,
    );
    const value = fc.oneof(edges, fc.integer({ min: -(2 ** 30), max: 2 ** 30 }));
    const formula = fc.constantFrom(
      "a + b",
      "a - b",
      "a * b",
      "a / b",
      "floor(a / b)",
      "round(a / b)",
      "repeat(3, a) > b",
    );
    const property = fc.property(value, value, formula, fc.boolean(), (a, b, result, isWrittenOut) => {
      const script = `a = ${a}; b = ${b}; ${isWrittenOut ? result.replace(/\bb\b/, `${b}`) : result}`;
      const expected = attempt(() => trace(parse(script).program, seededFaces(1)).outputs);
      expect(attempt(() => [...countsOf(script, 5, 1, prepare).keys()])).toEqual(expected);
    });
    fc.assert(property, fuzzing(700));
  });

  test.each([
    ["3k1 + 4", 7],
    ["3k1 - 4 - 2", -3],
    ["x = 2; x = 30k1 - 4 + x; x", 28],
    ["x = 2; if x > 2 { x = 1k1 + 9 }; x", 2],
    ["0k6 + 4", 4],
  ])("a number that is added to dice counts once: %s", (script, value) => {
    expect([...countsOf(script, 5, 1, prepare).keys()]).toEqual([value]);
  });

  test.each([
    ["x = 1; n = 0; while n < 32 { x = x * 2; n = n + 1 }; x", "value-limit"],
    ["2000k1000000", "value-limit"],
    ["1k6 + 1073741819", "value-limit"],
    ["1k6 + 1073741818", undefined],
    ["6 / (1k6 - 1)", "division-by-zero"],
    ["(1k6 - 2)k6", "negative-count"],
    ["(1k6 * 2000)k6", "dice-limit"],
    ["table(1k6, 1, [1, 2])", "outside-table"],
    ["best(1k2 - 1, 1k6)", "nothing-to-choose"],
    ["n = 0; while n <= 2000000 { n = n + 1 }; n", "round-limit"],
    ["x = 1k100; while x >= 100 { x = x + 1k6 }; x", "endless-loop"],
    ["repeat(10000, repeat(10000, 1k6))", "trial-limit"],
  ])("%s is %s", (notation, code) => expect(codeOf(notation)).toBe(code));

  test.each([
    "b = 1k3 - 1; if b == 0 then 0 else 6 / b",
    "b = 1k3 - 1; b != 0 and 6 / b > 3",
    "n = 1k6 - 3; x = 0; if n > 0 { x = (n)k6 + (n)k6kh + repeat(n, 1k4) }; x",
    "x = 1k6; if x < 3 then x * 500000000 else table(x, 3, [1, 2, 3, 4])",
    "x = 1k2 - 1; if x { while x < 5 { x = x + 1 / x } }; x",
    "n = 0; while n < 10000 { n = n + 1 }; n",
  ])("a trial fails only in a branch that it takes: %s", (notation) => expect(codeOf(notation)).toBeUndefined());
});

describe("wide histograms", () => {
  test("values far apart are all counted", () => {
    const counts = countsOf("(1k5 - 3) * 500000000", 10_000);
    expect([...counts.keys()].sort((a, b) => a - b)).toEqual([-1e9, -5e8, 0, 5e8, 1e9]);
    expect([...counts.values()].reduce((sum, count) => sum + count)).toBe(10_000);
  });

  test("bins widen in the same way in any order", () => {
    const values = fc.array(fc.integer({ min: -(2 ** 30), max: 2 ** 30 }), { minLength: 20 });
    const binned = (list: number[]) => {
      const [histogram] = emptyTally(1).outputs;
      for (const value of list) addCount(histogram, value, 1, 8);
      return sharesOf(histogram, list.length);
    };
    const property = fc.property(values, (list) => {
      expect(binned(list).length).toBeLessThanOrEqual(8);
      expect(binned(list.toReversed())).toEqual(binned(list));
    });
    fc.assert(property, fuzzing(100));
  });

  test("too many values share bins, and parts merge into the same whole", () => {
    const outputs = Array.from({ length: 60 }, (_, index) => `output o${index} = ${index ? 0 : "1k1000000"}`);
    const run = stretchesOf(parse(outputs.join("; ")).program);
    const whole = run(1, 0, 100_000).outputs[0];
    const merged = emptyTally(outputs.length);
    mergeInto(merged, run(1, 90, 10_000));
    mergeInto(merged, run(1, 0, 90_000));
    expect(whole.shift).toBeGreaterThan(0);
    expect(sharesOf(merged.outputs[0], 100_000).join()).toBe(sharesOf(whole, 100_000).join());
  });
});
