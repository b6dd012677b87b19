import { KostkaError } from "@kostka/base";
import { FUZZ_TIMEOUT, fuzzing, scripts } from "@kostka/dice/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ask, roll } from "../src/index.ts";

const PIECES = [
  ...["2k6+", "2k6", "1k10", "k%", "k6", "d", "k", "1k6+", "2k6⁺", "kh", "dl2", "r1", "ro", "!", "k0", "k1"],
  ...["0", "1", "2", "13", "-1", "1.5", "1e3", "10001", "1073741824", "9".repeat(400)],
  ..."+ - * / ( ) [ ] { } , ; = == != < >= ≥ ~ : # . \" „ “ − – × % _ '".split(" "),
  ..."if then else while output and or not vs vs. min max abs floor round table repeat best".split(" "),
  ..."a b X OBR Obr (OBR) Akrobacie Past: Ověření: success result __proto__ constructor toString".split(" "),
  ...[" ", " ", " ", "\n", "\r\n", "\t", "\u00a0", "\u200b", "\u030c", "\ud800", "🎲", "İ", "٣", "²", "\0"],
];
const BOOK_FORMS = [
  "Ověření: AKROBACIE (OBR) vs. 10",
  "Past: (OBR) vs. (SIL)",
  "První pomoc (OBR) vs. X",
  "Akrobacie/Atletika (OBR/SIL) vs. Postřeh (SIL)",
  "Obr + 2k6+: nepřeskočí ~ 12 ~ přeskočí",
  "Sil + 2k6+: nic ~ 10 ~ stopy ~ 13 ~ počet",
  "2k6+ nic ~ X + 1 ~ něco",
  "1k10 + 8 vs. 13",
  "2k6+ + Obr / 2 vs 2k6+ - 1",
];

const piece = fc.constantFrom(...PIECES);

/** Valid notation with a few stretches cut out or replaced. */
function damaged(valid: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.oneof(piece, fc.constant("")));
  return fc.tuple(fc.noBias(valid), fc.array(fc.noBias(edit), { maxLength: 3 })).map(([notation, edits]) =>
    edits.reduce((text, [place, length, insert]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + insert + text.slice(at + length);
    }, notation),
  );
}

function expectSound(value: unknown): void {
  JSON.stringify(value, (key, inner) => {
    if (typeof inner === "number" && !Number.isFinite(inner)) throw new Error(`${key} is ${inner}`);
    if (typeof inner === "string" && /NaN|Infinity|undefined|\[object/.test(inner)) throw new Error(`${key}: ${inner}`);
    return inner;
  });
}

/** Gives nothing for a well-formed error of ours. Any other exception fails the test. */
async function settle<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    const { text, place } = error;
    expectSound({ text, place });
    if (place.offset !== undefined) expect(place.offset).toBeLessThanOrEqual(place.notation?.length ?? -1);
    return undefined;
  }
}

test.each([
  ["any text", fc.string({ unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.string()) }), 300],
  ["pieces of notation", fc.array(piece, { maxLength: 7 }).map((pieces) => pieces.join("")), 2000],
  ["damaged book forms", damaged(fc.constantFrom(...BOOK_FORMS)), 1000],
  ["damaged scripts", damaged(scripts({ endless: true })), 120],
])("%s: an answer or an error of ours", { timeout: FUZZ_TIMEOUT }, async (_, notations, runs) => {
  const property = fc.asyncProperty(notations, async (notation) => {
    const request = { notation, set: { OBR: 2, SIL: -1, X: 7, Akrobacie: 3 } };
    expectSound(await settle(() => roll(request)));
    const answer = await settle(() => ask(request));
    if (!answer) return;
    expectSound(answer);
    expect(Object.values(answer.chances).filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    if (answer.distribution) expect(answer.distribution.reduce((sum, [, share]) => sum + share, 0)).toBeCloseTo(1, 9);
    if (answer.method === "exact" && (answer.distribution?.length ?? 0) < 1000) {
      const again = await ask(answer.reading);
      expect([again.chances, again.distribution]).toEqual([answer.chances, answer.distribution]);
    }
  });
  await fc.assert(property, fuzzing(runs));
});
