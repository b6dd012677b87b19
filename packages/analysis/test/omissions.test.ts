// A result that rests on less than the user gave says so.
import { BOOKS, rulesetOf } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { diffReport, diffRulesets, Evaluator, makeSheet, sheetReport } from "../src/index.ts";
import { gated, recorded } from "./support.ts";

const adventure = (party, obstacles) => ({ game: "hlidka", title: "", party, obstacles });
const member = (name, values, hitPoints = 12) => ({ name, hitPoints, values });
const warningsOf = ({ warnings }) => warnings.map(({ en }) => en).join("\n");
const WALL = { name: "Wall", check: "Šplh (OBR) vs. 8" };
const DOOR = { name: "Door", check: "(SIL) vs. 8" };

describe("a bad cell", () => {
  const party = [member("Willy", { OBR: 1, SIL: 2, Šplh: "asi 3" }), member("Baldur", { OBR: 0, SIL: 3, Šplh: 1 })];
  const sheet = makeSheet(adventure(party, [WALL, DOOR]), BOOKS, new Evaluator());

  test("costs only the obstacles that use it", () => {
    const chances = sheet.rows.map(({ cells }) => cells.map((cell) => cell?.success.probability));
    expect(chances).toEqual([
      [undefined, expect.closeTo(0.3)],
      [expect.closeTo(0.4), expect.closeTo(0.5)],
    ]);
    expect(sheet.rows[1].atLeast.at(-1).probability).toBeCloseTo(0.2);
    expect(sheet.problems).toMatchObject([{ place: { path: ["party", 0, "Šplh"] } }]);
  });

  test("is named in the report", () => {
    const { summary, tables } = sheetReport(sheet, "en");
    expect(tables[0].rows[0]).toContain("?");
    expect(summary.join()).toMatch(/Willy.*asi 3/);
  });

  test("is no fault while no check uses it", () => {
    expect(makeSheet(adventure(party, [DOOR]), BOOKS, new Evaluator()).problems).toEqual([]);
  });
});

test.each([
  ["1,000", '"1,000"'],
  [2.5, "whole number"],
  ["#HODNOTA!", "#HODNOTA!"],
])("the cell %j is refused where it is used", (Šplh, cause) => {
  const { problems } = makeSheet(adventure([member("Willy", { OBR: 1, Šplh })], [WALL]), BOOKS, new Evaluator());
  expect(problems.map(({ text }) => text.en)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  [{ "Obratnost (OBR)": "14 (+2)" }, 2],
  [{ "OBR oprava": -1 }, -1],
  [{ "Bonus k obratnosti": 3, OBR: 1, Šplh: "II" }, 3],
  [{ OBR: 1, "Šplh (OBR)": 3, Zkušenosti: 12_500, Rasa: "elf" }, 4],
])("%j gives a bonus of %i", (values, bonus) => {
  const { rows, problems } = makeSheet(adventure([member("Willy", values, "12/15")], [WALL]), BOOKS, new Evaluator());
  expect([rows[0].cells[0].bonus, problems]).toEqual([bonus, []]);
});

test("two columns of one skill that disagree are refused where it is used", () => {
  const { problems } = makeSheet(
    adventure([member("Willy", { OBR: 1, Šplh: 1, splh: 2 })], [WALL]),
    BOOKS,
    new Evaluator(),
  );
  expect(problems).toMatchObject([{ code: "repeated-name" }]);
});

test("a name without its accents keeps its advantage", () => {
  const obstacle = { ...DOOR, advantage: ["Bořivoj"] };
  expect(
    makeSheet(adventure([member("Borivoj", { SIL: 0 })], [obstacle]), BOOKS, new Evaluator()).rows[0].cells[0].bonus,
  ).toBe(5);
});

test("a skill misspelt on one character is a warning", () => {
  const party = [member("Willy", { OBR: 1, Akrobacie: 2 }), member("Baldur", { OBR: 0, Akrobace: 1 })];
  const sheet = makeSheet(adventure(party, [{ name: "Wall", check: "Akrobacie (OBR) vs. 8" }]), BOOKS, new Evaluator());
  expect(warningsOf(sheet)).toMatch(/Baldur.*Akrobace/);
});

test("damage may use the character's own numbers", () => {
  const party = [member("Willy", { SIL: -5, ODO: 0 }), member("Baldur", { SIL: -5, ODO: 3 })];
  const [{ cells }] = makeSheet(
    adventure(party, [{ ...DOOR, onFailure: { damage: "4k6 - ODO" } }]),
    BOOKS,
    new Evaluator(),
  ).rows;
  expect(cells.map(({ expectedDamage }) => expectedDamage)).toEqual([expect.closeTo(14), expect.closeTo(11)]);
});

test("the headline names the most dangerous obstacle, not the hardest", () => {
  const trap = { name: "Trap", check: "(SIL) vs. 3", onFailure: { damage: "4k6" } };
  const sheet = makeSheet(adventure([member("Willy", { SIL: 0, ODO: 0 })], [DOOR, trap]), BOOKS, new Evaluator());
  expect(sheetReport(sheet, "en").summary[0]).toMatch(/most dangerous obstacle is “Trap”/);
});

test("a report holds the opponent, the modifier, the advantage and the note", () => {
  const guard = { name: "Guard", check: "(SIL) vs. (INT)", opponent: { INT: 1 }, modifier: -2, advantage: ["Willy"] };
  const sheet = makeSheet(
    adventure([member("Willy", { SIL: 0 })], [{ ...guard, note: "asleep" }]),
    BOOKS,
    new Evaluator(),
  );
  const details = sheetReport(sheet, "en").tables.at(-1).rows.join();
  for (const words of ["INT 1", "−2", "Advantage: Willy", "asleep"]) expect(details).toContain(words);
});

describe("the gate", () => {
  const falls = ["A", "B", "C"].map((name) => ({ name, check: "(OBR) vs. 8", onFailure: { fall: 4 } }));
  const sources = [{ name: "Night", content: adventure([member("Willy", { OBR: 0, ODO: 0 })], falls) }];
  const HARD_FALLS = rulesetOf({ hlidka: { fallDie: "1k10" } });

  test("fails when only the chance to be left standing and the damage move", () => {
    const diff = diffRulesets(sources, BOOKS, HARD_FALLS, new Evaluator(), 0.05);
    expect(diff).toMatchObject({ changes: [], consequences: [], passed: false });
    expect(diff.totals).toMatchObject([{ character: expect.stringContaining("standing") }]);
    expect(diff.damage[0]).toMatchObject({ before: expect.closeTo(0.8 * 3.5), after: expect.closeTo(0.8 * 5.5) });
  });

  test("passes a baseline of single rolls, and says what it did not compare", async () => {
    const baseline = await recorded(sources, BOOKS);
    expect(await gated(sources, baseline, HARD_FALLS, 0)).toMatchObject({
      passed: false,
      unmeasured: [],
    });
    const partial = await gated(sources, { chances: baseline.chances }, HARD_FALLS, 0);
    expect(partial).toMatchObject({ passed: true });
    expect(partial.unmeasured[0].en).toContain("single rolls");
  });

  test("says that duels were not measured", () => {
    const diff = diffRulesets(sources, BOOKS, rulesetOf({ drdplus: { headHitMargin: 2 } }), new Evaluator());
    expect(diffReport(diff, "en").summary.join()).toContain("Duels were not measured");
  });
});
