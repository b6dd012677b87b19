import { attempt } from "@kostka/base";
import {
  exact,
  type Library,
  link,
  type Program,
  parseScript,
  seededFaces,
  TOO_LARGE,
  trace,
  tracerFor,
} from "@kostka/dice";
import { afterAll, describe, expect, test } from "vitest";
import { Simulator } from "../src/index.ts";
import { pack } from "../src/task.ts";
import { runner } from "./helpers.ts";

const LISTS: Record<string, number[]> = { a: [3, 1, 4], b: [10, 20], none: [], long: new Array(5000).fill(7) };

const fileOf = (text: string, library: Library = {}) =>
  link(parseScript(text, { file: "test.kostka" }).script, { shared: (name) => LISTS[name], counters: 4, ...library });

function traced(program: Program) {
  const { outputs, steps } = trace(program, seededFaces(1));
  const counters = new Array(program.counters).fill(0);
  for (const step of steps) if (step.kind === "tally") counters[step.index - 1] += step.amount;
  return { outputs, counters };
}

describe("a file of rules without dice gives the same in every trial, traced or simulated", () => {
  test.each([
    ["a[1] + b[2] + len(a) + len(none)", 26],
    ["def bump(i) { a[i] = a[i] + 1 }; bump(1); bump(1); a[1]", 5],
    ["def bump() { long[5000] = long[5000] + 1 }; output x = bump() + long[5000]", 8],
    ["def next() { a[1] = a[1] + 1; a[1] }; a[1] * 100 + next() * 10 + a[1]", 344],
    ["def next() { a[2] = a[2] + 1; a[2] }; a[a[2]] = next(); a[1]", 2],
    ["def set() { b[1] = 0; 1 }; if set() then b[1] else 5", 0],
    ["def set() { b[1] = 0; 1 }; x = a[1] > 5 and set(); b[1]", 10],
    ["def f(a) { a[1] = 9; a[1] }; f([1, 2]) + a[1]", 12],
    ["def find(v) { for i in 1..len(a) { if a[i] == v { return i } }; -1 }; find(4) * 10 + find(2)", 29],
    ["def f(n) { while 1 { n = n + 1; if n > 4 { return n } } }; x = 0; for i in 1..2 { x = x + f(i) }; x", 10],
    ["def f(n) { if n { return }; a[1] = 0 }; f(1); x = a[1]; f(0); x * 10 + a[1]", 30],
    ["def add(i) { tally(i, a[i]) }; for i in 1..3 { add(i); tally(4, -2) }; 1", 1],
    ["count(a[1..3] > 1) * 10 + count(a[2..3] <= a[1]) + count(none[1..0] == 0)", 21],
    ["t = 0; for n in 1..40 { long[n] = n; t = t + count(long[2..n + 13] >= 7) + count(long[3..n] != 5) }; t", 1820],
    ["def f(n) { scene n; n }; f(2)", 2],
  ])("%s", (text, value) => {
    const program = fileOf(text);
    const { outputs, counters } = traced(program);
    expect(outputs).toEqual([value]);
    for (const mostSteps of [undefined, 1e6]) {
      const tally = runner.run({ ...program, mostSteps }, { trials: 3, seed: 1 });
      expect(tally.outputs[0].counts).toEqual(new Map([[value, 3]]));
      expect([...tally.counters]).toEqual(counters.map((count) => 3 * count));
    }
    expect(attempt(() => exact(program)).problem?.code).toBe(TOO_LARGE);
  });

  test.each([
    ["a[0]", "outside-list"],
    ["a[-1]", "outside-list"],
    ["a[a[3]]", "outside-list"],
    ["count(a[0..2] > 1)", "outside-list"],
    ["count(a[2..4] > 1)", "outside-list"],
    ["none[1]", "outside-list"],
    ["def f(i) { b[i] = 1 }\nf(3); 1", "outside-list"],
    ["tally(5, 1); 1", "outside-list"],
    ["tally(0, 1); 1", "outside-list"],
    ["a[1] = 1000000000; a[1] + a[1]", "value-limit"],
    ["while a[1] > 0 { b[1] = 1 }; 1", "round-limit"],
  ])("%s fails", (text, code) => {
    const program = fileOf(text);
    const { problem } = attempt(() => traced(program));
    expect(problem?.code).toBe(code);
    expect(attempt(() => runner.run(program, { trials: 3, seed: 1 })).problem).toEqual(problem);
  });
});

test.each([
  ["sum(a)", "whole-shared-list"],
  ["tally(1); 1", "wrong-arguments"],
  ["if 1 { return 2 }; 1", "return-outside-function"],
  ["def f() { if 1 { return [1] }; [2] }; sum(f())", "needs-number"],
])("%s is refused", (text, code) => {
  expect(attempt(() => fileOf(text)).problem?.code).toBe(code);
});

test.each(["def f() { x = 1 }; f()", "def f() = 1; if 1 { f() }; 2", "def f() { return 1 }; f()", "scene 1; 2"])(
  "a user's script cannot be %s",
  (text) => {
    expect(attempt(() => parseScript(text)).problem).toBeDefined();
  },
);

test("a scene in a function switches the dice", () => {
  const program = fileOf(
    "def roll(n) { scene n; 1k1000 }; same = 1; for n in 1..3 { same = same and roll(n) == roll(n) }; same",
  );
  expect(runner.run(program, { trials: 100, seed: 1 }).outputs[0].counts).toEqual(new Map([[1, 100]]));
});

test("programs that differ in a list's values share their code, and not their values", () => {
  const programs = [
    [1, 2],
    [5, 6],
  ].map((values) => fileOf("a[1] = a[1] + a[2]; a[1]", { shared: () => values }));
  expect(pack(programs[0]).shape).toBe(pack(programs[1]).shape);
  expect(programs.map((it) => [...runner.run(it, { trials: 2, seed: 1 }).outputs[0].counts])).toEqual([
    [[3, 2]],
    [[11, 2]],
  ]);
});

test("programs with a few more counters share their code, and not their last counter", () => {
  const [five, seven] = [5, 7].map((counters) => fileOf("tally(6, 2); 1", { counters }));
  expect(pack(five).shape).toBe(pack(seven).shape);
  expect([...runner.run(seven, { trials: 2, seed: 1 }).counters]).toEqual([0, 0, 0, 0, 0, 4, 0]);
  expect(attempt(() => runner.run(five, { trials: 2, seed: 1 })).problem?.code).toBe("outside-list");
});

test("a trace keeps only the steps that are asked for", () => {
  const program = fileOf("def f(i) { x = 1k1; a[i] = x }; f(2); tally(1, 5); 0");
  const [all, some, none] = [undefined, ["store", "call"] as const, []].map((record) =>
    tracerFor(program, { record })(seededFaces(1)),
  );
  expect(all.steps.map(({ kind }) => kind)).toEqual(["dice", "assign", "store", "call", "tally"]);
  expect(some.steps).toEqual([
    { kind: "store", name: "a", index: 2, value: 1, inside: "f" },
    { kind: "call", name: "f", arguments: [2], value: 0 },
  ]);
  expect(none).toEqual({ ...all, steps: [] });
});

test.each(["while n < 500000 + a[1]", "for i in 1..600000"])("a program's own limit of work holds in %s", (loop) => {
  const program = fileOf(`n = 0; ${loop} { n = n + 1 + 0 }; n`);
  const codesAt = (mostSteps?: number) =>
    [
      attempt(() => tracerFor({ ...program, mostSteps }, { record: [] })(seededFaces(1))),
      attempt(() => runner.run({ ...program, mostSteps }, { trials: 1, seed: 1 })),
    ].map(({ problem }) => problem?.code);
  expect(codesAt(undefined)).toEqual(["round-limit", "round-limit"]);
  expect(codesAt(1000)).toEqual(["round-limit", "round-limit"]);
  expect(codesAt(1e11)).toEqual([undefined, undefined]);
});

describe("workers", () => {
  const simulator = new Simulator();
  afterAll(() => simulator.close());

  test("give the same counters in any number, also for runs that overlap", async () => {
    const programs = [1, 2, 3].map((first) => ({
      ...fileOf("tally(1k4, a[1] * 300000000); tally(1, 1k6); 1k6 > 2", { shared: () => [first] }),
      mostSteps: 1e9,
    }));
    const run = { trials: 54_321, seed: 3 };
    const alone = programs.map((program) => runner.run(program, run));
    expect(alone[0].counters[3] % 300_000_000).toBe(0);
    expect(alone[0].counters[3]).toBeGreaterThan(2 ** 40);
    for (const workers of [1, 3]) {
      expect(await Promise.all(programs.map((program) => simulator.run(program, { ...run, workers })))).toEqual(alone);
    }
  });

  test("report on long trials before a chunk of them is done, and can be stopped", async () => {
    const program = { ...fileOf("n = 0; while n < 3000000 { n = n + 1k2 }; n"), mostSteps: 1e10 };
    const stop = new AbortController();
    const onProgress = ({ trials }: { trials: number }) => stop.abort(trials);
    const running = simulator.run(program, { trials: 1e6, seed: 1, workers: 1, signal: stop.signal, onProgress });
    expect(await running.catch((trials) => trials)).toBeLessThan(1000);
  });
});
