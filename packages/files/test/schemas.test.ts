import { readdirSync, readFileSync } from "node:fs";
import { BOOKS } from "@kostka/rules";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchemas } from "../src/schemas.ts";

const ajv = new Ajv({ strict: true });
const validators = Object.fromEntries(
  Object.entries(jsonSchemas()).map(([name, schema]) => [name, ajv.compile(JSON.parse(JSON.stringify(schema)))]),
);
const errorsIn = (kind, document) => (validators[kind](document) ? [] : validators[kind].errors);
const read = (url) => parse(readFileSync(url, "utf8"));
const sample = (kind) => read(new URL(`fixtures/v1/${kind}.${kind === "baseline" ? "json" : "yaml"}`, import.meta.url));

const EXAMPLES = new URL("../../../examples/", import.meta.url);
const FOLDERS = { rules: "ruleset", characters: "character" };

test.each(readdirSync(EXAMPLES, { recursive: true }).filter((path) => path.endsWith(".yaml")))(
  "examples/%s is valid",
  (path) => {
    const document = read(new URL(path, EXAMPLES));
    const kind = FOLDERS[path.split(/[\\/]/)[0]] ?? (document.cases ? "suite" : "adventure");
    expect(errorsIn(kind, document)).toEqual([]);
  },
);

test.each(Object.keys(validators))(
  "a version-1 %s is valid, but not with an unknown key or a later version",
  (kind) => {
    expect(errorsIn(kind, sample(kind))).toEqual([]);
    expect(errorsIn(kind, { ...sample(kind), titel: "x" })).not.toEqual([]);
    expect(errorsIn(kind, { ...sample(kind), kostka: 2 })).not.toEqual([]);
  },
);

test("the books' own ruleset is valid", () => {
  expect(errorsIn("ruleset", BOOKS)).toEqual([]);
});

test.each([
  ["adventure", { expect: ["death <= 5%"] }],
  ["adventure", { expect: "death <= 5%" }],
  ["adventure", { obstacles: [{ name: "Zeď", check: "(OBR) vs. 8", who: "Radim", advantage: "Radim" }] }],
  ["adventure", { obstacles: [{ name: "Trám", harm: { damage: 3 }, who: "Radim" }] }],
  ["adventure", { party: [{ character: "hrun.yaml", Šplh: 2 }] }],
  ["adventure", { obstacles: [{ name: "Boj", fight: [{ character: "hrun.yaml" }, { block: "Vlk\nŽivoty: 9" }] }] }],
  ["suite", { expect: ["Pád.dead <= 5%"] }],
  ["baseline", { played: { a: { b: { c: { chance: 0.5, trials: 1000 } } } } }],
])("this %s is valid: %j", (kind, change) => {
  expect(errorsIn(kind, { ...sample(kind), ...change })).toEqual([]);
});

test.each([
  ["adventure", { obstacles: [{ name: "Zeď" }] }],
  ["adventure", { party: [{ hitPoints: 12 }] }],
  ["adventure", { expect: [5] }],
  ["baseline", { played: { a: { b: { c: 0.5 } } } }],
  ["adventure", { party: [{ name: "Willy", OBR: { base: 14 } }] }],
  ["ruleset", { hlidka: { advantage: 2.5 } }],
  ["character", { race: "drak" }],
  ["suite", { cases: [{ name: "Pád", question: "hlidka fal" }] }],
  ["baseline", { chances: { a: { b: { c: 2 } } } }],
])("a bad %s is not valid: %j", (kind, change) => {
  expect(errorsIn(kind, { ...sample(kind), ...change })).not.toEqual([]);
});

test.each([
  [{ kostka: 1, game: "hlidka", name: "Radim", hitPoints: 26, SIL: 3, race: "elf", weapon: "široký meč" }, true],
  [{ game: "drdplus", name: "Vlk", Boj: 4, fleesAt: "25%", actions: [{ name: "Kousnutí", damage: "1k6" }] }, true],
  [{ name: "Vlk", hitPoints: 9 }, false],
  [{ kostka: 2, game: "hlidka", name: "Vlk" }, false],
  [{ game: "hlidka", name: "Vlk", OBR: { base: 14 } }, false],
  [{ game: "drdplus", name: "Hrun", race: "elf" }, false],
])("a character by numbers, %j, is valid: %s", (document, isValid) => {
  expect(validators.character(document)).toBe(isValid);
});
