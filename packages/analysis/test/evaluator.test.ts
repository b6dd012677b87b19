import { attempt } from "@kostka/base";
import { amended, BOOKS, prepare } from "@kostka/rules";
import { expect, test } from "vitest";
import { Evaluator } from "../src/index.ts";

test("a script's function that has used up one budget does not use up another for each case", () => {
  const chain = Array.from({ length: 40 }, (_, n) => `def f${n + 1}(x) = f${n}(x) - f${n}(x)`);
  const rules = amended(BOOKS, { script: ["def f0(x) = x + 1k2", ...chain, "def luck() = 1k4"].join("\n") });
  const programOf = (notation) => prepare({ notation }, rules).program;
  const first = new Evaluator(undefined, 1e8);
  expect(attempt(() => first.exact(programOf("f40(0)"))).problem.place.line).toBeGreaterThan(1);

  const next = first.allowing(1e8);
  for (const notation of ["f40(1)", "f40(2)"])
    expect(attempt(() => next.exact(programOf(notation))).problem.place.line).toBeGreaterThan(1);
  expect(next.exact(programOf("luck() > 2")).chances.get("success").probability).toBe(0.5);
});
