import type { Problem } from "@kostka/base";
import { buildCharacter, type Character, readCharacter, rulebookOf } from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import { settingOf } from "./options.ts";
import type { HouseRules, Options } from "./types.ts";

type Numbers = Readonly<Record<string, number>>;

export interface CharacterSheet {
  readonly name: string;
  readonly level: number;
  readonly properties: Numbers;
  readonly derived: Numbers;
  readonly heightCm: number;
  readonly weightKg: number;
  readonly outcast: boolean;
  readonly combat: Numbers;
  readonly skills: Numbers;
  readonly background?: { readonly origin: string; readonly gold: number; readonly unspent: number };
  readonly skillPoints?: Numbers;
  readonly experience?: number;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

/** Works out a DrD+ character, given as in a character file. An illegal one is refused with the rule that it breaks. */
export function character(choices: object, options: Options = {}): CharacterSheet {
  const { rules, language } = settingOf(options);
  const {
    background,
    combat,
    restsOn,
    warnings,
    breaches: _amongWarnings,
    ...numbers
  } = buildCharacter(readCharacter(choices), rules.drdplus);
  return {
    ...numbers,
    combat: { ...combat },
    ...(background && {
      background: { origin: background.origin[language], gold: background.gold, unspent: background.unspent },
    }),
    assumptions: inLanguage(rulebookOf(rules, "drdplus").assuming(...restsOn), language),
    warnings: inLanguage(warnings, language),
  };
}

/** The rules that a character breaks and is built all the same. It throws for one that cannot be built. */
export function breachesOf(choices: Character, rules: HouseRules | undefined): readonly Problem[] {
  return buildCharacter(choices, settingOf({ rules }).rules.drdplus).breaches;
}
