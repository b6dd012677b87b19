// Users keep such files and links for years. If a test here fails, mend the reader: never change a sample.
import { readAdventure } from "@kostka/rules";
import { expect, test } from "vitest";
import { loadAdventure, loadAdventureOrSuite, loadCharacter, loadRules, readBaseline } from "../src/index.ts";
import { unpackLink } from "../src/link.ts";
import { fixture, opening } from "./helpers.ts";

const ADVENTURE = {
  game: "hlidka",
  title: "Noc na hradbách",
  party: [
    { name: "Willy", hitPoints: 12, values: { OBR: 4, ODO: 0, Akrobacie: 4 }, note: "zloděj" },
    { name: "Baldur", hitPoints: 13, values: { Obratnost: 8, ODO: 3 } },
  ],
  obstacles: [
    { name: "Hradby", check: "Akrobacie (OBR) vs. 8", disadvantage: ["Baldur"], onFailure: { fall: 8.5 } },
    { name: "Stráž", check: "Akrobacie (OBR) vs. Postřeh (INT)", opponent: { INT: 1, Postřeh: 2 }, advantage: true },
    { name: "Šipka", check: "Past: (OBR) vs. X", x: 7, modifier: -1, onFailure: { damage: "2k6" }, note: "otrávená" },
  ],
};
const RULES = { hlidka: { checkDie: "2k6", advantage: 3, tieSucceeds: true }, drdplus: { roll: "2k6" } };

test("an adventure", async () => {
  expect((await loadAdventure(fixture("v1/adventure.yaml"), opening())).content).toEqual(ADVENTURE);
});

test("a ruleset", () => {
  expect(loadRules(fixture("v1/ruleset.yaml"))).toEqual(RULES);
});

test("a character", () => {
  expect(loadCharacter(fixture("v1/character.yaml")).content).toMatchObject({
    name: "Hrun",
    race: "highlander",
    profession: "fighter",
    increases: { strength: 2, agility: 1, knack: 2, will: 2, intelligence: 1, charisma: 1 },
    levelUps: { length: 4, 0: ["strength", "will"] },
    background: { origin: 1, possession: 2, skills: 2 },
    skills: { Šplh: { rank: 1, type: "physical" } },
    equipment: { weapon: "axe", grip: "both", armour: "hobnailed", weaponSkill: 3 },
    experience: 120,
  });
});

test("a suite", async () => {
  expect((await loadAdventureOrSuite(fixture("v1/suite.yaml"), opening())).content).toMatchObject({
    title: "Sada",
    cases: [
      { name: "Pád", question: "hlidka fall", parameters: { height: "8", hitPoints: "12" } },
      { name: "Hod", notation: "2k6+ + bonus >= 9", set: { bonus: 2 } },
    ],
  });
});

test("a baseline", () => {
  expect(readBaseline(fixture("v1/baseline.json")).chances).toEqual([
    { source: "Noc na hradbách", obstacle: "Hradby", character: "Baldur", chance: 0.25 },
    { source: "Noc na hradbách", obstacle: "Hradby", character: "Willy", chance: 1 },
  ]);
});

test("a link", () => {
  const link = new TextDecoder().decode(fixture("v1/link.txt").bytes).trim();
  expect(readAdventure(unpackLink(link))).toEqual(ADVENTURE);
});
