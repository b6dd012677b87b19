import { type KostkaError, type Problem, problemOf } from "@kostka/base";
import {
  buildCharacter,
  type Character,
  type PointsLeft,
  pointsLeftOf,
  readCharacter,
  rulebookOf,
} from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import { type Setting, settingOf } from "./options.ts";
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

function sheetOf(built: ReturnType<typeof buildCharacter>, { rules, language }: Setting): CharacterSheet {
  const { background, combat, restsOn, warnings, breaches: _amongWarnings, ...numbers } = built;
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

/** Works out a DrD+ character, given as in a character file. An illegal one is refused with the rule that it breaks. */
export function character(choices: object, options: Options = {}): CharacterSheet {
  const setting = settingOf(options);
  return sheetOf(buildCharacter(readCharacter(choices), setting.rules.drdplus), setting);
}

export interface CharacterSketch {
  readonly sheet: CharacterSheet;
  readonly left: PointsLeft;
  /** What `character` would refuse it for. */
  readonly faults: readonly Problem[];
  /** What `character` only warns of. */
  readonly breaches: readonly Problem[];
}

/** A character that is still being made, with the numbers that its choices give so far. It throws where there are none. */
export function sketchCharacter(choices: Character, options: Options): CharacterSketch {
  const setting = settingOf(options);
  const faults: KostkaError[] = [];
  const built = buildCharacter(choices, setting.rules.drdplus, (fault) => faults.push(fault));
  return {
    sheet: sheetOf(built, setting),
    left: pointsLeftOf(choices, setting.rules.drdplus),
    faults: faults.map(problemOf),
    breaches: built.breaches.filter(({ code }) => !faults.some((fault) => fault.code === code)),
  };
}

/** The rules that a character breaks and is built all the same. It throws for one that cannot be built. */
export function breachesOf(choices: Character, rules: HouseRules | undefined): readonly Problem[] {
  return buildCharacter(choices, settingOf({ rules }).rules.drdplus).breaches;
}
