import { idsOf, isRecord, text } from "@kostka/base";
import { BOOKS } from "@kostka/rules";
import { fileError, type Loaded } from "./file.ts";

/** Each kind of document, with the keys that only it has. */
const KINDS = {
  adventure: { keys: ["party", "obstacles", "scenes"], name: text("an adventure", "dobrodružství") },
  suite: { keys: ["cases"], name: text("a suite", "sada otázek") },
  ruleset: { keys: Object.keys(BOOKS), name: text("a ruleset", "soubor pravidel") },
  baseline: { keys: ["chances"], name: text("a baseline", "soubor referenčních hodnot") },
  character: { keys: ["race", "profession", "name"], name: text("a character", "postava") },
};

type Kind = keyof typeof KINDS;

/** The kinds that a document has keys of, the likeliest first. */
export function kindsOf(content: unknown): Kind[] {
  return isRecord(content) ? idsOf(KINDS).filter((kind) => KINDS[kind].keys.some((key) => key in content)) : [];
}

/** Says that two files were mixed up, where "unknown key" would only puzzle. */
export function checkKind({ content, locator }: Loaded<unknown>, wanted: Kind): void {
  if (!isRecord(content)) return;
  const { name } = KINDS[wanted];
  const place = { file: locator([]).file };
  const found = kindsOf(content);
  // A ruleset with no house rule in it yet is the books.
  if (Object.keys(content).length === 0 && wanted !== "ruleset") {
    throw fileError(
      "empty-file",
      place,
      `The file is empty. It should be ${name.en}.`,
      `Soubor je prázdný. Má to být ${name.cs}.`,
    );
  }
  if (found.length === 0 || found.includes(wanted)) return;
  const other = KINDS[found[0]].name;
  throw fileError(
    "wrong-kind",
    place,
    `This is ${other.en}, but ${name.en} belongs here.`,
    `Tohle je ${other.cs}, ale sem patří ${name.cs}.`,
  );
}
