import { expect, test } from "vitest";
import { formatNumber } from "../src/index.ts";

test.each([
  [1.15, 1, "1,2"],
  [-1.005, 2, "−1,01"],
  [6.25, 1, "6,3"],
  [1.149999, 1, "1,1"],
  [-0.04, 1, "0"],
  [1234.5, 0, "1\u00a0235"],
])("%d to %i places is %s: a half is rounded up, however it is stored", (value, places, words) => {
  expect(formatNumber(value, "cs", places)).toBe(words);
});
