import { describe, expect, test } from "vitest";
import { PROFESSIONS, PROPERTY_IDS, RACES, SAMPLE_CHARACTERS } from "../src/index.ts";
import { built, FIGHTER, refusal } from "./support.ts";

const CYCLE = [
  ["Sil", "Vol"],
  ["Obr", "Zrč"],
];
const levels = (count) => Array.from({ length: count }, (_, index) => CYCLE[index % 2]);
const warningsOn = (changes, house?) => built({ ...FIGHTER, ...changes }, house).warnings.map(({ en }) => en);

describe("an illegal character is refused with its rule and place", () => {
  test.each([
    ["fate-points", ["increases"], { increases: { ...FIGHTER.increases, Obr: 0 } }],
    ["fate-most", ["increases"], { increases: { Sil: 2, Obr: 1, Zrč: 4, Vol: 2 } }],
    ["fate-method", ["increases"], { increases: undefined }],
    ["fate-method", ["increases"], { fateRolls: { Sil: 1 } }],
    ["fate-face", ["fateRolls"], { increases: undefined, fateRolls: { Sil: 7 } }],
    ["repeated-name", ["increases", "Síla"], { increases: { Sil: 1, Síla: 1 } }],
    ["wrong-value", ["increases", "Sil"], { increases: { Sil: -1 } }],
    ["wrong-value", ["race"], { race: "troll" }],
    ["wrong-value", ["specialisation"], { specialisation: "démonologie" }],
    ["missing-value", ["sex"], { sex: undefined }],
    ["unknown-key", ["levelups"], { levelups: [] }],
    ["format-version", ["kostka"], { kostka: 2 }],
    ["level-up-two", ["levelUps", 0], { levelUps: [["Sil", "Sil"]] }],
    ["level-up-running", ["levelUps", 1], { levelUps: [CYCLE[0], ["Obr", "Vol"]] }],
    ["level-up-running", ["levelUps", 2], { levelUps: [CYCLE[0], ["Sil", "Int"], CYCLE[0]] }],
    ["top-level", ["levelUps", 20], { levelUps: levels(21) }],
    ["too-little-experience", ["experience"], { levelUps: levels(1), experience: 21 }],
    ["experience-award", ["experience", 0], { experience: [[4, 0, 0, 0, 0]] }],
    ["background-points", ["background"], { background: { origin: 2, possession: 2, skills: 2 } }],
    ["background-part", ["background", "possession"], { background: { origin: 0, possession: 4 } }],
    ["skill-rank", ["skills", "Šplh"], { skills: { Šplh: 2 } }],
    ["skill-rank", ["equipment", "weaponSkill"], { levelUps: levels(6), equipment: { weaponSkill: 4 } }],
    ["skill-points", ["skills"], { background: {}, skills: { a: 1, b: 1, c: 1, d: 1 } }],
    ["no-free-hand", ["equipment", "shield"], { equipment: { weapon: "spear", shield: "small" } }],
    ["too-heavy", ["equipment", "shield"], { equipment: { shield: "pavise" } }],
    [
      "too-heavy",
      ["equipment", "armour"],
      {
        race: "elf",
        equipment: { armour: "full-plate" },
        sex: "female",
        increases: { ...FIGHTER.increases, Sil: 0, Obr: 3 },
      },
    ],
  ])("%s at %j", (code, path, changes) => {
    expect(refusal(() => built({ ...FIGHTER, ...changes }))).toMatchObject({ code, place: { path } });
  });
});

test("the first-level cap swallows a point with a warning", () => {
  const increases = { ...FIGHTER.increases, Sil: 3, Obr: 0 };
  expect(built({ ...FIGHTER, increases }).properties.strength).toBe(3);
  expect(warningsOn({ increases })).toEqual([expect.stringContaining("cap is 3")]);
  expect(warningsOn({})).toEqual([]);
});

test.each([
  ["skills with no background", { skills: { a: 1, b: 1, c: 1, d: 1 } }, "No background points"],
  ["a two-handed sword and a shield", { equipment: { weapon: "two-handed-sword", shield: "buckler" } }, "no hand"],
])("a stored character with %s is built, with a warning", (_, changes, words) => {
  expect(warningsOn(changes).join()).toContain(words);
});

test("two primary rises on one level warn, or are refused if the ruleset says so", () => {
  const changes = { levelUps: [["Sil", "Obr"]] };
  expect(warningsOn(changes)).toEqual([expect.stringMatching(/primary/i)]);
  expect(refusal(() => warningsOn(changes, { drdplus: { levelUp: "oneOfEach" } })).code).toBe("level-up-each");
});

test("level 21 takes 1647 experience, or 1467 by the other reading", () => {
  const top = (experience, house?) =>
    refusal(() => built({ ...FIGHTER, levelUps: levels(20), experience }, house))?.code;
  const leaving = { drdplus: { levelCost: "leaving" } };
  const refused = "too-little-experience";
  expect([top(1647), top(1646), top(1467, leaving), top(1466, leaving)]).toEqual([
    undefined,
    refused,
    undefined,
    refused,
  ]);
});

test("two first-level skill points of other types buy one", () => {
  const lore = { rank: 1, type: "psychical" };
  const withSkills = (skills) => refusal(() => built({ ...FIGHTER, background: {}, skills }))?.code;
  expect(withSkills({ Dějeprava: lore })).toBeUndefined();
  expect(withSkills({ Dějeprava: lore, Zeměpis: lore })).toBe("skill-points");
});

test("every race and profession builds, and the outcasts are marked", () => {
  const fateRolls = Object.fromEntries(PROPERTY_IDS.map((id) => [id, 4]));
  const outcasts = Object.keys(RACES).filter((race) =>
    Object.keys(PROFESSIONS)
      .map((profession) => built({ race, profession, sex: "female", fate: "combination", fateRolls }))
      .every(({ outcast }) => outcast),
  );
  expect(outcasts).toEqual(["dark-elf", "wild-kroll", "orc", "skurut", "goblin"]);
});

test("Czech names give the same character, with or without diacritics", () => {
  const czech = { race: "CLOVEK", sex: "muž", profession: "bojovnik", fate: "výjimečné vlastnosti" };
  expect(built({ ...FIGHTER, ...czech })).toEqual(built(FIGHTER));
});

test("a dwarf's height correction is a setting that the sheet names", () => {
  const dwarf = { ...FIGHTER, race: "dwarf" };
  expect(built(dwarf, { drdplus: { dwarvesAreShort: false } }).derived.speed).toBe(built(dwarf).derived.speed + 1);
  expect(built(dwarf).restsOn).toContain("dwarvesAreShort");
  expect(built(FIGHTER).restsOn).not.toContain("dwarvesAreShort");
});

test("a wound limit too high to count with is refused", () => {
  expect(refusal(() => built(FIGHTER, { drdplus: { races: { human: { toughness: 1000 } } } })).code).toBe(
    "limit-too-high",
  );
});

test("the sample characters are legal level-5 fighters", () => {
  for (const sample of SAMPLE_CHARACTERS) expect(built(sample)).toMatchObject({ level: 5, warnings: [] });
});
