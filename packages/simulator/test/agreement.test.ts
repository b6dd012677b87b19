import { attempt } from "@kostka/base";
import {
  Budget,
  type Expression,
  exact,
  mapChildren,
  mapStatement,
  type Program,
  pairsOf,
  parse,
  type Statement,
  seededFaces,
  trace,
} from "@kostka/dice";
import { FUZZ_TIMEOUT, fuzzing, poolScripts, richScripts, scripts } from "@kostka/dice/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fitsColumns } from "../src/choose.ts";
import { BACK_ENDS, runner, tolerance } from "./helpers.ts";

function expectLikely(count: number, chance: number, trials: number) {
  expect(Math.abs(count - chance * trials)).toBeLessThanOrEqual(tolerance(chance, trials));
}

function expectLikeExact(program: Program, seed: number) {
  const trials = 20_003;
  const expected = attempt(() => exact(program, new Budget(2e7)));
  fc.pre(!expected.problem);
  const { kept, outputs } = runner.run(program, { trials, seed });
  if (expected.value.given) expectLikely(kept, expected.value.given.probability, trials);
  else expect(kept).toBe(trials);
  outputs.forEach(({ counts, trials: present }, index) => {
    const { distribution, given } = expected.value[index];
    if (given) expectLikely(present, given.probability, kept);
    else expect(present).toBe(kept);
    const chances = new Map(pairsOf(distribution));
    expect([...counts.keys()].filter((value) => !chances.has(value))).toEqual([]);
    expect([...counts.values()].reduce((sum, count) => sum + count, 0)).toBe(present);
    for (const [value, chance] of chances) expectLikely(counts.get(value) ?? 0, chance, present);
  });
}

/** One trial's outputs or its fault, which for a program without dice must be the same in both engines. */
function expectLikeTracer(program: Program) {
  const simulated = attempt(() => runner.run(program, { trials: 3, seed: 1 }).outputs.map(({ counts }) => [...counts]));
  const traced = attempt(() => trace(program, seededFaces(1)).outputs.map((it) => (it === undefined ? [] : [[it, 3]])));
  expect(simulated).toEqual(traced);
}

function withoutDice(program: Program): Program {
  const fix = (node: Expression): Expression =>
    node.kind === "dice" || node.kind === "computedDice" || node.kind === "openRoll"
      ? { kind: "number", at: node.at, value: 2 + (node.at % 2) - Number(node.at % 5 === 0) }
      : node.kind === "pool"
        ? { kind: "list", at: node.at, entries: [3, 2, 1].map((value) => ({ kind: "number", at: 0, value })) }
        : mapChildren(node, fix);
  const block = (statements: readonly Statement[]) => statements.map((it) => mapStatement(it, fix, block));
  const functions = program.functions.map((it) => ({ ...it, body: block(it.body), result: fix(it.result) }));
  return { ...program, functions, statements: block(program.statements) };
}

/** Functions that are one expression each, which the columns can write out. */
const withShortFunctions = fc
  .tuple(
    fc.constantFrom(
      "x",
      "y",
      "x - y",
      "x + x + bonus",
      "if x then y else 1k2",
      "x and 6 / x > y",
      "(min(2, abs(x)))k2",
    ),
    fc.constantFrom("f(x, x)", "f(1k2, f(x, 1)) - x", "repeat(2, f(x, bonus))", "bonus", "-f(1k3 - 2, x)"),
    fc.constantFrom("a = f(a, 1k3)", "a = f(2, a) + g(a)", "bonus = g(bonus) + 1", "a = g(g(a))"),
    fc.constantFrom("%", "if 1k2 == 1 { % }", "n = 0; while n < g(1) and n < 2 { n = n + 1k2; % }"),
    fc.constantFrom("a", "g(a) + bonus", "output x = f(a, bonus) given a > 0; output y = a > 0 given g(a)"),
  )
  .map(
    ([f, g, line, place, end]) =>
      `def f(x, y) = ${f}; def g(x) = ${g}; a = 1k3 - 2; ${place.replace("%", line)}; ${end}`,
  );

describe("random programs", { timeout: FUZZ_TIMEOUT }, () => {
  test("agree with the exact engine: columns", () => {
    // The columns get no program with a die that explodes, rerolls or is dropped, so those are made plain.
    const plain = (script: string) => script.replace(/([kdK]\d)(?:[kd][hl]\d?|ro?\d|!)+(?![\w<])/g, "$1");
    const property = fc.property(scripts({ endless: true }), fc.nat(), (script, seed) => {
      const { program } = parse(plain(script));
      fc.pre(fitsColumns(program));
      expectLikeExact(program, seed);
    });
    fc.assert(property, fuzzing(250));
  });

  test("agree with the exact engine: scalar", () => {
    const property = fc.property(scripts({ endless: true }), fc.nat(), (script, seed) =>
      expectLikeExact(BACK_ENDS.scalar(parse(script).program), seed),
    );
    fc.assert(property, fuzzing(150));
  });

  test.each(Object.entries(BACK_ENDS))("with short functions and a parameter agree too: %s", (_, prepare) => {
    const property = fc.property(withShortFunctions, fc.nat(3), fc.nat(), (script, bonus, seed) => {
      const { program } = parse(script, () => bonus);
      expect(fitsColumns(program)).toBe(true);
      expectLikeExact(prepare(program), seed);
    });
    fc.assert(property, fuzzing(100));
  });

  test.each([
    ["functions, lists and conditions", richScripts],
    ["pools", poolScripts],
  ])("with %s agree with the exact engine", (_, scriptsOf) => {
    const property = fc.property(scriptsOf({ endless: true }), fc.nat(), (script, seed) =>
      expectLikeExact(parse(script).program, seed),
    );
    fc.assert(property, fuzzing(200));
  });

  test("without dice give the tracer's results and faults", () => {
    const property = fc.property(richScripts({ endless: false }), (script) =>
      expectLikeTracer(withoutDice(parse(script).program)),
    );
    fc.assert(property, fuzzing(400));
  });
});

const entries = (length: number) => `[${Array.from({ length }, (_, index) => (index * 7919) % 101).join(",")}]`;
const weighed = "t = 0; for i in 1..len(p) { t = t + i * p[i] }; t";

test.each([
  ...[17, 40, 1000].map((length) => `p = sort(${entries(length)}); ${weighed}`),
  `p = ${entries(50)}; p = p[2..-2]; p = p[3..-1]; ${weighed}`,
  `def f(p) { p[1] = p[1] + 1; p }; q = ${entries(30)}; p = f(f(q)); p[2] = count(f(q) == f(p)); ${weighed}`,
  "def f(x) = [x, x + 1]; def g(a, b) = 10 * a[1] + b[1]; g(f(1), f(2)) + f(3)[f(1)[1]]",
  "def f(x) = [x, 2 * x]; t = 0; for x in f(1) { t = 10 * t + x + sum(f(3)) }; t",
  "p = [1, 2, 3]; t = 0; for x in p { p[3] = 9; t = 10 * t + x }; p = [p[3], p[1]]; t + p[2]",
  `p = [5, 6]; a = 1; ${"a = a + p[1] - 4; ".repeat(400)} p[2] = a; ${"a = a + 1; ".repeat(200)} a + p[2]`,
  ...["p[0]", "p[3]", "p[-3]", "sum(p[0..1])", "sum(p[1..3])", "len(p[9..3])", "max(p[2..1])", "p[3] = 1; 0"].map(
    (end) => `p = [1, 2]; ${end}`,
  ),
  "def f(i) { p = [4, 5]; p[i] }; def g(i) { p = [4, 5]; p[i] = p[i] + 1; p[i] }; g(1) + 10 * f(1) + 100 * g(1)",
  "sum([1073741824, 1, -1])",
  "def f(x) { while x > 0 { x = x + 1 }; x }; 1 + f(1)",
  "t = 0; for i in 1..1000000000 { t = 1 }; t",
  "def f(x) { y = repeat(10000, repeat(10000, x)); y }; t = 0; for i in 1..2 { t = f(0) }; t",
  "def f(x) { for i in 1..2 { x = 0 }; repeat(10000, repeat(10000, x)) }; f(0)",
  `def f0(x) = x; ${Array.from({ length: 40 }, (_, n) => `def f${n + 1}(x) = f${n}(f${n}(x))`).join("; ")}; f40(1)`,
])("case %# gives the tracer's result or fault", (script) => expectLikeTracer(parse(script).program));

test("a condition that never holds keeps no trial", () => {
  const tally = runner.run(parse("output early = 1k6; given 1k6 > 6; 1k6").program, { trials: 2500, seed: 1 });
  expect(tally).toMatchObject({ trials: 2500, kept: 0, outputs: [{ trials: 0 }, { trials: 0 }] });
});

describe.each(Object.entries(BACK_ENDS))("%s: code that is used again", (_, prepare) => {
  const run = (script: string, value: number) =>
    attempt(() => [
      ...runner.run(prepare(parse(script, () => value).program), { trials: 1500, seed: 1 }).outputs[0].counts,
    ]);

  test("sees each run's parameters, also after a fault", () => {
    const script = "def f(x) = x + n; n = n + 1; output first = f(n); 1 / (n - 1)";
    expect([1, 0, 100_000].map((value) => run(script, value))).toMatchObject([
      { value: [[3, 1500]] },
      { problem: { code: "division-by-zero" } },
      { value: [[200_001, 1500]] },
    ]);
  });

  test("knows for which parameters a loop is endless", () => {
    const script = "x = 5; while x > 0 { x = x - step }; x";
    expect([5, 0, 3].map((value) => run(script, value))).toMatchObject([
      { value: [[0, 1500]] },
      { problem: { code: "endless-loop" } },
      { value: [[-1, 1500]] },
    ]);
  });
});

test.each([
  [20, true],
  [21, false],
])("a choice among %i arms goes to the columns: %s", (arms, expected) => {
  const choices = Array.from({ length: arms - 1 }, (_, arm) => `if x == ${arm} then 1k6 else`);
  expect(fitsColumns(parse(`x = 1k30; ${choices.join(" ")} 0`).program)).toBe(expected);
});
