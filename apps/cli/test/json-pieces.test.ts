import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonPieces } from "../src/json-pieces.ts";

const joined = (answer) => [...jsonPieces(answer)].join("");

test("the pieces are what JSON.stringify writes", () => {
  const value = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom(undefined, Math.max),
    fc.array(fc.option(fc.jsonValue(), { nil: undefined })),
  );
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.dictionary(fc.string(), value)), (answer) => {
      expect(joined(answer)).toBe(`${JSON.stringify(answer)}\n`);
    }),
    { seed: 1 },
  );
});

test("a long list comes in several pieces", () => {
  const answer = { rows: Array.from({ length: 300 }, (_, index) => ({ toJSON: () => String(index).repeat(400) })) };
  expect([...jsonPieces(answer)].length).toBeGreaterThan(3);
  expect(joined(answer)).toBe(`${JSON.stringify(answer)}\n`);
});
