import { attempt } from "@kostka/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packLink, unpackLink } from "../src/link.ts";

const DOCUMENT = { kostka: 1, title: "Noc na hradbách 🎲", party: [{ name: "Jitřenka", hitPoints: 9, OBR: -1 }] };
const LINK = packLink(DOCUMENT);

test("any document comes back from a link, which needs no escaping in a URL", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue({ stringUnit: "binary" })), (document) => {
      const link = packLink(document);
      expect(link).toMatch(/^[\w-]+$/);
      expect(JSON.stringify(unpackLink(link))).toBe(JSON.stringify(document));
    }),
    { seed: 1 },
  );
});

test("a link cut short anywhere gives a message", () => {
  for (let length = 0; length < LINK.length - 2; length++) {
    expect(attempt(() => unpackLink(LINK.slice(0, length))).problem?.code).toBe("broken-link");
  }
});

test("a wrong letter never gives another document", () => {
  for (let index = 0; index < LINK.length; index++) {
    for (const letter of "Aq7_%č") {
      const { problem, value } = attempt(() => unpackLink(LINK.slice(0, index) + letter + LINK.slice(index + 1)));
      expect(problem?.code ?? value).toEqual(problem ? "broken-link" : DOCUMENT);
    }
  }
});
