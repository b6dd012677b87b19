import { isRecord } from "@kostka/base";
import { expect, test } from "vitest";
import { cellName, SETTINGS } from "../src/index.ts";

const keysIn = (cells) =>
  isRecord(cells) ? Object.entries(cells).flatMap(([key, inner]) => [key, ...keysIn(inner)]) : [];

test("every row and column of the ruleset's tables has a name in both languages", () => {
  const keys = Object.values(SETTINGS).flatMap((settings) =>
    Object.values(settings).flatMap(({ value }) => keysIn(value)),
  );
  expect(keys).toContain("halberd");
  expect([...new Set(keys)].filter((key) => !cellName(key, []))).toEqual([]);
});
