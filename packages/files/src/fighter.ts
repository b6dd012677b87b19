// A file with one character or monster.
import { attempt, isBlank, looseKey, refuse } from "@kostka/base";
import { type Character, type FighterFile, GAMES, type Game, readFighterFile, withPlainKeys } from "@kostka/rules";
import { explaining, fileError, type Loaded, loadWith, type UserFile } from "./file.ts";
import { checkKind, kindsOf } from "./kind.ts";
import { readYaml } from "./read/yaml.ts";

/** A character of either game, or a monster. */
export function loadFighter(file: UserFile): Loaded<FighterFile> {
  const source = readYaml(file);
  checkKind(source, "character");
  return loadWith(source, readFighterFile);
}

/** A DrD+ character's choices. */
export function loadCharacter(file: UserFile): Loaded<Character> {
  const { content, ...source } = loadFighter(file);
  if (content.choices) return { ...source, content: content.choices };
  throw fileError(
    "wrong-kind",
    { file: file.name },
    "This needs a DrD+ character with a race, a sex, a profession and a fate. One that is given by numbers can only be named in an adventure.",
    "Sem patří postava DrD+, která má rasu (race), pohlaví (sex), povolání (profession) a osud (fate). Postavu zadanou čísly lze jen uvést v dobrodružství.",
  );
}

/** Tells such a file from an adventure, without checking it. */
export function holdsFighter(file: UserFile): boolean {
  const read = attempt(() => readYaml(file).content);
  return !read.problem && kindsOf(read.value)[0] === "character";
}

/** The file as an entry of a party or a fight. Numbers from another game than `game` would mean something else. */
export function loadMember(file: UserFile, game: Game | undefined): Loaded<Record<string, unknown>> {
  const { content, locator, warnings } = loadFighter(file);
  if (content.choices)
    return { content: { character: content.choices }, locator: (path) => locator(path.slice(1)), warnings };
  explaining(locator, () => {
    if (game === undefined || game === content.game) return;
    throw refuse(
      "other-game",
      `This is from ${GAMES[content.game].en}, and the adventure is for ${GAMES[game].en}.`,
      `Tohle je ze hry ${GAMES[content.game].cs}, ale dobrodružství je pro hru ${GAMES[game].cs}.`,
      "game",
    );
  });
  return { content: content.numbers, locator, warnings };
}

/** The keys of a file's entry that stand, once those written beside its path have overridden theirs. */
export function keptOf(inFile: Record<string, unknown>, beside: Record<string, unknown>): Record<string, unknown> {
  const read = attempt(() => withPlainKeys(beside));
  const given = Object.entries(read.problem ? beside : read.value).filter(([, value]) => !isBlank(value));
  const overridden = new Set(given.map(([key]) => looseKey(key)));
  return Object.fromEntries(Object.entries(inFile).filter(([key]) => !overridden.has(looseKey(key))));
}
