import { readFileSync } from "node:fs";
import { checkBaseline, Evaluator, measure } from "@kostka/analysis";
import { loadAdventureOrSuite, readBaseline, writeBaseline } from "@kostka/files";
import { BOOKS, QUESTIONS, rulesetOf, SETTINGS } from "@kostka/rules";
import { describe, expect, test } from "vitest";

const open = (name) => ({ name, bytes: readFileSync(new URL(name, import.meta.url)) });
const { content: suite } = await loadAdventureOrSuite(open("suite.yaml"), open);
const baseline = readBaseline(open("baseline.json"));
const gate = (rules) => checkBaseline([{ name: suite.title, content: suite }], baseline, rules, new Evaluator(), 0);

/** Settings that move no chance. Each is changed below too, to show that it belongs here. */
const AFFECT_NO_ROLL = {
  "hlidka.hitPointGrowth": "a calculator; questions are given hit points",
  "hlidka.growth": "the bonuses that the ladder and the growth measure start from",
  "hlidka.roundSeconds": "a note and an axis",
  "hlidka.criticalFallHeight": "a note",
  "drdplus.catchHealing": "labels",
  "drdplus.gold": "a character's purse",
  "drdplus.aboveOrigin": "which characters are legal",
  "drdplus.skillPoints": "which characters are legal",
  "drdplus.skillRanks": "which characters are legal",
  "drdplus.experience": "which characters are legal",
  "drdplus.levelCost": "which characters are legal",
  "drdplus.levelUp": "which characters are legal",
  "drdplus.risesRunning": "which characters are legal",
};

/** One cell of each table. */
const SAMPLE_CELLS = {
  "hlidka.modifierFromBase": ["offset"],
  "hlidka.hitPointGrowth": ["base"],
  "hlidka.growth": ["perLevel"],
  "drdplus.series": [12],
  "drdplus.unitBonuses": ["wounds"],
  "drdplus.sixths": ["amount", 3],
  "drdplus.tracking": ["perPractice"],
  "drdplus.lockAids": ["wire"],
  "drdplus.jumps": ["long", "running"],
  "drdplus.hunting": ["usualTime"],
  "drdplus.catchQuality": ["reptiles"],
  "drdplus.catchHealing": ["plants"],
  "drdplus.races": ["elf", "strength"],
  "drdplus.women": ["elf", "agility"],
  "drdplus.fatePoints": ["combination", "primary"],
  "drdplus.fateDice": ["combination", "primary", 2],
  "drdplus.gold": [3],
  "drdplus.skillPoints": ["fighter", "physical", 2],
  "drdplus.skillRanks": ["highest"],
  "drdplus.heightCorrection": ["divisor"],
  "drdplus.experience": ["levelOffset"],
  "drdplus.risesRunning": ["primary"],
  "drdplus.weapons": ["axe", "offense"],
  "drdplus.shields": ["buckler", "protection"],
  "drdplus.armours": ["chainmail", "protection"],
  "drdplus.helms": ["conical", "strength"],
  "drdplus.weaponSkill": ["attack", 1],
  "drdplus.missingStrength": ["armour", 2],
  "drdplus.grips": ["bothWounds"],
  "drdplus.woundRows": ["unconscious"],
  "drdplus.woundMalus": ["reach", 1],
};

/** Where one point up or down is lost in rounding. */
const COARSE = { "hlidka.tenacityReach": [50] };

function nudged(cells, [key, ...rest], step) {
  if (key === undefined) return cells + step;
  const cell = nudged(cells[key], rest, step);
  return Array.isArray(cells) ? cells.with(key, cell) : { [key]: cell };
}

function changesOf(name, { kind, value, choices, bounds }) {
  if (kind === "flag") return [!value];
  if (kind === "choice") return Object.keys(choices).filter((choice) => choice !== value);
  if (kind === "dice") return ["1k5"];
  if (kind === "number")
    return COARSE[name] ?? [value - 1, value + 1].filter((it) => it >= bounds.min && it <= bounds.max);
  if (!SAMPLE_CELLS[name]) throw new Error(`Add a cell of ${name} to SAMPLE_CELLS.`);
  return [nudged(value, SAMPLE_CELLS[name], 1)];
}

const settings = Object.entries(SETTINGS).flatMap(([game, entries]) =>
  Object.entries(entries).map(([key, setting]) => ({ name: `${game}.${key}`, game, key, setting })),
);

describe("the gate on our own rules", { timeout: 60_000 }, () => {
  test("passes with the books' rules, and warns of nothing", () => {
    expect(gate(BOOKS)).toMatchObject({ passed: true, changes: [], added: [], removed: [], warnings: [] });
  });

  test("holds nothing stale, however small", () => {
    const sizes = (json) => JSON.parse(json, (_, it) => (typeof it === "number" ? it.toExponential(6) : it));
    const fresh = measure([{ name: suite.title, content: suite }], BOOKS, new Evaluator(), baseline.chances);
    expect(sizes(writeBaseline(baseline))).toEqual(sizes(writeBaseline(fresh)));
  });

  test("reaches every question", () => {
    const asked = new Set(suite.cases.flatMap(({ question }) => question ?? []));
    expect(asked).toEqual(new Set(QUESTIONS.map(({ id }) => id)));
  });

  test("lists only settings that exist", () => {
    const listed = Object.keys({ ...AFFECT_NO_ROLL, ...SAMPLE_CELLS, ...COARSE });
    expect(settings.map(({ name }) => name)).toEqual(expect.arrayContaining(listed));
  });

  test.each(settings)("$name trips it, unless it affects no roll", ({ name, game, key, setting }) => {
    const changes = changesOf(name, setting);
    expect(changes).not.toEqual([]);
    for (const change of changes) {
      const { passed } = gate(rulesetOf({ [game]: { [key]: change } }));
      expect(passed, `the gate with ${JSON.stringify(change)}`).toBe(name in AFFECT_NO_ROLL);
    }
  });
});
