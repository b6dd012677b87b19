// From files to checked content, following the files that one of them names.
import { attempt, documentFields, isRecord, KostkaError, type Place, type Text, text, within } from "@kostka/base";
import {
  ADVENTURE_KEYS,
  type Adventure,
  checkCount,
  type Game,
  type HouseRules,
  houseRulesOf,
  isStatBlock,
  readAdventure,
  readGame,
  readSuite,
  rulesetOf,
  type Suite,
  scenesKeyOf,
} from "@kostka/rules";
import { keptOf, loadMember } from "./fighter.ts";
import { fileError, type Loaded, type Locator, loadWith, type Open, type UserFile } from "./file.ts";
import { checkKind } from "./kind.ts";
import type { Part } from "./read/layout.ts";
import { readEntries } from "./read/tables.ts";
import { readYaml } from "./read/yaml.ts";

/** Checked house rules. */
export function loadRules(file: UserFile): HouseRules {
  return loadRulesFile(file).content;
}

/** House rules, with the places of their parts in the file. */
export function loadRulesFile(file: UserFile): Loaded<HouseRules> {
  const source = readYaml(file);
  checkKind(source, "ruleset");
  return loadWith(source, (content) => houseRulesOf(rulesetOf(content)));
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
/** Whether the file's name says that it is a table. */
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

type Path = Parameters<Locator>[0];

/** Puts each character file's content in place of its path, in a party and among the foes of fights. */
async function withCharacters(
  source: Loaded<unknown>,
  part: Part,
  file: UserFile,
  { open, game }: { open: Open; game: Game | undefined },
): Promise<Loaded<unknown>> {
  if (!Array.isArray(source.content)) return source;
  const count = source.content.length;
  within({ ...source.locator([]), path: [part] }, () => checkCount(part, count));
  const characters = new Map<string, Loaded<Record<string, unknown>>>();
  /** By the path of each key that came from a file. */
  const locators = new Map<string, Locator>();

  async function filledIn(fighters: readonly unknown[], at: Path): Promise<unknown[]> {
    const filled = [...fighters];
    for (const [index, fighter] of fighters.entries()) {
      const entry = typeof fighter === "string" && !isStatBlock(fighter) ? { character: fighter } : fighter;
      if (!isRecord(entry) || typeof entry.character !== "string") continue;
      const path = [...at, index];
      const loaded =
        characters.get(entry.character) ??
        loadMember(await openNamed(entry.character, file, source.locator(path), open), game);
      characters.set(entry.character, loaded);
      const { character: _path, ...beside } = entry;
      const kept = keptOf(loaded.content, beside);
      for (const key of Object.keys(kept)) locators.set([...path, key].join(), loaded.locator);
      filled[index] = { ...kept, ...beside };
    }
    return filled;
  }

  const content = part === "party" ? await filledIn(source.content, []) : [...source.content];
  for (const [index, scene] of content.entries()) {
    if (part === "obstacles" && isRecord(scene) && scene.fight)
      content[index] = { ...scene, fight: await filledIn([scene.fight].flat(), [index, "fight"]) };
  }
  const locator: Locator = (path) => {
    const at = part === "party" ? 1 : 3;
    return locators.get(path.slice(0, at + 1).join())?.(path.slice(at)) ?? source.locator(path);
  };
  return { ...source, content, locator };
}

function assemble(head: object, parts: Record<Part, Loaded<unknown>>, headLocator: Locator): Loaded<unknown> {
  const locator: Locator = (path) =>
    path[0] === "party" || path[0] === "obstacles" ? parts[path[0]].locator(path.slice(1)) : headLocator(path);
  const warnings: Text[] = [...parts.party.warnings, ...parts.obstacles.warnings];
  return { content: { ...head, party: parts.party.content, obstacles: parts.obstacles.content }, locator, warnings };
}

/** An adventure from two files, one with its party and one with its obstacles. */
export async function loadParts(
  game: Game,
  party: UserFile,
  obstacles: UserFile,
  open: Open,
): Promise<Loaded<Adventure>> {
  const parts = {
    party: await withCharacters(await loadPart(party, "party"), "party", party, { open, game }),
    obstacles: await withCharacters(await loadPart(obstacles, "obstacles"), "obstacles", obstacles, { open, game }),
  };
  return loadWith(
    assemble({ game }, parts, () => ({})),
    readAdventure,
  );
}

async function documentIn(source: Loaded<unknown>, file: UserFile, open: Open): Promise<Loaded<unknown>> {
  checkKind(source, "adventure");
  // A wrong game is reported when the adventure is read.
  const named = attempt(() => readGame(isRecord(source.content) && source.content.game));
  const game = named.problem ? undefined : named.value;
  const partOf = async (part: Part): Promise<Loaded<unknown>> => {
    const own = partIn(source, part);
    const { content } = own;
    if (typeof content !== "string" || content === "") return withCharacters(own, part, file, { open, game });
    const partFile = await openNamed(content, file, own.locator([]), open);
    // Files of version 1 may give the paths in such a part from the adventure's folder.
    const fromEither: Open = (path, from) =>
      open(path, file).catch((error) => open(path, from).catch(() => Promise.reject(error)));
    return withCharacters(await loadPart(partFile, part), part, partFile, { open: fromEither, game });
  };
  const parts = { party: await partOf("party"), obstacles: await partOf("obstacles") };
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

/** A checked adventure, with the files that it names put in. */
export async function loadAdventure(file: UserFile, open: Open): Promise<Loaded<Adventure>> {
  return loadWith(await loadAdventureDocument(file, open), readAdventure);
}

/** A suite if the file has `cases`, and otherwise an adventure. */
export async function loadAdventureOrSuite(file: UserFile, open: Open): Promise<Loaded<Adventure | Suite>> {
  const source = readWholeFile(file);
  return isRecord(source.content) && "cases" in source.content
    ? loadWith(source, readSuite)
    : loadWith(await documentIn(source, file, open), readAdventure);
}
