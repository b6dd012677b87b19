import { attempt, excerptOf } from "@kostka/base";
import { describe, expect, test } from "vitest";
import {
  Budget,
  build,
  chancesOf,
  exact,
  link,
  momentsOf,
  pairsOf,
  parse,
  parseExpression,
  parseScript,
  print,
  rangesOf,
  scriptedFaces,
  seededFaces,
  TOO_LARGE,
  trace,
} from "../src/index.ts";
import { chance, problemIn, relativeError, solve } from "./helpers.ts";

const meanOf = (notation: string) => momentsOf(pairsOf(solve(notation).distribution)).mean;
const many = (count: number, make: (index: number) => string, glue = ", ") =>
  Array.from({ length: count }, (_, index) => make(index + 1)).join(glue);

test.each([
  ["def twice(x) = x + x; twice(1k6) == 7", 0],
  ["def roll() = 1k6; roll() == roll()", 1 / 6],
  ["def f(x) { y = x; x = 0; y }; x = 3; y = 4; f(y) * 100 + x * 10 + y", 434],
  ["DRUHÝ(1); def druhy(a) = a + 1", 2],
  ["def a.b(c.d) = c.d * 2; e.f = 4; a.b(e.f)", 8],
  ["p = [1, 2, 3]; q = p; q[1] = 9; sum(p) * 100 + sum(q)", 614],
  ["def zero(p) { p[1] = 0; p }; p = [5, 6]; sum(zero(p)) + p[1]", 11],
  ["p = [1, 2]; p = [p[2], p[1]]; 10 * p[1] + p[-1]", 21],
  ["p = [1, 2, 4, 8]; 100 * sum(p[2..-2]) + len(p[3..2]) + len(p[5..4])", 600],
  ["count([1, 5, 5] > [0, 5]) + 10 * count(4 < [1, 5, 5])", 21],
  ["sort([1, 3, 2])[1] + max([4]) + min(5, 6) + sum([])", 12],
  ["t = 0; n = 3; for i in 1..n { n = 0; t = t + i; i = 9 }; t", 6],
  ["t = 0; p = [1, 2]; for x in p { p[2] = 9; t = t + x }; t", 3],
  ["for i in 1..2 { given 1k2 == i }; 5", 5],
  ["def = 3; for = 2; in = 1; given = 4; len = 5; given - def; def + for + in + given + len", 15],
  ["given = [7]; given[1] = 3; for in in given { given[1] = in + 1 }; given[1]", 4],
  ["given = 3; 1k6+ given", 6.5],
  ["a = 1k6; a given -a > -3", 1.5],
])("%s has the mean %d, and so has its print", (notation, mean) => {
  expect(meanOf(notation)).toBeCloseTo(mean, 12);
  expect(meanOf(print(parse(notation).program))).toBeCloseTo(mean, 12);
});

test.each([
  ["def f(n) = g(n); def g(n) = f(n); f(1)", "recursion", 28, "f() → g() → f()"],
  ["def f(a, b) = a; f(1)", "wrong-arguments", 17, "f(a, b)"],
  ["def bonus(a) = a; bonsu(1) + bonuss(1)", "unknown-function", 18, "bonsu"],
  ["def attack(a) = a; atack(1)", "unknown-function", 19, "attack"],
  ["damage = 3; damag", "unknown-name", 12, "damage"],
  ["x = 1; def f() = x; f()", "unknown-name", 17, "argument"],
  ["def f() = 1; def F() = 2; f()", "repeated-function", 17, "F"],
  ["def sum(a) = 1; 2", "repeated-function", 4, "sum"],
  ["def f(a, A) = 1; 2", "repeated-parameter", 9, "A"],
  ["def f() { x = 1 }; f()", "no-result", 16, "f"],
  ["def f() { given 1k6 > 1; 2 }; f()", "not-in-function", 10, "given"],
  ["if 1 { def f() = 1 }; 2", "definition-in-block", 7, "{ }"],
  ["for i 1..2 { }; 1", "unexpected", 6, "for i in"],
  ["for i in 1..2 { }; i", "maybe-unset", 19, "i = "],
  ["p = [1]; p + 1", "needs-number", 9, "sum(p)"],
  ["[1, [2]][1]", "needs-number", 4, "p[1]"],
  ["p = 1; p[1] = 2; p", "needs-list", 7, "["],
  ["count(1 > 2)", "needs-list", 6, "["],
  ["def f(x) = 1; f([1]) + f(2)", "list-and-number", 25, "x"],
  ["count([1])", "count-needs-comparison", 0, "len(p)"],
  [`len([${many(1001, () => "1")}])`, "list-limit", 4, "000"],
  ["p = [1, 2]; p[1k3 - 1]", "outside-list", 13, "len("],
  ["p = [1, 2]; p[3] = 1; 0", "outside-list", 12, "len("],
  ["p = [1, 2]; len(p[1..1k3])", "outside-list", 17, "len("],
  ["p = [1]; max(p[1k2..1])", "empty-list", 9, "len(p)"],
  ["a = 1k6; given a > 6; a", "impossible-condition", 9, "given"],
  ["a = 1k6!; given a < 1; a", "impossible-condition", 10, "given"],
  ["def f(x) { while x > 0 { x = x + 1k6! }; x }; f(1)", "endless-loop", 11, ""],
])("%.50s is %s at %i", (notation, code, offset, words) => {
  const problem = problemIn(notation);
  expect(problem).toMatchObject({ code, place: { offset } });
  for (const said of [problem?.text.en, problem?.text.cs]) expect(said).toContain(words);
});

test.each([
  ["def hit(a) = a > 3; hit(1k6)", true],
  ["def same(a) = a; same(1k6 > 3)", true],
  ["def same(a) = a; output x = same(1k6); same(1 > 0)", false],
  ["def first(a, b) { c = a; c }; first(1 > 0, 5)", true],
  ["p = [1 > 0, 1k6 > 3]; p[2]", true],
  ["p = [1 > 0]; p[1] = 4; p[1]", false],
])("%s is a yes or no: %s", (notation, yesNo) => expect(parse(notation).program.outputs[0].yesNo).toBe(yesNo));

test.each([
  ["def roll(x) = 1k6! + x; roll(2) >= 3", true, true],
  ["def roll(x) = 1k6! + x; roll(2) > 900", true, false],
  ["[0, 5, 9][min(2, 1k6!)] > 5", false, false],
  ["def up(hp) = hp > 0; hp = 9; while up(hp) { hp = hp - 1k6! }; up(hp)", false, false],
  ["a = 2k6+; given a > 3; a > 2", true, true],
])("%s: possible %s, certain %s", (notation, possible, certain) => {
  expect(chance(notation)).toMatchObject({ possible, certain });
});

describe("given", () => {
  test("an output keeps its own cases, and may have none", () => {
    const [some, none, all] = exact(parse("a = 1k4; output s = a given a > 2; output n = a given a > 4; a").program);
    expect(pairsOf(some.distribution)).toEqual([
      [3, 0.5],
      [4, 0.5],
    ]);
    expect(some.given).toEqual({ probability: 0.5, possible: true, certain: false });
    expect([none.distribution.values.length, none.given?.possible, all.given]).toEqual([0, false, undefined]);
  });

  test("a statement counts for earlier outputs too, and keeps the digits of a rare condition", () => {
    const results = exact(parse("a = 100k6; output top = a == 600; given a >= 599").program);
    expect(relativeError(results.given?.probability, 101 / 6 ** 100)).toBeLessThan(1e-9);
    expect(chancesOf(results[0]).yes.probability).toBeCloseTo(1 / 101, 12);
  });

  test("a condition beyond the cut of a tail is not called impossible", () => {
    expect(problemIn("a = 2k6+; given a > 500; a")?.code).toBe(TOO_LARGE);
    expect(solve("a = 2k6+; a given a > 500").given).toMatchObject({ probability: 0, possible: true });
  });

  test("a trace says what does not count", () => {
    const { program } = parse("a = 1k6; output x = 2k6+ given a > 5; given a > 1; a");
    expect(trace(program, scriptedFaces([3]))).toMatchObject({ outputs: [undefined, 3], rejected: false });
    expect(trace(program, scriptedFaces([1]))).toMatchObject({ outputs: [undefined, undefined], rejected: true });
  });
});

test("a trace tells calls, and what happens inside them", () => {
  const { program } = parse("def f(a, b) { c = a - b; c }; p = [0]; p[1] = f(1k6, 1k4); p[1]");
  expect(trace(program, scriptedFaces([5, 2])).steps.filter(({ kind }) => kind !== "dice")).toEqual([
    { kind: "assignList", name: "p", value: [0] },
    { kind: "assign", name: "c", value: 3, inside: "f" },
    { kind: "call", name: "f", arguments: [5, 2], value: 3 },
    { kind: "assign", name: "p[1]", value: 3 },
  ]);
});

describe("a library", () => {
  const rules = parseScript(
    `def game.roll(n) = repeat(n, game.die) + game.bonus
def game.hit(n) {
  if game.lucky and luck > 0 { n = n + luck }
  game.roll(n) > game.limits[n]
}
def game.share(n) = 6 / n`,
    { file: "game.kostka" },
  ).script;
  const constants = new Map([
    ["game.die", parseExpression("1k6").expression],
    ["game.lucky", build.value(false)],
    ["game.limits", build.value([4, 8])],
  ]);
  const linked = (notation: string) =>
    link(parseScript(notation).script, {
      constant: (name) => constants.get(name),
      parameter: (name) => (name === "game.bonus" ? 1 : undefined),
      definition: (name) => rules.definitions.find((it) => it.name === name),
    });

  test("gives a program only what it needs, and the print stands alone", () => {
    expect(print(linked("game.hit(1)"), "script")).toBe(
      "def game.roll(n) = (n)k6 + 1\ndef game.hit(n) = game.roll(n) > [4, 8][n]\ngame.hit(1)",
    );
  });

  test("can be asked again with other parameters", () => {
    const program = linked("game.bonus = 9; game.hit(1)");
    const chanceWith = (value: number) =>
      chancesOf(exact({ ...program, parameters: [{ name: "game.bonus", value }] })[0]).yes.probability;
    expect([1, 4].map(chanceWith)).toEqual([0.5, 1]);
  });

  test("yields to the script's own function, and rolls a constant at each use", () => {
    expect(chancesOf(exact(linked("def game.roll(n) = 5; game.hit(1)"))[0]).yes.certain).toBe(true);
    expect(exact(linked("game.die - game.die"))[0].range).toEqual([-5, 5]);
  });

  test("has its errors placed in its own file", () => {
    const program = linked("1 + game.share(0)");
    for (const run of [() => exact(program), () => trace(program, seededFaces(1))]) {
      const place = attempt<unknown>(run).problem?.place ?? {};
      expect(place).toMatchObject({ file: "game.kostka", line: 6 });
      expect(excerptOf(place)).toMatchObject({ text: "def game.share(n) = 6 / n", column: 22 });
    }
    const unlinked = attempt(() =>
      link(parseScript("game.roll(1)").script, { definition: () => rules.definitions[0] }),
    );
    expect(unlinked.problem).toMatchObject({ code: "unknown-name", place: { file: "game.kostka", line: 1 } });
  });

  test("does not change what a written condition means", () => {
    expect(linked("if 1 then 2 > 1 else 3").outputs).toEqual([{ name: null, yesNo: false }]);
  });
});

describe("size", () => {
  const tower = (height: number, first: string, step: (below: string) => string, call: string) =>
    `def f0${first}; ${many(height, (level) => `def f${level}${step(`f${level - 1}`)}`, "; ")}; f${height}${call}`;

  test.each([
    [tower(40, "() = 1k2", (f) => `() = min(${f}(), ${f}())`, "()"), 1],
    [tower(40, "(x) = x > 3", (f) => `(x) = ${f}(x) and ${f}(x)`, "(1k6)"), 0.5],
    [tower(99, "() = 1k3", (f) => `() = ${f}() + 1`, "()"), 101],
  ])("calls that double at each level are worked out once: %#", (notation, mean) => {
    expect(meanOf(print(parse(notation).program))).toBeCloseTo(mean, 9);
  });

  test.each([
    tower(40, "(x) = x > 0", (f) => `(x) = ${f}(x + 1k1000) + ${f}(x - 1k1000) > 1`, "(1)"),
    tower(40, "(p) = p", (f) => `(p) = ${f}(${f}(p))`, "([1k6])[1]"),
  ])("calls that cannot be shared end with the budget: %#", (notation) => {
    const { program } = parse(notation);
    expect(rangesOf(program).outputs).toHaveLength(1);
    expect(attempt(() => exact(program, new Budget(1e7))).problem?.code).toBe(TOO_LARGE);
  });

  test("calls nest only so deep", () => {
    expect(problemIn(tower(300, "() = 1", (f) => `() = ${f}() + 1`, "()"))?.code).toBe("nesting-limit");
  });

  test.each([
    [`hp = [${many(200, () => "12")}]; for i in 1..len(hp) { hp[i] = hp[i] - 3k6 }; count(hp <= 0)`, 75],
    [
      `hp = [${many(40, () => "3")}]; for n in 1..2 { for i in 1..40 { if hp[i] > 0 { hp[i] = hp[i] - 1k4 } } }; count(hp > 0)`,
      2.5,
    ],
    [`hp = [${many(40, () => "9")}]; d = 1k4; for i in 1..40 { hp[i] = hp[i] - d - 1k6 }; count(hp <= 0)`, 5],
    [`t = 0; for x in [${many(60, () => "1k6")}] { if x > 4 { t = t + x } }; t`, 110],
    ["a = 100k100; b = 100k100; output more = a - b; output both = a + b", 0],
  ])("entries that never meet do not multiply the table: %#", (notation, mean) => {
    const [{ distribution }] = exact(parse(notation).program, new Budget(5e8));
    expect(momentsOf(pairsOf(distribution)).mean).toBeCloseTo(mean, 8);
  });
});
