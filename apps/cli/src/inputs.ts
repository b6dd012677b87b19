import { breachesOf, type HouseRules } from "@kostka/workbench";
import type { Character } from "@kostka/workbench/character-choices";
import { explaining, loadCharacter, loadRules } from "@kostka/workbench/files";
import { readUserFile } from "./disk.ts";

export function readRules(name: string): HouseRules {
  return loadRules(readUserFile(name));
}

/** Builds the character once here, where a broken rule can be reported with its file and line. */
export function readCharacterFile(name: string, rules: HouseRules | undefined): Character {
  const { content, locator } = loadCharacter(readUserFile(name));
  explaining(locator, () => breachesOf(content, rules));
  return content;
}
