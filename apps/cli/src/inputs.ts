import { explaining, loadCharacter, loadRules } from "@kostka/files";
import { buildCharacter, type Character, type HouseRules, rulesetOf } from "@kostka/rules";
import { readUserFile } from "./disk.ts";

export function readRules(name: string): HouseRules {
  return loadRules(readUserFile(name));
}

/** Builds the character once here, where a broken rule can be reported with its file and line. */
export function readCharacterFile(name: string, rules: HouseRules | undefined): Character {
  const { content, locator } = loadCharacter(readUserFile(name));
  explaining(locator, () => buildCharacter(content, rulesetOf(rules).drdplus));
  return content;
}
