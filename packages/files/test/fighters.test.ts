import { posix } from "node:path";
import { describe, expect, test } from "vitest";
import { holdsFighter, loadAdventure, loadCharacter } from "../src/index.ts";
import { csv, fileOf, fixture, loadTables, opening, refusal } from "./helpers.ts";

const CHARACTER = new TextDecoder().decode(fixture("v1/character.yaml").bytes);
const load = (foes, files?) =>
  loadAdventure(
    fileOf("a.yaml", `game: drdplus\nparty: [{ name: Hrun }]\nscenes:\n  - name: Boj\n    fight:\n${foes}`),
    opening(files),
  );

test("a foe may be a character file, or a block", async () => {
  const foes =
    "      - c.yaml\n      - { name: Stráž, count: 2, character: c.yaml }\n      - |\n        Hryzal\n        ÚČ: 3\n";
  const [plain, named, pasted] = (await load(foes, { "c.yaml": CHARACTER })).content.obstacles[0].fight;
  expect(plain.name).toBe(plain.character.name);
  expect(named).toMatchObject({ name: "Stráž", count: 2, character: plain.character });
  expect(pasted).toMatchObject({ name: "Hryzal", values: { ÚČ: 3 } });
});

test.each(["sub/c.yaml", "c.yaml"])("a party in another folder finds the character that it names at %s", async (at) => {
  const inFolders = opening({ "sub/party.yaml": "- c.yaml", [at]: CHARACTER });
  const { content } = await loadAdventure(
    fileOf("a.yaml", "game: drdplus\nparty: sub/party.yaml\nscenes: [{ name: Zeď, check: Obr + 2k6+ ~ 9 }]"),
    (path, from) => inFolders(posix.join(posix.dirname(from.name), path), from),
  );
  expect(content.party[0].character).toEqual(loadCharacter(fileOf("c.yaml", CHARACTER)).content);
});

test("a fault in a foe is placed at its line, in whichever file", async () => {
  const first = "      - { name: Vlk, ÚČ: 1 }\n";
  expect(await refusal(() => load(`${first}      - none.yaml\n`))).toMatchObject({ file: "a.yaml", line: 7 });
  expect(await refusal(() => load(`${first}      - name: Rys\n        count: x\n`))).toMatchObject({
    line: 8,
    field: "count",
  });
  expect(await refusal(() => load(`${first}      - name: Rys\n        block: Rys\n`))).toMatchObject({
    code: "not-a-block",
    line: 8,
  });
  const { locator } = await load(`${first}      - c.yaml\n`, { "c.yaml": CHARACTER });
  expect(locator(["obstacles", 0, "fight", 1, "character", "race"])).toMatchObject({ file: "c.yaml", field: "race" });
});

test("a party's table keeps the columns of a fighter", async () => {
  const values = {
    ÚČ: 7,
    OČ: 8,
    ZO: 5,
    Zranění: 1,
    Zbraň: "prak",
    Zbroj: "kožená",
    Štít: 3,
    Řada: "vzadu",
    Iniciativa: 2,
    attacks: 2,
    damage: 1,
  };
  const party = csv([
    ["Jméno", "Životy", ...Object.keys(values)],
    ["Willy", "12", ...Object.values(values).map(String)],
  ]);
  const { content, warnings } = await loadTables({ party });
  expect([content.party, warnings]).toEqual([[{ name: "Willy", hitPoints: 12, values }], []]);
});

const obstaclesOf = (headers, cells) =>
  loadTables({
    obstacles: csv([
      ["Název", "Hod", "Pád", ...headers],
      ["Lano", "(OBR) vs. 3", "4", ...cells],
    ]),
  });

test.each([
  [["who", "need", "tries", "ifPassed", "ifFailed", "chance", "surface"]],
  [["Kdo hází", "Potřeba úspěchů", "Pokusy", "Po zdolání", "Po nezdolání", "Šance výskytu", "Povrch"]],
])("a table of obstacles takes the columns %j", async (headers) => {
  const { content, warnings } = await obstaclesOf(headers, ["ostatní", "2", "3", "Zeď", "Stráž", "30 %", "led"]);
  const scene = { who: "others", need: 2, tries: 3, ifPassed: "Zeď", ifFailed: "Stráž", chance: "30%" };
  expect(content.obstacles).toEqual([
    { name: "Lano", check: "(OBR) vs. 3", ...scene, onFailure: { fall: 4, surface: "led" } },
  ]);
  expect(warnings).toEqual([]);
});

test.each([
  ["Kdo", "Willy"],
  ["Šance", "45 %"],
  ["Pokusy", "hodně"],
])("a column %s with %s is a note, and that is said", async (header, cell) => {
  const { content, warnings } = await obstaclesOf([header], [cell]);
  expect(content.obstacles[0]).toEqual({ name: "Lano", check: "(OBR) vs. 3", note: cell, onFailure: { fall: 4 } });
  expect(warnings.map(({ en }) => en)).toEqual([expect.stringContaining(`"${header}" was read as notes`)]);
});

describe("a fighter's numbers in a file of their own", () => {
  const FILES = {
    "radim.yaml": "kostka: 1\ngame: hlidka\nname: Radim\nŽivoty: 26\nSIL: 3\nrace: elf\n",
    "vlk.yaml": "game: hlidka\nname: Vlk\npočet: 4\nhitPoints: 9\nÚČ: 6\n",
  };
  const adventure = (game, party, files = FILES) =>
    loadAdventure(
      fileOf(
        "a.yaml",
        `game: ${game}\nparty: [${party}]\nscenes:\n  - { name: Boj, fight: [vlk.yaml, { character: vlk.yaml, count: 2, úč: 7 }] }\n`,
      ),
      opening(files),
    );

  test("join a party and a fight, under the keys beside the path", async () => {
    const { content, locator } = await adventure("hlidka", "radim.yaml, { character: radim.yaml, Jméno: Vít, hp: 5 }");
    expect(content.party).toEqual([
      { name: "Radim", hitPoints: 26, values: { SIL: 3, race: "elf" } },
      { name: "Vít", hitPoints: 5, values: { SIL: 3, race: "elf" } },
    ]);
    expect(content.obstacles[0].fight).toEqual([
      { name: "Vlk", count: 4, hitPoints: 9, values: { ÚČ: 6 } },
      { name: "Vlk", count: 2, hitPoints: 9, values: { úč: 7 } },
    ]);
    expect(locator(["party", 0, "hitPoints"])).toEqual({ file: "radim.yaml", line: 4, field: "Životy" });
    expect(locator(["party", 1, "hitPoints"])).toEqual({ file: "a.yaml", line: 2, field: "hp" });
  });

  test("are refused in the other game, in a later version, and where choices are needed", async () => {
    expect(await refusal(() => adventure("drdplus", "radim.yaml"))).toMatchObject({
      code: "other-game",
      file: "radim.yaml",
      line: 2,
    });
    const later = { ...FILES, "radim.yaml": FILES["radim.yaml"].replace("1", "2") };
    expect(await refusal(() => adventure("hlidka", "radim.yaml", later))).toMatchObject({ code: "format-version" });
    expect(await refusal(() => loadCharacter(fileOf("vlk.yaml", FILES["vlk.yaml"])))).toMatchObject({
      code: "wrong-kind",
    });
  });

  test("are told from an adventure", async () => {
    expect(await refusal(() => loadAdventure(fileOf("vlk.yaml", FILES["vlk.yaml"]), opening()))).toMatchObject({
      code: "wrong-kind",
    });
    const contents = [FILES["vlk.yaml"], CHARACTER, "game: hlidka\nparty: [{ name: Radim, race: elf }]"];
    expect(contents.map((it) => holdsFighter(fileOf("a.yaml", it)))).toEqual([true, true, false]);
  });
});
