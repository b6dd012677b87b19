import { expect, test } from "vitest";
import { adventureDocument, readAdventure, readScene, readStatBlock } from "../src/index.ts";
import { refusal } from "./support.ts";

const BLOCK = `Sklepní hryzal
Vlastnosti: Sil 1, Obr 3, Zrč –, Vol 0, Int −8
Odolnost: 2
Mez zranění: -
BČ: 4
ÚČ: 3 kusadla
OČ: 5
Zranění: 1 B, kusadla`;
const VALUES = { Sil: 1, Obr: 3, Vol: 0, Int: -8, Odolnost: 2, BČ: 4, ÚČ: 3, OČ: 5, Zranění: 1 };

test.each([
  BLOCK,
  `\n  ${BLOCK.replaceAll("\n", " \r\n\r\n  ")}`,
  BLOCK.replaceAll(" ", "\u00a0").normalize("NFD"),
  `## ${BLOCK.replace(/^(.+):/gm, "**$1:**")}`,
  BLOCK.replace("\nOČ", ", OČ").replace("\nÚČ", "\tÚČ"),
])("a bestiary's block gives its name and numbers (%#)", (block) => {
  expect(readStatBlock(block)).toEqual({ name: "Sklepní hryzal", values: VALUES, warnings: [] });
});

test.each([
  "ÚČ: 3 kusadla, 6 ocas",
  "ÚČ: 3/6",
  "ÚČ: 3 (6 ocasem)",
  "ÚČ: kusadla 3, ocas 6",
  "ÚČ: 3 kusadla\nÚČ: 6 ocas",
])("of several attacks the first counts, and that is said: %j", (line) => {
  const { values, warnings } = readStatBlock(BLOCK.replace("ÚČ: 3 kusadla", line));
  expect(values).toEqual(VALUES);
  expect(warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/first.*ÚČ.*as 3/)]);
});

test("hit points in brackets, the result of a sum and damage after an attack are read", () => {
  const block = "Ghúl\nŽivotaschopnost: 3 (16 životů)\nÚtočné číslo: 3 + 3 = 6 (drápy), zranění +2";
  const read = {
    name: "Ghúl",
    values: { Životaschopnost: 3, Životy: 16, "Útočné číslo": 6, zranění: 2 },
    warnings: [],
  };
  expect([block, `${block}\nŽivoty: 16`].map(readStatBlock)).toEqual([read, read]);
});

test("plain lines give words, bases and dice as they stand, and prose is left out aloud", () => {
  const { name, values, warnings } = readStatBlock(
    "Jméno: Lapka\nŽivoty: 12\nSíla: 14 (+2)\nOBR +1, ODO 0\nZbraň: krátký meč\nZranění: 1k6+1\nPopis: Číhá po 3.\nŽije v lese.",
  );
  expect([name, values]).toEqual([
    "Lapka",
    { Životy: 12, Síla: "14 (+2)", OBR: 1, ODO: 0, Zbraň: "krátký meč", Zranění: "1k6+1" },
  ]);
  expect(warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/Popis.*\+1/)]);
});

test.each([
  ["", "not-a-block"],
  ["Drak\nVelký a zlý.", "not-a-block"],
  ["ÚČ: 1\n".repeat(2000), "size-limit"],
])("other text is refused (%#)", (block, code) => expect(refusal(() => readStatBlock(block)).code).toBe(code));

test("a foe may be a block, and its own keys override the block's", () => {
  const foeOf = (foe) => readScene({ name: "Boj", fight: [foe] }).fight[0];
  expect(foeOf(BLOCK)).toMatchObject({ name: "Sklepní hryzal", values: VALUES });
  const own = foeOf({ block: `${BLOCK}\nŽivoty: 7`, name: "Král", uc: 9, hitPoints: 20, počet: 2 });
  expect(own).toMatchObject({ name: "Král", hitPoints: 20, count: 2 });
  expect(own.values).toEqual({ ...VALUES, ÚČ: undefined, uc: 9 });
});

test("an adventure with a block is read back as it was written", () => {
  const adventure = readAdventure({
    game: "drdplus",
    party: [{ name: "Hrun" }],
    scenes: [{ name: "Boj", fight: BLOCK }],
  });
  expect(readAdventure(adventureDocument(adventure))).toEqual(adventure);
});
