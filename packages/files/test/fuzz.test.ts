// Any input gives an answer or one of our errors. FUZZ_RUNS and FUZZ_SEED make a longer or a different run.
import { KostkaError } from "@kostka/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadAdventureOrSuite, loadCharacter, loadRules, readBaseline } from "../src/index.ts";
import { packLink, unpackLink } from "../src/link.ts";
import { csv, fileOf, fixture, loadTables, OBSTACLES, opening, PARTY, workbookParts, zipped } from "./helpers.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 200);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const PIECES = [
  ...`"',;:#|[]{}<>&*!-?\t\n\r\0\ufeff\u00a0`,
  ...["- ", ": ", "&a ", "*a", "<<: ", "!!binary ", "!!set ", "---\n", "%YAML 1.1\n", "sep=", "```", "null", "~"],
  ...["__proto__", "constructor", "toString", "character", "name", "check", "1e999", "-0", "NaN", "9".repeat(30)],
];
const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 4 }));
const editsWith = (insert) => fc.array(fc.tuple(fc.nat(1e6), fc.nat(12), insert), { minLength: 1, maxLength: 4 });

function edited(original, edits) {
  const items = [...original];
  for (const [place, length, insert] of edits) items.splice(place % (items.length + 1), length, ...insert);
  return items;
}

const damagedText = (source) => editsWith(piece).map((edits) => edited(source, edits).join(""));
const damagedBytes = (bytes) =>
  editsWith(fc.uint8Array({ maxLength: 12 })).map((edits) => Uint8Array.from(edited(bytes, edits)));

/** Sound JSON with any value in one place, which reaches further into a reader than broken syntax does. */
function withOddValue(source) {
  const odd = fc.oneof(piece, fc.jsonValue({ maxDepth: 2 }), fc.dictionary(piece, piece, { maxKeys: 2 }));
  return fc.tuple(fc.nat(60), odd).map(([place, value]) => {
    let visited = 0;
    return JSON.stringify(parse(source), (_, original) => (visited++ === place ? value : original));
  });
}

function documents(name) {
  const { bytes } = fixture(`v1/${name}`);
  const source = new TextDecoder().decode(bytes);
  return fc.oneof(damagedText(source), withOddValue(source), damagedBytes(bytes), fc.uint8Array());
}

const tables = (rows) =>
  fc.oneof(damagedText(csv(rows)), damagedText(csv(rows, ",")), damagedBytes(Buffer.from(csv(rows))));
const PARTS = workbookParts({ A: { rows: PARTY, after: '<mergeCells><mergeCell ref="E2:E3"/></mergeCells>' } });
const workbooks = fc.oneof(
  damagedBytes(zipped(PARTS)),
  damagedBytes(fixture("workbooks/libreoffice.xlsx").bytes),
  ...Object.entries(PARTS).map(([path, xml]) => damagedText(xml).map((it) => zipped({ ...PARTS, [path]: it }))),
);
const asFile = (read) => (content) => read(fileOf("fuzz.yaml", content), opening());
const contentOf = (read) => async (input) => (await read(input)).content;

test.each([
  ["adventure", documents("adventure.yaml"), contentOf(asFile(loadAdventureOrSuite))],
  ["suite", documents("suite.yaml"), contentOf(asFile(loadAdventureOrSuite))],
  ["ruleset", documents("ruleset.yaml"), asFile(loadRules)],
  ["character", documents("character.yaml"), contentOf(asFile(loadCharacter))],
  ["baseline", documents("baseline.json"), asFile(readBaseline)],
  ["party table", tables(PARTY), contentOf((party) => loadTables({ party }))],
  ["obstacle table", tables(OBSTACLES), contentOf((obstacles) => loadTables({ obstacles }))],
  ["workbook", workbooks, contentOf((party) => loadTables({ party }))],
  ["link", fc.oneof(damagedText(packLink({ PARTY })), fc.base64String()), unpackLink],
])("a damaged %s gives an answer or a KostkaError", { timeout: 600_000 + 50 * numRuns }, async (_, inputs, read) => {
  const finite = (_key, value) => {
    if (typeof value === "number") expect(Number.isFinite(value)).toBe(true);
    return value;
  };
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      try {
        JSON.stringify(await read(input), finite);
      } catch (error) {
        if (!(error instanceof KostkaError)) throw error;
      }
    }),
    { numRuns, seed },
  );
});
