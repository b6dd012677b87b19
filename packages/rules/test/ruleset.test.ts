import { expect, test } from "vitest";
import { amended, BOOKS, houseRulesOf, ruleChanges, rulesetOf } from "../src/index.ts";
import { refusal } from "./support.ts";

const HOUSE = { hlidka: { advantage: 3 }, drdplus: { weapons: { axe: { wounds: 6 } } } };

test("house rules change only what they name, and come back as the smallest patch", () => {
  const rules = rulesetOf({ kostka: 1, ...HOUSE, hlidka: { advantage: "+3", disadvantage: 5, checkDie: "D10" } });
  expect(houseRulesOf(rules)).toEqual(HOUSE);
  expect(ruleChanges(BOOKS, rules)).toEqual([
    { setting: "hlidka.advantage", before: "5", after: "3" },
    { setting: "drdplus.weapons.axe.wounds", before: "5", after: "6" },
  ]);
});

test("the books' own values are legal house rules", () => {
  expect(rulesetOf(structuredClone(BOOKS))).toEqual(BOOKS);
});

test("an amendment keeps the rules under it, and may put the books' value back", () => {
  const rules = amended(rulesetOf(HOUSE), { hlidka: { advantage: 5 }, drdplus: { weapons: { axe: { cover: 0 } } } });
  expect(houseRulesOf(rules)).toEqual({ drdplus: { weapons: { axe: { wounds: 6, cover: 0 } } } });
});

test.each([
  [{ hlidka: { advantge: 3 } }, "unknown-key", ["hlidka", "advantge"], '"advantage"'],
  [{ hlidka: { advantage: 1.5 } }, "wrong-value", ["hlidka", "advantage"], "whole number"],
  [{ hlidka: { fallStep: 0 } }, "wrong-value", ["hlidka", "fallStep"], "1 to 1000"],
  [{ hlidka: { checkDie: "7" } }, "wrong-value", ["hlidka", "checkDie"], "dice"],
  [{ drdplus: { roll: "2k6+ 3" } }, "wrong-value", ["drdplus", "roll"], "dice"],
  [{ drdplus: { gold: [1] } }, "wrong-value", ["drdplus", "gold"], "9 entries"],
  [{ drdplus: { weapons: { ax: {} } } }, "unknown-key", ["drdplus", "weapons", "ax"], '"axe"'],
  [{ kostka: 2, future: {} }, "format-version", ["kostka"], "Update"],
])("%j is refused", (house, code, path, words) => {
  expect(refusal(() => rulesetOf(house))).toMatchObject({
    code,
    place: { path },
    text: { en: expect.stringContaining(words) },
  });
});
