import { parse, spansOf } from "@kostka/dice";
import { expect, test } from "vitest";
import { BOOKS, GAME_SYSTEMS, rulesetOf, SETTINGS, scopeOf, suggestionsAt } from "../src/index.ts";

const offered = (script: string, rules = BOOKS) => suggestionsAt(script, script.length, rules, "cs").suggestions;
const names = (script: string, rules = BOOKS) => offered(script, rules).map(({ name }) => name);

test("a name is found by its start, by a part, or by a word of its summary without diacritics", () => {
  expect(names("1k6 + wor")[0]).toBe("worst");
  expect(names("FALLD")).toEqual(["hlidka.fallDamage", "hlidka.fallDie", "drdplus.fallDie"]);
  expect(names("vyhoda")).toEqual(["hlidka.roll", "hlidka.advantage"]);
  expect(names("drdplus.vyhoda")).toEqual([]);
});

test("a script's own names are offered, and the house rules' functions and values", () => {
  const rules = rulesetOf({ hlidka: { advantage: 3 }, script: "def požehnání(pozice) = 1k4" });
  const usages = offered("def pozor(a, b) = a\npozdě = 2 +\nfor pozn in 1..3 { poz", rules).map(({ usage }) => usage);
  expect(usages).toEqual(["pozor(a, b)", "pozdě", "pozn", "požehnání(pozice)"]);
  expect(offered("hlidka.advantage", rules)[0].summary.cs).toBe("Výhoda přidává: 3");
});

test.each(["# max", "2k6", "2k6kh", "(n)k6", 'output "max"'])("nothing is offered at the end of %s", (script) => {
  expect(names(script)).toEqual([]);
});

test("every setting that is offered, down to its cells, can be read by a script", () => {
  const leavesUnder = (start: string): string[] =>
    offered(start).flatMap(({ name, kind }) =>
      kind !== "setting" ? [] : name.endsWith(".") ? leavesUnder(name) : name,
    );
  const leaves = ["hlidka.", "drdplus."].flatMap(leavesUnder);
  expect(leaves).toEqual(expect.arrayContaining(["hlidka.weapons.axe.damage", "hlidka.fallSteps.started"]));
  expect(leaves.filter((name) => scopeOf(BOOKS).setting(name) === undefined || spansOf(name).length !== 1)).toEqual([]);
});

test("every function is offered, and every setting has a topic", () => {
  const ruleFunctions = Object.values(GAME_SYSTEMS).flatMap(({ ruleFiles }) =>
    ruleFiles.flatMap(({ script }) => script.definitions.map(({ name }) => name)),
  );
  const functions = offered("").filter(({ kind }) => kind === "function");
  const builtIn = functions.filter(({ name }) => !name.includes(".")).map(({ name }) => name);
  expect(() => parse("nothing(1)")).toThrow(`only ${builtIn.join(", ")} and those`);
  expect(functions.slice(builtIn.length).map(({ name }) => name)).toEqual(ruleFunctions);
  expect(
    Object.values(SETTINGS)
      .flatMap(Object.entries)
      .filter(([, { topic }]) => !topic),
  ).toEqual([]);
});
