import { isRecord } from "@kostka/base";
import { expect, test } from "vitest";
import { cellName, SETTINGS } from "../src/index.ts";

const keysIn = (cells) =>
  isRecord(cells) ? Object.entries(cells).flatMap(([key, inner]) => [key, ...keysIn(inner)]) : [];

test("every row and column of the ruleset's tables has a name in both languages", () => {
  const cells = Object.entries(SETTINGS).flatMap(([game, settings]) =>
    Object.values(settings).flatMap(({ value }) => keysIn(value).map((key) => [game, key])),
  );
  expect(cells).toContainEqual(["drdplus", "halberd"]);
  expect(cells.filter(([game, key]) => !cellName(game, key, []))).toEqual([]);
});
