import { describe, expect, test } from "vitest";
import * as library from "../src/library.ts";

const { ask, calculate, character, diff, KostkaError, questions, roll, sheet } = library;

const ADVENTURE = {
  game: "hlidka",
  title: "Night",
  party: [
    { name: "Willy", hitPoints: 6, OBR: 4, ODO: 0 },
    { name: "constructor", hitPoints: 12, OBR: 0, ODO: 2 },
  ],
  obstacles: [{ name: "Wall", check: "(OBR) vs. 8", advantage: ["constructor"], onFailure: { damage: "1k6" } }],
};
const THREE = { hlidka: { advantage: 3 } };

test("its exports are a promise", () => {
  expect(Object.keys(library).sort()).toEqual([
    "KostkaError",
    "ask",
    "calculate",
    "character",
    "check",
    "diff",
    "fullDiff",
    "play",
    "questions",
    "roll",
    "sheet",
    "story",
  ]);
});

describe("ask", () => {
  test("takes notation, a printed check and a question alike", async () => {
    const answers = await Promise.all([
      ask("1k10 + 8 > 13"),
      ask({ notation: "Akrobacie (OBR) vs. 13", set: { OBR: 4, Akrobacie: 4 } }),
      ask({ question: "hlidka check", parameters: { attribute: 4, skill: 4, difficulty: 13 } }),
    ]);
    for (const { chances } of answers) expect(chances).toEqual({ success: 0.5, failure: 0.5 });
    expect(JSON.parse(JSON.stringify(answers[2]))).toEqual(answers[2]);
  });

  test("follows the rules and the language", async () => {
    const parameters = { attribute: 0, difficulty: 13, advantage: 2 };
    expect(await ask({ question: "hlidka check", parameters }, { rules: THREE, language: "cs" })).toMatchObject({
      impossible: ["success"],
      certain: ["failure"],
      modifiers: [
        { value: 0 },
        { label: "Výhoda", value: 3, counted: true },
        { counted: false, reason: "více se jich nesčítá" },
      ],
    });
  });

  test("calls a tie that is rolled again impossible, not rare", async () => {
    const parameters = { bonus: 2, against: 0, ties: "reroll" };
    expect((await ask({ question: "drdplus comparison", parameters })).impossible).toEqual(["tie"]);
  });

  test("gives a quality roll in real units", async () => {
    const { values } = await ask({ question: "drdplus jump", parameters: { agility: 5 } });
    expect(values).toMatchObject({ unit: "m", percentiles: { 50: 4 } });
  });

  test.each([
    [{ question: "hlidka fal" }, {}, "unknown-question", undefined],
    [{ question: "hlidka fall", parameters: { heigth: 3 } }, {}, "unknown-key", ["heigth"]],
    [null, {}, "missing-value", undefined],
    ["1k6", { rules: { hlidka: { advantage: "big" } } }, "wrong-value", ["rules", "hlidka", "advantage"]],
    ["1k6", { language: "de" }, "wrong-value", ["language"]],
    ["1k6", { trials: 0 }, "wrong-value", ["trials"]],
  ])("rejects %j with %j as %s", async (request, options, code, path) => {
    const error = await ask(request, options).catch((it) => it);
    expect(error).toBeInstanceOf(KostkaError);
    expect([error.code, error.place.path]).toEqual([code, path]);
  });
});

test("roll tells the faces, and says which were left over", () => {
  expect(roll("2k6+", { faces: [6, 6, 4, 2, 5] })).toMatchObject({
    total: 13,
    faces: [6, 6, 4, 2],
    story: ["2k6+: [6, 6 → 4 → 2] = 13"],
    warnings: ["These faces were not needed: 5."],
  });
  expect(() => roll("2k6", { faces: [6, 7] })).toThrow(KostkaError);
});

test("questions are copies that a caller may change", () => {
  const fall = () => questions({ language: "cs" }).find(({ id }) => id === "hlidka fall");
  fall().example.height = 100;
  expect(fall()).toMatchObject({
    title: "Pád z výšky",
    example: { height: 8 },
    parameters: { height: { required: true } },
  });
});

test("calculate and character apply the rules that have no roll", () => {
  expect(calculate("drdplus scale", { quantity: "čas", bonus: 6 }, { language: "cs" }).lines[1][1]).toMatch(
    /^2\skola$/,
  );
  const ranger = { race: "horal", sex: "žena", profession: "hraničář", fate: "kombinace" };
  const hrun = character({ ...ranger, increases: { Sil: 1, Obr: 2, Zrč: 1, Vol: 2 } });
  expect(hrun).toMatchObject({
    level: 1,
    properties: { strength: 2, will: 3 },
    derived: { woundLimit: 12 },
    weightKg: 70,
  });
  expect(() => character(ranger)).toThrow(KostkaError);
});

test("sheet gives plain data, whatever the characters are called", () => {
  const { rows, standing } = sheet(ADVENTURE);
  expect(rows[0]).toMatchObject({ anyone: 0.88, everyone: 0.42, best: ["constructor"] });
  expect(Object.entries(rows[0].chances)).toEqual([
    ["Willy", 0.6],
    ["constructor", 0.7],
  ]);
  expect(standing.Willy).toBeCloseTo(1 - 0.4 / 6, 12);
  expect(() => sheet({ ...ADVENTURE, obstacles: [{ name: "Gate", check: "(SIL) vs. 8" }] })).toThrow(
    /Willy has no SIL/,
  );
});

describe("diff", () => {
  test("takes its limit in points and reports probabilities", () => {
    const results = [20, 19].map((maxShift) => diff([ADVENTURE], { rules: THREE, maxShift }));
    expect(results).toMatchObject([{ passed: true, maxShift: 0.2 }, { passed: false }]);
    expect(diff([ADVENTURE], { rules: THREE, base: THREE }).changes).toEqual([]);
  });

  test("uses the built-in suite when given nothing", () => {
    expect(diff([], { rules: THREE })).toMatchObject({ maxShift: 0.2 });
  });

  test("checks a suite case's own rules, and refuses keys that it would ignore", () => {
    const withCase = (more) => () =>
      diff([{ cases: [{ name: "a", question: "hlidka luck", ...more }] }], { rules: THREE });
    expect(withCase({ rules: { hlidka: { criticals: true } } })().changes).toEqual([]);
    expect(withCase({ rules: { hlidka: { critical: true } } })).toThrow(/"criticals"/);
    expect(withCase({ set: { OBR: 1 } })).toThrow(/"set"/);
  });
});
