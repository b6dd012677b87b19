import { readAdventure, readScene } from "@kostka/rules";
import { expect, test } from "vitest";
import { allFaults, firstTries } from "../src/preparing.ts";
import { partialSheet, sheetReport } from "../src/sheet.ts";

const ORC = { name: "Skřet", hitPoints: 8, ÚČ: 4, OČ: 5, ZO: 3, Zranění: 1, OBR: 2 };
const member = (name, more) => ({ name, hitPoints: 10, SIL: 1, OBR: 2, ODO: 0, ...more });
const night = (party, scenes) => readAdventure({ game: "hlidka", party, scenes });
const placesOf = (adventure) => [...new Set(allFaults(adventure, {}).map(({ place }) => place.path.join(".")))].sort();

test("every fault is found at once, and none that only follows from another", () => {
  const party = [member("Eva"), member("Jan"), member("Ota", { weapon: "sekera" })];
  const scenes = [
    { name: "Zeď", check: "(OBR) vs." },
    { name: "Most", ifPassed: "Zeď", fight: [{ ...ORC, hitPoints: "z", ÚČ: "x", OČ: "y" }] },
    { name: "Lavina", ifFailed: "Most", harm: { damage: "1k6 +" } },
    { name: "Nocleh", rest: "-1" },
  ];
  expect(placesOf(night(party, scenes))).toEqual([
    "obstacles.0.check",
    "obstacles.1.fight.0.OČ",
    "obstacles.1.fight.0.hitPoints",
    "obstacles.1.fight.0.ÚČ",
    "obstacles.2.harm.damage",
    "obstacles.3.rest",
    "party.0",
    "party.1",
  ]);
  expect(placesOf(night([party[2]], [{ name: "Most", fight: [ORC] }]))).toEqual([]);
});

test("rolls kept between edits follow the party and the rules", () => {
  const chance = (OBR, rules?) =>
    firstTries(night([member("Eva", { OBR })], [{ name: "Zeď", check: "(OBR) vs. 8" }]), { rules })[0].chances[0];
  const chances = [chance(2), chance(3), chance(-5), chance(-5, { hlidka: { criticals: true } }), chance(2)];
  expect(chances.map(({ probability }) => probability)).toEqual(
    [0.4, 0.5, 0, 0.05, 0.4].map((it) => expect.closeTo(it, 12)),
  );
});

test.each([
  [{ check: "(OBR) vs. 8", damage: "2k6" }, "write onFailure: { damage: 2k6 }"],
  [{ damage: "2k6" }, "write harm: { damage: 2k6 }"],
  [{ rest: 1, fall: 3 }, "a scene of its own: write harm: { fall: 3 }"],
])("an effect's key in the scene itself is told where it belongs: %j", (scene, advice) => {
  expect(() => readScene({ name: "Past", ...scene })).toThrow(advice);
});

test("a DrD+ fall is named by its height, not by its formula", () => {
  const party = [{ name: "Hrun", Obr: 1, Odl: 2, HmP: 4 }];
  const scenes = [{ name: "Stěna", check: "Obr + 2k6+ ~ 12", onFailure: { fall: 7 } }];
  const report = JSON.stringify(sheetReport(partialSheet(readAdventure({ game: "drdplus", party, scenes }), {}), "cs"));
  expect(report).toMatch(/Stěna \(pád 7\smetrů\)/);
  expect(report).not.toContain("W(");
});
