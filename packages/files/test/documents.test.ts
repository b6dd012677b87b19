import { adventureDocument } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import {
  loadAdventure,
  loadAdventureOrSuite,
  loadCharacter,
  loadRules,
  readBaseline,
  writeBaseline,
  writeYaml,
} from "../src/index.ts";
import { csv, fileOf, fixture, OBSTACLES, opening, PARTY, refusal } from "./helpers.ts";

const HEAD = "game: hlidka\nparty: [{ name: Willy, OBR: 4 }]\nobstacles:\n";
const load = (source, files) => loadAdventure(fileOf("a.yaml", source), opening(files));
const sample = (name) => new TextDecoder().decode(fixture(`v1/${name}`).bytes);

describe("an adventure reads the same", () => {
  test.each([
    ["with CRLF and a byte-order mark", (source) => `\ufeff${source.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", (source) => Buffer.from(`\ufeff${source}`, "utf16le")],
    ["indented with no-break spaces", (source) => source.replaceAll("\n  ", "\n\u00a0\u00a0")],
    ["in a Markdown code block", (source) => `\`\`\`yaml\n${source}\`\`\``],
    ["with no version", (source) => source.replace("kostka: 1\n", "")],
    ["as JSON", (_, adventure) => JSON.stringify(adventureDocument(adventure), null, "\t")],
    ["as writeYaml writes it", (_, adventure) => writeYaml(adventureDocument(adventure))],
  ])("%s", async (_, change) => {
    const { content } = await load(sample("adventure.yaml"));
    expect((await load(change(sample("adventure.yaml"), content))).content).toEqual(content);
  });
});

const ODD_NAMES = [
  "007",
  "No",
  "null",
  "~",
  "1e3",
  "a: b",
  "a, b",
  "a #1",
  "*x",
  "[x]",
  "'",
  '"',
  "<<",
  "- x",
  "__proto__",
  "constructor",
];

test.each(ODD_NAMES)("the name %s survives writeYaml", async (name) => {
  const adventure = {
    game: "hlidka",
    title: name,
    party: [{ name, values: Object.fromEntries([[name, 1]]) }],
    obstacles: [{ name, check: "Past: (OBR) vs. 7", advantage: [name] }],
  };
  expect((await load(writeYaml(adventureDocument(adventure)))).content).toEqual(adventure);
});

test("no-break spaces survive writeYaml", async () => {
  const { content } = await load(sample("adventure.yaml"));
  const source = writeYaml({ ...adventureDocument(content), title: "\u00a0Noc v\u00a0dole:\u00a0díl\u00a0#2" });
  expect((await load(source)).content.title).toBe("Noc v dole: díl #2");
});

test("a character and a ruleset survive writeYaml", () => {
  const { content } = loadCharacter(fixture("v1/character.yaml"));
  expect(loadCharacter(fileOf("c.yaml", writeYaml(content))).content).toEqual(content);
  const rules = loadRules(fixture("v1/ruleset.yaml"));
  expect(loadRules(fileOf("r.yaml", writeYaml(rules)))).toEqual(rules);
});

test.each([
  [`${HEAD}  - name: Šipka\n    check: Past: (OBR) vs. 7\n`, 5, "needs quotes"],
  [`${HEAD}  - { name: Šipka, check: Past: (OBR) vs. 7 }\n`, 4, "needs quotes"],
  [`${HEAD}  - { name: Zeď, check: (OBR) vs. 7, onFailure: { fall: 2,5 } }\n`, 4, "needs quotes"],
  [`${HEAD}  - name: Dveře #2\n    check: (OBR) vs. 7\n`, 4, "needs quotes"],
  [`${HEAD}  - { name: Zeď, check: (OBR) vs. 7 }\nexpect:\n  - Zeď #2.passed >= 5%\n`, 6, "needs quotes"],
  [`${HEAD}  - name: *Dveře*\n    check: (OBR) vs. 7\n`, 4, "needs quotes"],
  [`${HEAD}  - name: Zeď\n    check: (OBR) vs. 7\n    name: Vrata\n`, 6, "twice"],
  [`${HEAD}  - name: Zeď\n    check: (OBR) vs. 7\n    modifer: 1\n`, 6, 'Did you mean "modifier"'],
  [`${HEAD}\t- name: Zeď\n`, 4, "not tabs"],
  [`${HEAD}  - { name: Zeď, check: (OBR) vs. 7 }\n---\ngame: drdplus\n`, 5, "second document"],
  ["game: hlidka\n!!binary dGl0bGU=: Noc\n", 2, "needs quotes"],
  ["title: Zítra\nkostka: 2\nweather: rain\n", 2, "Update Kostka"],
  ["game: hlidka\nparty: nobody.csv\n", 2, "nobody.csv: No such file."],
  ["game: drdplus\nparty:\n  - { name: Hrun }\n  - nobody.yaml\n", 4, "nobody.yaml: No such file."],
  ["", undefined, "empty"],
  ["hlidka: { advantage: 3 }", undefined, "This is a ruleset, but an adventure belongs here."],
])("%j is refused at its line", async (source, line, cause) => {
  const error = await refusal(() => load(source));
  expect([error.file, error.line]).toEqual(["a.yaml", line]);
  expect(error.message).toContain(cause);
});

describe("an adventure that names other files", () => {
  const TABLES = "game: hlidka\nparty: p.csv\nobstacles: o.csv\n";
  const CHARACTERS = "game: drdplus\nparty: [c.yaml, { character: c.yaml, name: Dvojče }]\nobstacles: o.csv\n";

  test("takes tables and characters from them", async () => {
    const files = { "p.csv": csv(PARTY), "o.csv": csv(OBSTACLES), "c.yaml": sample("character.yaml") };
    const namesIn = async (source) => (await load(source, files)).content.party.map(({ name }) => name);
    expect(await namesIn(TABLES)).toEqual(["Willy", "Baldur", "Jitřenka"]);
    expect(await namesIn(CHARACTERS)).toEqual(["Hrun", "Dvojče"]);
  });

  test("reports a fault in the file that has it", async () => {
    const files = {
      "p.csv": csv(PARTY).replace("Baldur", ""),
      "o.csv": csv(OBSTACLES),
      "c.yaml": sample("character.yaml").replace("highlander", "drak"),
    };
    expect(await refusal(() => load(TABLES, files))).toMatchObject({ file: "p.csv", line: 3 });
    expect(await refusal(() => load(CHARACTERS, files))).toMatchObject({ file: "c.yaml", line: 4 });
  });
});

test("rulesets and suites name the line too", async () => {
  const rules = fileOf("r.yaml", "hlidka:\n  advantage: 3\n  disadvantge: 3\n");
  expect(await refusal(() => loadRules(rules))).toMatchObject({ code: "unknown-key", file: "r.yaml", line: 3 });
  const suite = fileOf("s.yaml", sample("suite.yaml").replace("hlidka fall", "hlidka fal"));
  expect(await refusal(() => loadAdventureOrSuite(suite, opening()))).toMatchObject({ file: "s.yaml", line: 4 });
});

describe("a baseline", () => {
  test("is written sorted, one chance on a line", () => {
    const chances = readBaseline(fixture("v1/baseline.json")).chances.toReversed();
    const sorted = { ...JSON.parse(sample("baseline.json")), totals: {}, damage: {}, played: {}, simulated: {} };
    expect(writeBaseline({ chances, totals: [], damage: [] })).toBe(`${JSON.stringify(sorted, null, 2)}\n`);
  });

  test.each([
    ["a merge conflict", '        "Willy"', '<<<<<<< HEAD\n        "Willy"', 7],
    ["a word for a number", "0.25", "NaN", 6],
    ["a chance above 1", "0.25", "25", 6],
    ["a later version", '"kostka": 1', '"kostka": 2', 2],
  ])("with %s is refused at that line", async (_, sound, broken, line) => {
    const file = fileOf("b.json", sample("baseline.json").replace(sound, broken));
    expect(await refusal(() => readBaseline(file))).toMatchObject({ file: "b.json", line });
  });
});
