import { attempt, keyInWords, placeInFile, text, withoutFileKeys } from "@kostka/base";
import { expect, test } from "vitest";
import { loadCharacter } from "../src/index.ts";
import { jsonSchemas } from "../src/schemas.ts";
import { fileOf } from "./helpers.ts";

/** Settings and a question's parameters have labels of their own. */
function keysIn(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  const own = Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => [
    key,
    ...(["rules", "parameters"].includes(key) ? [] : keysIn(inner)),
  ]);
  return [...own, ...Object.entries(schema).flatMap(([word, inner]) => (word === "properties" ? [] : keysIn(inner)))];
}

test("every key of every format has a Czech label", () => {
  const { ruleset: _, ...formats } = jsonSchemas();
  const keys = new Set(keysIn(formats));
  expect(keys).toContain("fleesAt");
  expect([...keys].filter((key) => keyInWords(key, "cs") === key)).toEqual(["$schema"]);
});

const problemIn = (content) => attempt(() => loadCharacter(fileOf("c.yaml", content))).problem;

test("a Czech error labels the key at fault, and the key that was meant", () => {
  const { place } = problemIn("race: drak\n");
  expect(placeInFile(place, "cs")).toBe("c.yaml, řádek 1, race (rasa)");
  expect(placeInFile(place, "en")).toBe("c.yaml, line 1, race");
  expect(problemIn("race: elf\npovolání: kněz\n").text.cs).toBe(
    "Neznámý klíč „povolání“. Nemá to být „profession“ (povolání)?",
  );
});

test("an editor's message drops a file's keys, and nothing else in brackets", () => {
  const problem = { text: text("", "Stačí zbraň (weapon) a Plížení (OBR).") };
  expect(withoutFileKeys(problem).text.cs).toBe("Stačí zbraň a Plížení (OBR).");
});
