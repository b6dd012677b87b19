import { breachesOf, type HouseRules } from "@kostka/workbench";
import type { Character } from "@kostka/workbench/character-choices";
import { decode, explaining, loadCharacter, loadRulesFile } from "@kostka/workbench/files";
import { readUserFile } from "./disk.ts";
import { SCRIPT_PLACES } from "./errors.ts";

export function readRules(name: string): HouseRules {
  const { content, locator } = loadRulesFile(readUserFile(name));
  if (content.script) SCRIPT_PLACES.set(content.script, (line) => locator(["script"], line));
  return content;
}

/** Builds the character once here, where a broken rule can be reported with its file and line. */
export function readCharacterFile(name: string, rules: HouseRules | undefined): Character {
  const { content, locator } = loadCharacter(readUserFile(name));
  explaining(locator, () => breachesOf(content, rules));
  return content;
}

export const readScript = (name: string): string => decode(readUserFile(name));
