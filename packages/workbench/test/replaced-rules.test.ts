// Each replaceable rule moves all that rests on it and nothing else, and the words around the numbers follow.
import { QUESTIONS, replaceableRules, SAMPLE_CHARACTERS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { scriptOf } from "../src/ask.ts";
import { weighGames } from "../src/balance.ts";
import { curvesOf } from "../src/curves.ts";
import { ask, diff, play, roll, sheet, story } from "../src/library.ts";

const HERO = { name: "Willy", hitPoints: 14, OBR: 2, ODO: 0, SIL: 1, weapon: "sabre" };
const FOE = { name: "Rat", hitPoints: 6, ÚČ: 4, OČ: 3, ZO: 2, Zranění: 1, OBR: 0, ODO: 0 };
const hlidka = (...scenes) => ({ game: "hlidka", party: [HERO], scenes });
const WALL = { name: "Wall", check: "(OBR) vs. 9", advantage: true, onFailure: { fall: 6 } };
const DEN = hlidka({ name: "Den", fight: [FOE] });
const CAVE = {
  game: "drdplus",
  party: [{ name: "Hrun", character: SAMPLE_CHARACTERS[0] }],
  scenes: [{ name: "Cave", fight: [{ name: "Troll", character: SAMPLE_CHARACTERS[1] }] }],
};

const FEW_ROUNDS = { "hlidka duel": { rounds: 1 }, "drdplus duel": { rounds: 1 } };
const numbersIn = ({ chances, mean, outputs }) => ({ chances, mean, outputs });
const asked = (request) => async (rules) => numbersIn(await ask(request, { rules }));
const played = (adventure) => async (rules) => {
  const { chances, characters, scenes } = await play(adventure, { rules, trials: 1000, workers: 1 });
  return { chances, characters, scenes };
};
const told = (adventure) => (rules) => [1, 2, 3].map((seed) => story(adventure, { rules, seed }).scenes);

const MEASURES = {
  ...Object.fromEntries(
    QUESTIONS.map(({ id, example }) => [id, asked({ question: id, parameters: { ...example, ...FEW_ROUNDS[id] } })]),
  ),
  printed: asked({ notation: "(OBR) vs. 9", set: "OBR=2", disadvantage: true }),
  "printed with more dice": asked({ notation: "1k10 + 1k4 vs. 9", advantage: true }),
  opposed: asked({ notation: "1k10 vs. 1k10 + 2" }),
  "literal dice": asked("1k10 + 2 > 8"),
  curves: (rules) => curvesOf({ notation: "1k10 vs. 9", advantage: true }, { rules }).curves,
  "sheet's chances": (rules) => sheet(hlidka(WALL), { rules }).rows[0].chances,
  "sheet's standing": (rules) => sheet(hlidka(WALL), { rules }).standing,
  balance: (rules) => weighGames({ rules }).balance,
  "played check": played(hlidka({ ...WALL, onFailure: undefined })),
  "played fall": played(hlidka({ name: "Pit", harm: { fall: 6 } })),
  "played fight": played(DEN),
  "played DrD+ fight": played(CAVE),
  "told fall": told(hlidka({ name: "Pit", harm: { fall: 6 } })),
  "told fight": told(DEN),
  "told DrD+ fight": told(CAVE),
};

const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(10)) : value);

async function measuredUnder(script) {
  const measured = {};
  for (const [name, measure] of Object.entries(MEASURES))
    measured[name] = JSON.stringify(await measure({ script }), rounded);
  return measured;
}

const byBooks = await measuredUnder("");

async function movedBy(script) {
  const measured = await measuredUnder(script);
  return Object.keys(measured).filter((name) => measured[name] !== byBooks[name]);
}

test.each([
  [
    "def hlidka.roll(edge) = if edge > 0 then 3k6 else if edge < 0 then 1k6 else 2k6",
    [
      ...["hlidka check", "hlidka contest", "hlidka breath", "hlidka first-aid"],
      ...["printed", "printed with more dice", "opposed", "curves"],
      ...["sheet's chances", "sheet's standing", "balance", "played check"],
    ],
  ],
  ["def hlidka.fallDamage(steps) = (steps)k20", ["hlidka fall", "sheet's standing", "played fall", "told fall"]],
  ["def hlidka.damage(lead, weapon) = weapon + 1k4", ["hlidka duel", "played fight", "told fight"]],
  [
    "def drdplus.wounds(power, armour) = 20 * power - armour",
    ["drdplus attack", "drdplus shot", "drdplus duel", "played DrD+ fight", "told DrD+ fight"],
  ],
])("%s moves what rests on it", async (script, expected) => {
  expect(await movedBy(script)).toEqual(expected);
});

test("the books' own rules, written as a script, move nothing", async () => {
  const script = replaceableRules()
    .map(({ definition }) => definition)
    .join("\n");
  expect(await movedBy(script)).toEqual([]);
  expect(diff([], { rules: { script } })).toMatchObject({ maxShift: 0, passed: true });
});

describe("advantage as a second roll", () => {
  const rules = {
    script: "def hlidka.roll(e) = if e > 0 then best(2, 1k10) else if e < 0 then worst(2, 1k10) else 1k10",
  };
  const check = { question: "hlidka check", parameters: { attribute: 2, difficulty: 8, advantage: true } };

  test.each([
    check,
    { question: "hlidka first-aid", parameters: { bonus: 2, difficulty: 8, advantage: true } },
    { notation: "(OBR) vs. 8", set: "OBR=2", advantage: true },
  ])("is shown as a roll and not as +5: %j", async (request) => {
    const answer = await ask(request, { rules });
    expect(answer.chances.success).toBeCloseTo(0.64, 12);
    expect(answer.short).toBe("best(2, 1k10) + 2 > 8");
    expect(answer.notes).toEqual(["The roll of best(2, 1k10) must be 7 or more."]);
    expect(answer.modifiers.at(-1)).toEqual({ label: "Advantage", value: 0, counted: true, roll: "best(2, 1k10)" });
  });

  test("is rolled twice in a narrated roll, and stands in the script", async () => {
    expect(roll(check, { rules, faces: [3, 7] })).toMatchObject({ total: 9, warnings: [] });
    expect((await ask(scriptOf(check, { rules }))).chances.success).toBeCloseTo(0.64, 12);
  });

  test("makes the better die the one that can be critical", () => {
    const hard = { ...check, parameters: { ...check.parameters, difficulty: 30 } };
    const { outcome } = roll(hard, { rules: { ...rules, hlidka: { criticals: true } }, faces: [3, 10, 2] });
    expect(outcome[0]).toBe("Success");
  });

  test("is refused for a roll without the game's die, and a duel says that it stays a number", () => {
    const foreign = hlidka({ name: "Odd", check: "(OBR) + 2k6 vs. 9", advantage: true });
    expect(() => sheet(foreign, { rules })).toThrow(/this roll has no 1k10/);
    const duel = { question: "hlidka duel", parameters: { hitPoints: 3, foeHitPoints: 3, advantage: true } };
    expect(roll(duel, { rules }).notes).toEqual([expect.stringMatching(/rolls no check die/)]);
  });
});

test("an advantage that is another number is shown as that number", async () => {
  const rules = { script: "def hlidka.roll(edge) = 1k10 + 2 * edge" };
  const { modifiers, chances } = await ask({ notation: "1k10 vs. 8", advantage: true }, { rules });
  expect([modifiers, chances.success]).toEqual([[{ label: "Advantage", value: 2, counted: true }], 0.4]);
});

test("an answer rests on the settings that the replacement reads, and not on those of the rule replaced", () => {
  const duel = { question: "hlidka duel", parameters: { hitPoints: 3, foeHitPoints: 3 } };
  const script = "def hlidka.damage(lead, weapon) = max(hlidka.minimumDamage, 1k6) + hlidka.heavyWeaponMalus";
  const assumed = roll(duel, { rules: { script } }).assumptions.join();
  expect(assumed).toMatch(/minimumDamage.*heavyWeaponMalus/);
  expect(assumed).not.toContain("marginAddsDamage");
});

test("harm below zero heals nobody", async () => {
  const rules = { script: "def hlidka.fallDamage(steps) = 1k4 - 3" };
  expect((await ask({ question: "hlidka fall", parameters: { height: 8 } }, { rules })).distribution).toEqual([
    [0, 0.75],
    [1, 0.25],
  ]);
});
