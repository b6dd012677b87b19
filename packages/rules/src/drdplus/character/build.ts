import { mapRecord, type Problem, refuse, type Text, text, within } from "@kostka/base";
import { ABBREVIATIONS, type Derived, PROPERTY_IDS, RACES, type SkillType } from "../names.ts";
import type { DrdplusRules } from "../settings.ts";
import { breachesOf } from "./breaches.ts";
import type { Character, Properties } from "./character.ts";
import { bodyFor, type CombatNumbers, combatNumbersOf, inRuleset, UNARMED } from "./combat-numbers.ts";
import { bodyOf, fateIncreases, standingOf, type Upbringing, upbringingOf } from "./creation.ts";
import { type Build, derive, heightCorrection } from "./derived.ts";
import { type OnFault, refusing } from "./faults.ts";
import { checkLevelUps, eveningTotal, experienceFor, levelOf } from "./levels.ts";
import { checkRanks, skillBudgetOf } from "./skills.ts";

export interface BuiltCharacter {
  readonly name: string;
  readonly level: number;
  readonly properties: Properties;
  readonly derived: Readonly<Record<Derived, number>>;
  readonly heightCm: number;
  readonly weightKg: number;
  readonly outcast: boolean;
  readonly combat: CombatNumbers;
  readonly skills: Readonly<Record<string, number>>;
  readonly background?: Upbringing;
  readonly skillPoints?: Readonly<Record<SkillType, number>>;
  readonly experience?: number;
  readonly warnings: readonly Text[];
  /** The rules that it breaks and is built all the same. Each is among the warnings too. */
  readonly breaches: readonly Problem[];
  /** The disputed settings that these numbers depend on. */
  readonly restsOn: readonly (keyof DrdplusRules)[];
}

/** Works out a character's numbers, or refuses it with the rule that it breaks. An editor may take the faults instead. */
export function buildCharacter(character: Character, rules: DrdplusRules, onFault = refusing): BuiltCharacter {
  const { race, profession, levelUps } = character;
  const level = levelUps.length + 1;
  const body = bodyOf(rules, character);
  const offered = mapRecord(
    fateIncreases(rules, character, onFault),
    (increase, property) => increase + (standingOf(profession, property) === "primary" ? rules.professionBonus : 0),
  );
  const gained = mapRecord(offered, (increase) => Math.min(rules.firstLevelCap, increase));
  const warnings = [...swallowed(offered, rules.firstLevelCap), ...checkLevelUps(rules, profession, levelUps, onFault)];
  const properties = mapRecord(
    gained,
    (gain, property) => body.properties[property] + gain + levelUps.flat().filter((it) => it === property).length,
  );
  const isDwarf = RACES[race].people === "dwarf";
  const build: Build = {
    ...rules.races[race],
    profession,
    kg: body.kg,
    size: body.size + Math.sign(gained.strength - 1),
    heightCorrection: isDwarf && !rules.dwarvesAreShort ? 0 : heightCorrection(rules, body.cm),
  };
  const derived = derive(rules, properties, build);
  checkRanks(rules, character, onFault);
  const background = character.background && upbringingOf(rules, character, character.background, onFault);
  const experience = experienceOf(rules, character);
  if (experience !== undefined) warnings.push(...checkExperience(rules, experience, level, onFault));
  if (RACES[race].outcast) warnings.push(OUTCAST);

  const otherRounding = derive(
    { ...rules, negativeHalves: rules.negativeHalves === "up" ? "away" : "up" },
    properties,
    build,
  );
  const disputes: [keyof DrdplusRules, boolean][] = [
    ["negativeHalves", JSON.stringify(otherRounding) !== JSON.stringify(derived)],
    ["dwarvesAreShort", isDwarf],
    ["looksCharisma", properties.charisma !== 0],
    ["bodyWeightOffset", true],
    ["defenseRoundsUp", properties.agility % 2 !== 0 || properties.knack % 2 !== 0],
    ["levelCost", experience !== undefined],
  ];
  const breaches = breachesOf(rules, character);
  const combat = combatNumbersOf(
    rules,
    bodyFor(rules, properties, build),
    inRuleset(rules, character.equipment ?? UNARMED),
  );
  const budget = background && skillBudgetOf(rules, character, background);
  if (budget?.fault) onFault(budget.fault);
  return {
    name: character.name,
    level,
    properties,
    derived,
    heightCm: body.cm,
    weightKg: body.kg,
    outcast: RACES[race].outcast,
    combat,
    skills: mapRecord(character.skills ?? {}, ({ rank }) => rank),
    background,
    skillPoints: budget?.points,
    experience,
    warnings: [...breaches.map((breach) => breach.text), ...warnings],
    breaches,
    restsOn: [
      ...disputes.filter(([, matters]) => matters).map(([key]) => key),
      ...(character.equipment ? EQUIPMENT_SETTINGS : []),
    ],
  };
}

/** The disputed settings of a character that reach its combat numbers. */
export const REACHING_COMBAT: readonly (keyof DrdplusRules)[] = [
  "negativeHalves",
  "dwarvesAreShort",
  "defenseRoundsUp",
];

export const EQUIPMENT_SETTINGS = [
  "skillLowersFight",
  "gripRaisesWounds",
  "weaknessLowersDodge",
  "armourSkillCountsOnce",
] as const;

const OUTCAST = text(
  "This race lives outside society. Playing it needs the game master's consent.",
  "Tato rasa žije mimo společnost. Hrát ji lze jen se souhlasem Pána jeskyně.",
);

function swallowed(offered: Properties, cap: number): Text[] {
  return PROPERTY_IDS.filter((property) => offered[property] > cap).map((property) =>
    text(
      `${ABBREVIATIONS[property]}: profession and fate give ${offered[property]}, but the first-level cap is ${cap}. The rest is lost.`,
      `${ABBREVIATIONS[property]}: povolání a osud dávají ${offered[property]}, ale strop první úrovně je ${cap}. Zbytek propadá.`,
    ),
  );
}

function experienceOf(rules: DrdplusRules, { experience }: Character): number | undefined {
  if (typeof experience !== "object") return experience;
  return experience.reduce(
    (sum, awards, index) => sum + within({ path: ["experience", index] }, () => eveningTotal(rules, awards)),
    0,
  );
}

function checkExperience(rules: DrdplusRules, experience: number, level: number, onFault: OnFault): Text[] {
  const earned = levelOf(rules, experience);
  if (earned < level) {
    const needed = experienceFor(rules, level);
    onFault(
      refuse(
        "too-little-experience",
        `Level ${level} needs ${needed} experience, and the character has ${experience}.`,
        `Na ${level}. úroveň postava nemá dost zkušeností: má jich ${experience} a potřebuje ${needed}.`,
        "experience",
      ),
    );
  }
  return earned <= level
    ? []
    : [text(`The experience is enough for level ${earned}.`, `Zkušenosti stačí na ${earned}. úroveň.`)];
}
