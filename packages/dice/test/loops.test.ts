import { attempt } from "@kostka/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Budget, exact, parse } from "../src/index.ts";
import { chance, problemIn, relativeError, tableOf } from "./helpers.ts";
import { FUZZ_TIMEOUT, fuzzing } from "./random-scripts/index.ts";

test("a walk that goes back and forth keeps the digits of its rare end", () => {
  const walk = "x = 1; while x > 0 and x < 200 { x = x + (if 1k3 == 1 then 1 else -1) }; x > 0";
  expect(relativeError(chance(walk).probability, 1 / (2 ** 200 - 1))).toBeLessThan(1e-9);
});

test("a loop that almost never ends is solved, not run", () => {
  expect(tableOf("x = 0; while x < 3 { x = x + (20k6 == 120) }; x").get(3)).toBeCloseTo(1, 12);
});

test("a trap among few states is an endless loop", () => {
  expect(problemIn("x = 2; while x > 0 and x < 9 { if x < 5 { x = x + 1k3 - 2 } }; x")?.code).toBe("endless-loop");
});

test("states share a roll's outcomes only where all its tests agree", () => {
  const roll = "if a > 2 then (if b == a then 10 * c else 1k2) else if 1 < b then 2k2 + c else 5";
  const dice = "a = 1k4; b = 1k4; c = 1k2";
  const rest = "999 * x + a * 100 + b * 10 + c";
  // A test of a sum is not set apart.
  const apart = roll.replace("a > 2", "a + 0 > 2").replace("b == a", "b + 0 == a").replace("1 < b", "1 < b + 0");
  const [shared, separate] = [roll, apart].map((it) => tableOf(`${dice}; x = ${it}; x + ${rest}`));
  expect(shared).toEqual(separate);
});

test("a sweep, a chain with a counter and a plain table give one answer", { timeout: FUZZ_TIMEOUT }, () => {
  const roll = fc.constantFrom("1k3", "1k4 - 2", "2k2 - b", "(1k6 > a)", "1k2! - 1", "max(0, 2k6+ - 8)", "f(a)");
  const change = fc.tuple(fc.constantFrom("a", "b"), roll).map(([name, it]) => `${name} = min(6, ${name} - (${it}))`);
  const statement = fc.oneof(
    change,
    fc.tuple(roll, change, change).map(([it, yes, no]) => `if ${it} > 1 { ${yes} } else { ${no} }`),
    change.map((it) => `if b > 2 { ${it} }`),
    fc.constant("c = 0; while c == 0 { c = 1k3 - 2 }; b = min(6, b + c)"),
  );
  const property = fc.property(fc.array(statement, { minLength: 1, maxLength: 3 }), (body) => {
    // Reading the counter makes every round's states new.
    const [swept, ...others] = ["", "n = n + 1", "n = n + 1; a = a + (n < 0)"].map((tick) => {
      const loop = `while a > 0 and b > 0 and 1k3 > 1 { ${tick}; ${body.join("; ")} }`;
      const script = `def f(x) = (x > 2) * 1k2; a = 5; b = 4; n = 0; ${loop}; max(-2, a) * 20 + max(-2, b)`;
      return attempt(() => exact(parse(script).program, new Budget(3e8))[0].distribution);
    });
    fc.pre(!swept.problem);
    for (const other of others) {
      if (other.problem) expect.fail(other.problem.text.en);
      const found = new Map(Array.from(other.value.values, (value, index) => [value, other.value.weights[index]]));
      swept.value.values.forEach((value, index) => {
        expect(found.get(value) ?? 0).toBeCloseTo(swept.value.weights[index], 12);
      });
    }
  });
  fc.assert(property, fuzzing(20));
});

test("states that are spread together reach only what each can reach", () => {
  // From 20 up only even values can follow, and those below 20 have numbered the odd ones.
  const step = "x = if x < 20 then 1k40 else 20 + 2 * 1k10";
  const loop = (start: string) => `side = 1k2; x = ${start}; for n in 1..3 { ${step} }; side * 100 + x`;
  const unrolled = (start: string) => `side = 1k2; x = ${start}; ${step}; ${step}; ${step}; side * 100 + x`;
  const start = "if side == 1 then 1k40 else 20 + 1k20";
  const [found, expected] = [loop, unrolled].map((script) => tableOf(script(start)));
  expect([...found.keys()]).toEqual([...expected.keys()]);
  for (const [value, weight] of expected) expect(found.get(value)).toBeCloseTo(weight, 14);
});

test("a long duel with a round counter fits the budget", () => {
  const duel = (counter: string) => `
    def blow(edge) = max(0, 1k6! + edge - 1k6!)
    a = 0; b = 0; n = 0
    while n < 500 and a < 50 and b < 50 { ${counter}; b = min(50, b + blow(1)); if b < 50 { a = min(50, a + blow(2)) } }
    a < 50`;
  expect(chance(duel("n = n + 1")).probability).toBeCloseTo(chance(duel("")).probability, 12);
});

test("an arm of a choice knows its condition, so no loss beyond a cut tail seems possible", () => {
  const [{ range }] = exact(parse("lead = 1k6! - 1k6!; if lead > 0 then lead + 1 else 0").program);
  expect(range).toEqual([0, Infinity]);
});
