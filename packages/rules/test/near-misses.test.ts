import { expect, test } from "vitest";
import { BOOKS, prepare } from "../src/index.ts";

const planOf = (notation, set = { OBR: 4, Akrobacie: 2 }) => prepare({ notation, set }, BOOKS).plan;

test.each(["Akrobacie (OBR) proti 12", "akrobacie (obr) versus 12"])("%s is a check", (notation) => {
  expect(planOf(notation).short).toBe("1k10 + 6 > 12");
});

test.each(["Akrobacie (OBR vs. 12", "Akrobacie (OBR) 12", "Akrobacie vs. 12"])(
  "%s is shown the book's form",
  (notation) => {
    expect(() => planOf(notation)).toThrow(
      /^(A check looks like|Put the attribute in brackets:) Akrobacie \(OBR\) vs\. 8/,
    );
  },
);

test("an attribute that the game lacks is used, with a warning", () => {
  expect(planOf("(ORB) vs. 12", { ORB: 0 }).warnings.map(({ en }) => en)).toEqual([
    expect.stringContaining("ORB is none of"),
  ]);
});

test("the face needed is named only if the die decides", () => {
  const notes = [6, 7, 15, 16].map((difficulty) => planOf(`Akrobacie (OBR) vs. ${difficulty}`).notes.length);
  expect(notes).toEqual([0, 1, 1, 0]);
});
