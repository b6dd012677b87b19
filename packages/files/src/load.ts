// From files to checked content, following the files that one of them names.
import { documentFields, isRecord, KostkaError, type Place, type Text, text, within } from "@kostka/base";
import {
  ADVENTURE_KEYS,
  type Adventure,
  type Character,
  checkCount,
  type Game,
  type HouseRules,
  houseRulesOf,
  readAdventure,
  readCharacter,
  readSuite,
  rulesetOf,
  type Suite,
  scenesKeyOf,
} from "@kostka/rules";
import { explaining, fileError, type Loaded, type Locator, type Open, type UserFile } from "./file.ts";
import { checkKind } from "./kind.ts";
import type { Part } from "./read/layout.ts";
import { readEntries } from "./read/tables.ts";
import { readYaml } from "./read/yaml.ts";

function loadWith<T>(source: Loaded<unknown>, read: (content: unknown) => T): Loaded<T> {
  return { ...source, content: explaining(source.locator, () => read(source.content)) };
}

export function loadRules(file: UserFile): HouseRules {
  const source = readYaml(file);
  checkKind(source, "ruleset");
  return loadWith(source, (content) => houseRulesOf(rulesetOf(content))).content;
}

export function loadCharacter(file: UserFile): Loaded<Character> {
  const source = readYaml(file);
  checkKind(source, "character");
  return loadWith(source, readCharacter);
}

/** A file that will not open is reported at the line that names it. */
async function openNamed(path: string, from: UserFile, place: Place, open: Open): Promise<UserFile> {
  try {
    return await open(path, from);
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    const { file } = error.place;
    const { en, cs } = error.text;
    throw new KostkaError(
      error.code,
      file === undefined ? error.text : text(`${file}: ${en}`, `${file}: ${cs}`),
      place,
    );
  }
}

const isYaml = ({ name }: UserFile): boolean => /\.(ya?ml|json)$/i.test(name);
export const isTable = ({ name }: UserFile): boolean => /\.(csv|tsv|txt|xlsx?|ods)$/i.test(name);

/** What an adventure's document holds under the part's key, however it spells that. */
function partIn(source: Loaded<unknown>, part: Part): Loaded<unknown> {
  const { content: key } = loadWith(source, (document) => (part === "party" ? part : scenesKeyOf(document)));
  const { content } = loadWith(source, (document) => documentFields(document, ADVENTURE_KEYS)(key, (list) => list));
  return { content, locator: (path) => source.locator([key, ...path]), warnings: [] };
}

/** A party or obstacles from a table, a YAML list, or another adventure. */
async function loadPart(file: UserFile, part: Part): Promise<Loaded<unknown>> {
  if (!isYaml(file)) return readEntries(file, part);
  const source = readYaml(file);
  if (!isRecord(source.content)) return source;
  checkKind(source, "adventure");
  return partIn(source, part);
}

/** Puts each character file's content in place of its path. */
async function withCharacters(party: Loaded<unknown>, file: UserFile, open: Open): Promise<Loaded<unknown>> {
  if (!Array.isArray(party.content)) return party;
  const count = party.content.length;
  within({ ...party.locator([]), path: ["party"] }, () => checkCount("party", count));
  const locators = new Map<unknown, Locator>();
  const content: unknown[] = [];
  for (const member of party.content) {
    const entry = typeof member === "string" ? { character: member } : member;
    if (!isRecord(entry) || typeof entry.character !== "string") {
      content.push(member);
      continue;
    }
    const loaded = loadCharacter(await openNamed(entry.character, file, party.locator([content.length]), open));
    locators.set(content.length, loaded.locator);
    content.push({ ...entry, character: loaded.content });
  }
  const locator: Locator = (path) =>
    (path[1] === "character" && locators.get(path[0])?.(path.slice(2))) || party.locator(path);
  return { ...party, content, locator };
}

function assemble(head: object, parts: Record<Part, Loaded<unknown>>, headLocator: Locator): Loaded<unknown> {
  const locator: Locator = (path) =>
    path[0] === "party" || path[0] === "obstacles" ? parts[path[0]].locator(path.slice(1)) : headLocator(path);
  const warnings: Text[] = [...parts.party.warnings, ...parts.obstacles.warnings];
  return { content: { ...head, party: parts.party.content, obstacles: parts.obstacles.content }, locator, warnings };
}

export async function loadParts(
  game: Game,
  party: UserFile,
  obstacles: UserFile,
  open: Open,
): Promise<Loaded<Adventure>> {
  const parts = {
    party: await withCharacters(await loadPart(party, "party"), party, open),
    obstacles: await loadPart(obstacles, "obstacles"),
  };
  return loadWith(
    assemble({ game }, parts, () => ({})),
    readAdventure,
  );
}

async function documentIn(source: Loaded<unknown>, file: UserFile, open: Open): Promise<Loaded<unknown>> {
  checkKind(source, "adventure");
  const partOf = async (part: Part): Promise<Loaded<unknown>> => {
    const own = partIn(source, part);
    const { content } = own;
    return typeof content === "string" && content !== ""
      ? loadPart(await openNamed(content, file, own.locator([]), open), part)
      : own;
  };
  const parts = {
    party: await withCharacters(await partOf("party"), file, open),
    obstacles: await partOf("obstacles"),
  };
  const { scenes: _sameAsObstacles, ...head } = source.content as Record<string, unknown>;
  return assemble(head, parts, source.locator);
}

function readWholeFile(file: UserFile): Loaded<unknown> {
  if (!isTable(file)) return readYaml(file);
  throw fileError(
    "needs-game",
    { file: file.name },
    "A table does not say which game it is for. Give --game, --party and --obstacles, or name the table in an adventure file.",
    "Z tabulky se nepozná hra. Zadejte --game, --party a --obstacles, nebo tabulku uveďte v souboru dobrodružství.",
  );
}

/** An adventure with the files that it names put in, and nothing in it checked yet. */
export function loadAdventureDocument(file: UserFile, open: Open): Promise<Loaded<unknown>> {
  return documentIn(readWholeFile(file), file, open);
}

export async function loadAdventure(file: UserFile, open: Open): Promise<Loaded<Adventure>> {
  return loadWith(await loadAdventureDocument(file, open), readAdventure);
}

export async function loadAdventureOrSuite(file: UserFile, open: Open): Promise<Loaded<Adventure | Suite>> {
  const source = readWholeFile(file);
  return isRecord(source.content) && "cases" in source.content
    ? loadWith(source, readSuite)
    : loadWith(await documentIn(source, file, open), readAdventure);
}
