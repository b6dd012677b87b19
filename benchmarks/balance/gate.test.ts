import { readFileSync } from "node:fs";
import { checkBaseline, Evaluator, measure } from "@kostka/analysis";
import { mapRecord } from "@kostka/base";
import { loadAdventureOrSuite, readBaseline, writeBaseline } from "@kostka/files";
import { BOOKS, QUESTIONS, rulesetOf } from "@kostka/rules";
import { Simulator } from "@kostka/simulator";
import { describe, expect, test } from "vitest";
import { COARSE, changesOf, IN_EVENINGS_ONLY, SAMPLE_CELLS, settings } from "./changes.ts";

const open = (name) => ({ name, bytes: readFileSync(new URL(name, import.meta.url)) });
const baseline = readBaseline(open("baseline.json"));
const simulator = new Simulator();
// Most programs are the same under every changed setting, so each gate gets its own budget but a shared memory.
const memory = new Evaluator(async () => simulator);
const evaluator = () => memory.allowing();

async function sourceIn(file) {
  const { content } = await loadAdventureOrSuite(open(file), open);
  return { name: content.title, content };
}

const suite = await sourceIn("suite.yaml");
const evenings = { hlidka: await sourceIn("hlidka-evening.yaml"), drdplus: await sourceIn("drdplus-evening.yaml") };
const all = [suite, ...Object.values(evenings)];

/** The gate on one source and its part of the baseline. */
function gate(source, rules, trials, isWatched = (cell) => cell.source === source.name) {
  const part = mapRecord(baseline, (cells) => cells.filter(isWatched));
  return checkBaseline([source], part, rules, evaluator(), 0, { seed: 2, trials });
}

/** The search starts at the case that tripped last, since the settings and the cases are in much the same order. */
let cases = suite.content.cases;

/** Goes case by case, and stops at the first that fails. */
async function tripsSuite(rules) {
  for (const one of cases) {
    const source = { ...suite, content: { ...suite.content, cases: [one] } };
    const isWatched = (cell) => cell.source === suite.name && cell.obstacle === one.name;
    if ((await gate(source, rules, undefined, isWatched)).passed) continue;
    cases = [...cases.slice(cases.indexOf(one)), ...cases.slice(0, cases.indexOf(one))];
    return true;
  }
  return false;
}

/** A plain change shows in few trials. */
async function tripsEvening(game, rules) {
  for (const trials of [1000, 20_000]) if (!(await gate(evenings[game], rules, trials)).passed) return true;
  return false;
}

/** Settings that move no chance. Each is changed below too, to show that it belongs here. */
const AFFECT_NO_ROLL = {
  "hlidka.hitPointGrowth": "a calculator; questions are given hit points",
  "hlidka.growth": "the bonuses that the ladder and the growth measure start from",
  "hlidka.roundSeconds": "a note and an axis",
  "hlidka.criticalFallHeight": "a note",
  "hlidka.restHeals": "the lever that adds a rest",
  "drdplus.restHeals": "the lever that adds a rest",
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

describe("the gate on our own rules", () => {
  test.each(all)("passes $name with the books' rules and other dice", async (source) => {
    const nothing = { changes: [], played: [], added: [], removed: [], unmeasured: [] };
    expect(await gate(source, BOOKS)).toMatchObject({ passed: true, ...nothing });
  });

  test("is tripped by the books' rules neither case by case nor in fewer trials", async () => {
    const tripped = [
      await tripsSuite(BOOKS),
      await tripsEvening("hlidka", BOOKS),
      await tripsEvening("drdplus", BOOKS),
    ];
    expect(tripped).toEqual([false, false, false]);
  });

  test("holds no stale exact chance, however small, and warns of no case", async () => {
    const sizes = (json) => JSON.parse(json, (_, it) => (typeof it === "number" ? it.toExponential(6) : it));
    const fresh = await measure([suite], BOOKS, evaluator(), { seed: 1 }, baseline);
    expect(fresh.warnings).toEqual([]);
    expect(sizes(writeBaseline({ ...baseline, played: [] }))).toEqual(sizes(writeBaseline(fresh)));
  });

  test("reaches every question", () => {
    const asked = new Set(suite.content.cases.flatMap(({ question }) => question ?? []));
    expect(asked).toEqual(new Set(QUESTIONS.map(({ id }) => id)));
  });

  test("lists only settings that exist", () => {
    const listed = [...Object.keys({ ...AFFECT_NO_ROLL, ...SAMPLE_CELLS, ...COARSE }), ...IN_EVENINGS_ONLY];
    expect(settings.map(({ name }) => name)).toEqual(expect.arrayContaining(listed));
  });

  test.each(settings.filter(({ name }) => !IN_EVENINGS_ONLY.includes(name)))(
    "$name trips it, unless it affects no roll",
    async ({ name, game, key, setting }) => {
      const changes = changesOf(name, setting);
      expect(changes).not.toEqual([]);
      for (const change of changes) {
        const tripped = await tripsSuite(rulesetOf({ [game]: { [key]: change } }));
        expect(tripped, `the gate with ${JSON.stringify(change)}`).toBe(!(name in AFFECT_NO_ROLL));
      }
    },
  );

  test.each(settings.filter(({ name }) => IN_EVENINGS_ONLY.includes(name)))(
    "$name trips it in a played evening",
    async ({ name, game, key, setting }) => {
      const changes = changesOf(name, setting);
      expect(changes).not.toEqual([]);
      for (const change of changes) {
        const tripped = await tripsEvening(game, rulesetOf({ [game]: { [key]: change } }));
        expect(tripped, `the gate with ${JSON.stringify(change)}`).toBe(true);
      }
    },
  );
});
