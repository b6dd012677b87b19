import { readFileSync } from "node:fs";
import { checkBaseline, Evaluator, measure } from "@kostka/analysis";
import { loadAdventureOrSuite, readBaseline, writeBaseline } from "@kostka/files";
import { BOOKS, QUESTIONS, rulesetOf } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { COARSE, changesOf, IN_EVENINGS_ONLY, SAMPLE_CELLS, settings } from "./changes.ts";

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
    const listed = [...Object.keys({ ...AFFECT_NO_ROLL, ...SAMPLE_CELLS, ...COARSE }), ...IN_EVENINGS_ONLY];
    expect(settings.map(({ name }) => name)).toEqual(expect.arrayContaining(listed));
  });

  test.each(settings.filter(({ name }) => !IN_EVENINGS_ONLY.includes(name)))(
    "$name trips it, unless it affects no roll",
    ({ name, game, key, setting }) => {
      const changes = changesOf(name, setting);
      expect(changes).not.toEqual([]);
      for (const change of changes) {
        const { passed } = gate(rulesetOf({ [game]: { [key]: change } }));
        expect(passed, `the gate with ${JSON.stringify(change)}`).toBe(name in AFFECT_NO_ROLL);
      }
    },
  );
});
