import { mapRecord } from "@kostka/base";
import dobrava from "../../../../../examples/characters/dobrava.yaml";
import hrun from "../../../../../examples/characters/hrun.yaml";
import drdplus from "../../../../../examples/drdplus.yaml";
import drdplusEvening from "../../../../../examples/drdplus-evening.yaml";
import hlidka from "../../../../../examples/hlidka.yaml";
import hlidkaEvening from "../../../../../examples/hlidka-evening.yaml";
import type { Draft } from "./draft.ts";
import { draftOf } from "./from-document.ts";

const CHARACTER_FILES = new Map<unknown, unknown>([
  ["characters/dobrava.yaml", dobrava],
  ["characters/hrun.yaml", hrun],
]);

/** The document with each member who is only a character file's path put in. */
const withCharacters = (document: unknown): unknown =>
  JSON.parse(JSON.stringify(document), (_, value) =>
    CHARACTER_FILES.has(value) ? { character: CHARACTER_FILES.get(value) } : value,
  );

/** By their ids in addresses. */
export const EXAMPLES: Readonly<Record<string, Draft>> = mapRecord(
  { "hlidka-evening": hlidkaEvening, "drdplus-evening": drdplusEvening, hlidka, drdplus },
  (document) => draftOf(withCharacters(document)),
);
