import { attempt } from "@kostka/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget, exact, parse, print, seededFaces, TOO_LARGE, trace } from "../src/index.ts";
import { rangesOf } from "../src/ranges.ts";
import { enumerate } from "./helpers.ts";
import { FUZZ_TIMEOUT, fuzzing, poolScripts, richScripts, scripts } from "./random-scripts/index.ts";

describe.each([
  ["plain scripts", scripts],
  ["functions, lists and given", richScripts],
  ["pools", poolScripts],
])("%s", (_, scriptsOf) => {
  test("exact equals the enumeration of every roll, errors included", { timeout: FUZZ_TIMEOUT }, () => {
    const seen = { answers: 0, errors: 0 };
    const property = fc.property(scriptsOf({ endless: false }), (script) => {
      const { program } = parse(script);
      const naive = enumerate(program, 600);
      fc.pre(naive !== undefined);
      const result = attempt(() => exact(program));
      seen[result.problem ? "errors" : "answers"]++;
      if (naive.kept === 0) naive.errors.add("impossible-condition");
      if (result.problem) {
        expect([...naive.errors]).toContain(result.problem.code);
        return;
      }
      expect([...naive.errors]).toEqual([]);
      expect(result.value.given?.probability ?? 1).toBeCloseTo(naive.kept, 11);
      result.value.forEach(({ distribution: { values, weights, omitted }, given }, output) => {
        const expected = [...naive.outputs[output]].sort(([a], [b]) => a - b);
        expect([...values]).toEqual(expected.map(([value]) => value));
        const mass = expected.reduce((sum, [, weight]) => sum + weight, 0);
        expect(given?.probability ?? 1).toBeCloseTo(mass / naive.kept, 11);
        expect(given?.possible ?? true).toBe(mass > 0);
        for (const [index, [, weight]] of expected.entries())
          expect((weights[index] * mass) / weight).toBeCloseTo(1, 11);
        expect(omitted).toBe(0);
      });
    });
    fc.assert(property, fuzzing(300));
    expect(seen.errors).toBeGreaterThan(0);
    expect(seen.answers).toBeGreaterThan(seen.errors);
  });

  test("an answer with endless tails accounts for all its mass", { timeout: FUZZ_TIMEOUT }, () => {
    const property = fc.property(scriptsOf({ endless: true }), (script) => {
      const result = attempt(() => exact(parse(script).program, new Budget(2e7)));
      fc.pre(!result.problem);
      for (const { distribution, range } of result.value) {
        const { values, weights, omitted } = distribution;
        if (values.length === 0) continue;
        expect(Math.abs(weights.reduce((sum, weight) => sum + weight, omitted) - 1)).toBeLessThan(1e-12);
        expect(omitted).toBeLessThan(1e-13);
        expect(values[0]).toBeGreaterThanOrEqual(range[0]);
        expect(values.at(-1)).toBeLessThanOrEqual(range[1]);
      }
    });
    fc.assert(property, fuzzing(150));
  });

  test("no roll leaves the ranges", { timeout: FUZZ_TIMEOUT }, () => {
    const property = fc.property(scriptsOf({ endless: true }), fc.nat(), (script, seed) => {
      const { program } = parse(script);
      const result = attempt(() => trace(program, seededFaces(seed)));
      fc.pre(!result.problem);
      rangesOf(program).outputs.forEach(([low, high], index) => {
        if (result.value.outputs[index] === undefined) return;
        expect(result.value.outputs[index]).toBeGreaterThanOrEqual(low);
        expect(result.value.outputs[index]).toBeLessThanOrEqual(high);
      });
    });
    fc.assert(property, fuzzing(400));
  });

  test("print then parse changes nothing", { timeout: FUZZ_TIMEOUT }, () => {
    const meaningOf = (program: object) => JSON.stringify(program, (key, value) => (key === "at" ? undefined : value));
    const layouts = fc.constantFrom("line" as const, "script" as const);
    const property = fc.property(scriptsOf({ endless: true }), layouts, (script, layout) => {
      const { program } = parse(script);
      const again = parse(print(program, layout));
      expect(JSON.parse(meaningOf(again.program))).toEqual(JSON.parse(meaningOf(program)));
      expect(again.warnings).toEqual([]);
    });
    fc.assert(property, fuzzing(500));
  });
});

test("a spent budget is reported as such", () => {
  expect(attempt(() => exact(parse("100k100").program, new Budget(1000))).problem?.code).toBe(TOO_LARGE);
});
