import { isRecord, text } from "@kostka/base";
import { BOOKS } from "@kostka/rules";
import { fileError, type Loaded } from "./file.ts";

/** Each kind of document, with the keys that only it has. */
const KINDS = {
  adventure: { keys: ["party", "obstacles", "scenes"], name: text("an adventure", "dobrodružství") },
  suite: { keys: ["cases"], name: text("a suite", "sada otázek") },
  ruleset: { keys: Object.keys(BOOKS), name: text("a ruleset", "soubor pravidel") },
  character: { keys: ["race", "profession"], name: text("a character", "postava") },
  baseline: { keys: ["chances"], name: text("a baseline", "soubor referenčních hodnot") },
};

/** Says that two files were mixed up, where "unknown key" would only puzzle. */
export function checkKind({ content, locator }: Loaded<unknown>, wanted: keyof typeof KINDS): void {
  if (!isRecord(content)) return;
  const { name } = KINDS[wanted];
  const place = { file: locator([]).file };
  const found = Object.values(KINDS).filter(({ keys }) => keys.some((key) => key in content));
  // A ruleset with no house rule in it yet is the books.
  if (Object.keys(content).length === 0 && wanted !== "ruleset") {
    throw fileError(
      "empty-file",
      place,
      `The file is empty. It should be ${name.en}.`,
      `Soubor je prázdný. Má to být ${name.cs}.`,
    );
  }
  if (found.length === 0 || found.includes(KINDS[wanted])) return;
  throw fileError(
    "wrong-kind",
    place,
    `This is ${found[0].name.en}, but ${name.en} belongs here.`,
    `Tohle je ${found[0].name.cs}, ale sem patří ${name.cs}.`,
  );
}
