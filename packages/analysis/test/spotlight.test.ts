import { BOOKS } from "@kostka/rules";
import { expect, test } from "vitest";
import { Evaluator, makeSheet, sheetReport, spotlightTable, spotlightTakeaway } from "../src/index.ts";
import { NIGHT } from "./support.ts";

const PARTY = [
  { name: "Ada", values: { OBR: 4, SIL: 0, INT: 1, ODO: 0 } },
  { name: "Bor", values: { OBR: 4, SIL: 5, INT: 1, ODO: 0 } },
  { name: "Cyr", values: { OBR: 0, SIL: 2, INT: 1, ODO: 0 } },
];
const CHECKS = {
  Ledge: "(OBR) vs. 8",
  // The best that Cyr can roll is 12, which does not exceed it.
  Gate: "(SIL) vs. 12",
  Door: "(SIL) vs. 11",
  Riddle: "(INT) vs. 6",
  Poison: "(ODO) vs. 30",
};
const sheetOf = (party, names = Object.keys(CHECKS)) =>
  makeSheet(
    { ...NIGHT, party, obstacles: names.map((name) => ({ name, check: CHECKS[name] })) },
    BOOKS,
    new Evaluator(),
  );
const takeaway = (sheet, language = "en") => spotlightTakeaway(sheet, language).replaceAll("\u00a0", " ");

test("a tie counts for each who shares it, but not a tie of all, or a check that nobody can pass", () => {
  expect(sheetOf(PARTY).spotlight).toEqual([
    { name: "Ada", best: ["Ledge"], tied: ["Ledge"], only: [] },
    { name: "Bor", best: ["Ledge", "Gate", "Door"], tied: ["Ledge"], only: ["Gate"] },
    { name: "Cyr", best: [], tied: [], only: [] },
  ]);
});

test("the report names the checks, and who is never the best", () => {
  const sheet = sheetOf(PARTY);
  expect(takeaway(sheet)).toBe(
    "Most often the best: Bor (3 of 5 checks). Can pass what nobody else can: Bor. Never the best: Cyr.",
  );
  expect(takeaway(sheet, "cs")).toBe(
    "Nejčastěji vyniká: Bor (3×, celkem 5 hodů). Zvládne, co nikdo jiný: Bor. Nikdy nevyniká: Cyr.",
  );
  const { summary, tables } = sheetReport(sheet, "en");
  expect(summary).toContain(spotlightTakeaway(sheet, "en"));
  expect(tables.find(({ title }) => title === "Who gets the spotlight").rows.slice(2)).toEqual([
    ["Bor", "Best chance", 3, "“Ledge”, “Gate”, “Door”"],
    ["Bor", "Of those, shared", 1, "“Ledge”"],
    ["Bor", "Only they can pass", 1, "“Gate”"],
    ["Cyr", "Never the best", 0, ""],
  ]);
});

test("equal leaders are all named, and so is a sheet that favours nobody", () => {
  const pair = [
    { name: "Ada", values: { OBR: 4, SIL: 2 } },
    { name: "Bor", values: { OBR: 0, SIL: 5 } },
  ];
  expect(takeaway(sheetOf(pair, ["Ledge", "Door"]))).toBe(
    "Most often the best: Ada, Bor (1 of 2 checks each). Everyone is the best at something.",
  );
  expect(takeaway(sheetOf(PARTY, ["Riddle", "Poison"]))).toMatch(/^Nobody stands out/);
});

test("a party of one is the best at all that it can pass, which no report needs to say", () => {
  const sheet = sheetOf([PARTY[2]]);
  const passable = ["Ledge", "Door", "Riddle"];
  expect(sheet.spotlight).toEqual([{ name: "Cyr", best: passable, tied: [], only: passable }]);
  expect(spotlightTable(sheet, "en").rows).toEqual([]);
  expect(sheetReport(sheet, "en").summary.join()).not.toContain("best");
});

test("a row with a missing cell counts for nobody, and the takeaway says so", () => {
  const sheet = sheetOf(PARTY.with(2, { name: "Cyr", values: { OBR: 0, SIL: "lots" } }), ["Ledge", "Gate"]);
  expect(sheet.spotlight.map(({ best }) => best)).toEqual([["Ledge"], ["Ledge"], []]);
  expect(takeaway(sheet)).toMatch(/1 of 1 check each.*Only the checks worked out for everyone count\.$/);
});
