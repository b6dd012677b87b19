import { readMember, SAMPLE_CHARACTERS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { character, sketchCharacter } from "../src/character.ts";
import { fighterSheet, trialFights } from "../src/fighter.ts";
import { fightFigures } from "../src/present.ts";

const RADIM = {
  name: "Radim",
  hitPoints: 26,
  SIL: 3,
  Obratnost: 12,
  ODO: 2,
  Atletika: 3,
  Rasa: "elf",
  weapon: "široký meč",
  armour: "kroužková",
  shield: "dřevěný",
};
const sheetOf = (member, skill?, options = {}) =>
  fighterSheet({ game: "hlidka", fighter: readMember(member), isFoe: false, skill }, options);

describe("a Hlídka character's sheet", () => {
  test("has the numbers that the equipment gives, and a typed one comes first", () => {
    const { combat, attributes, skills, problems } = sheetOf({ ...RADIM, ÚČ: 9 });
    expect(Object.fromEntries(combat)).toEqual({
      "Hit points": 26,
      ÚČ: 9,
      Damage: 3,
      OČ: 9,
      ZO: 5,
      Initiative: 1,
      "Dead at": -13,
    });
    expect(Object.fromEntries(attributes)).toEqual({ SIL: 3, OBR: 1, ODO: 2 });
    expect([skills, problems]).toEqual([[["Atletika", 3]], []]);
  });

  test("has the chances of a check with a skill, under the rules in force", () => {
    const chancesUnder = (rules) =>
      sheetOf(RADIM, "Atletika", { rules }).checks[0].chances.map((it) => Math.round(100 * it.probability));
    expect(sheetOf(RADIM).difficulties).toEqual([5, 7, 9, 11, 13]);
    expect(chancesUnder({})).toEqual([100, 90, 70, 50, 30]);
    expect(chancesUnder({ hlidka: { tieSucceeds: true } })).toEqual([100, 100, 80, 60, 40]);
  });

  test("keeps its checks while a fight would refuse it", () => {
    const { combat, checks, problems } = sheetOf({ name: "Běla", INT: 4, CHAR: "hodně" });
    expect([combat, checks.map((it) => it.attribute)]).toEqual([[], ["INT"]]);
    expect(problems.map(({ place }) => place.path ?? [])).toEqual([["CHAR"], []]);
    expect(problems[1].text.cs).toContain("k boji: životy, ODO");
  });
});

test("a fight that nobody ends is no win", async () => {
  const party = [readMember({ ...RADIM, ÚČ: 100, Iniciativa: 100 })];
  const order = {
    game: "hlidka",
    party,
    foe: { name: "Pytel", hitPoints: 1, ÚČ: 0, attacks: 0 },
    counts: [1, 3],
  } as const;
  const { rows } = await trialFights(order, { trials: 100, workers: 1, rules: { hlidka: { fightRounds: 2 } } });
  expect(rows.map(({ count, won, knockOut }) => [count, won.probability, knockOut.probability])).toEqual([
    [1, 1, 0],
    [3, 0, 0],
  ]);
});

describe("a DrD+ character in the making", () => {
  const [hrun] = SAMPLE_CHARACTERS;

  test("has the finished one's sheet once it breaks no rule", () => {
    const { sheet, left, faults } = sketchCharacter(hrun, {});
    expect([sheet, faults]).toEqual([character(hrun), []]);
    expect(left).toMatchObject({
      fate: { primary: 0, secondary: 0 },
      background: 0,
      skills: { left: { physical: 3 }, totalLeft: 8 },
    });
  });

  test("has numbers, every fault and the points left before that", () => {
    const increases = { ...hrun.increases, will: 0 };
    const { sheet, left, faults } = sketchCharacter(
      { ...hrun, increases, background: { origin: 3, possession: 2, skills: 2 } },
      {},
    );
    expect(sheet.properties.will).toBe(character(hrun).properties.will - 2);
    expect(faults.map(({ code }) => code)).toEqual(["fate-points", "background-points"]);
    expect(left).toMatchObject({ fate: { primary: 0, secondary: 2 }, background: -2 });
  });

  test.each(SAMPLE_CHARACTERS)("$name shows the numbers that a fight uses", (built) => {
    const { combat } = fighterSheet({ game: "drdplus", fighter: readMember({ character: built }), isFoe: false }, {});
    expect(fightFigures(character(built), "en")).toEqual(combat);
  });
});
