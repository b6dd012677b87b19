// The character format.
import {
  byName,
  type Choices,
  choiceOf,
  described,
  documentOf,
  either,
  isRecord,
  keys,
  LINE,
  list,
  mapRecord,
  numberIn,
  orBlank,
  readChoice,
  readWith,
  readWords,
  refined,
  refuse,
  type Schema,
  text,
  within,
} from "@kostka/base";
import * as v from "valibot";
import { findItem } from "../../system/fighter-cells.ts";
import { namesOf } from "../../system/items.ts";
import { ARMOURS, GRIPS, HELMS, SHIELDS, WEAPONS } from "../equipment.ts";
import { FATES, PROFESSIONS, PROPERTIES, type Property, RACES, readProperty, SEXES, SKILL_TYPES } from "../names.ts";
import type { Character, Properties } from "./character.ts";

const FATE_ALIASES = {
  výjimečné: "exceptional",
  vlastnosti: "exceptional",
  zázemí: "background",
  "kombinace vlastností a zázemí": "combination",
} as const;
const RACE_ALIASES = {
  zelený: "green-elf",
  temný: "dark-elf",
  lesní: "wood-dwarf",
  horský: "mountain-dwarf",
  divoký: "wild-kroll",
} as const;

const COUNT = v.nullish(numberIn({ min: 0, max: 1_000_000, whole: true }), 0);

const BY_PROPERTY = refined(byName(COUNT), (amounts): Properties => {
  const given = new Map<Property, number>();
  for (const [key, amount] of Object.entries(amounts)) {
    const property = within({ path: [key] }, () => readProperty(key));
    if (given.has(property))
      throw refuse("repeated-name", "This property is given twice.", "Tato vlastnost je uvedena dvakrát.", key);
    given.set(property, amount);
  }
  return mapRecord(PROPERTIES, (_, property) => given.get(property) ?? 0);
});

// Without a type, only the total of skill points is checked.
const TYPED_SKILL = keys({ rank: COUNT, type: orBlank(choiceOf(SKILL_TYPES)) });
const SKILL: typeof TYPED_SKILL = either(
  isRecord,
  TYPED_SKILL,
  refined(COUNT, (rank) => ({ rank })),
);

/** One of the books' items becomes its id. Any other name stays, since the ruleset may add it. */
function itemOf(names: Choices): Schema<string> {
  const read = (value: unknown): string => findItem(readWords(value), names) ?? readWords(value);
  return described(read, v.union([choiceOf(names), v.string()]));
}

const EQUIPMENT = keys({
  weapon: v.nullish(itemOf(namesOf(WEAPONS)), "hand"),
  grip: v.nullish(choiceOf(GRIPS), "main"),
  shield: orBlank(itemOf(namesOf(SHIELDS))),
  armour: orBlank(itemOf(namesOf(ARMOURS))),
  helm: orBlank(itemOf(namesOf(HELMS))),
  weaponSkill: COUNT,
  shieldSkill: COUNT,
  armourSkill: COUNT,
});

/** It is read once the profession is known. */
const SPECIALISATION: Schema<unknown> = described(
  (value) => value,
  choiceOf(Object.assign({}, ...Object.values(PROFESSIONS).map(({ specialisations }) => specialisations))),
);

const CHOICES = documentOf({
  game: orBlank(choiceOf({ drdplus: text("Dračí doupě Plus", "Dračí doupě Plus") }, { "DrD+": "drdplus" })),
  name: orBlank(LINE),
  race: choiceOf(namesOf(RACES), RACE_ALIASES),
  sex: choiceOf(SEXES),
  profession: choiceOf(namesOf(PROFESSIONS)),
  specialisation: orBlank(SPECIALISATION),
  fate: choiceOf(FATES, FATE_ALIASES),
  /** Points spent by choice. A character has these or `fateRolls`. */
  increases: orBlank(BY_PROPERTY),
  /** The face that the die showed for each property. */
  fateRolls: orBlank(BY_PROPERTY),
  /** The properties raised on level 2, 3 and so on. */
  levelUps: orBlank(list(list(described(readProperty, v.string())))),
  /** Background points spent on each part. */
  background: orBlank(keys({ origin: COUNT, possession: COUNT, skills: COUNT })),
  skills: orBlank(byName(SKILL)),
  equipment: orBlank(EQUIPMENT),
  /** The five awards of each evening, or a total. */
  experience: orBlank(either(Array.isArray, list(list(COUNT)), COUNT)),
});

/** The schema of a DrD+ character file. It checks no game rule. */
export const CHARACTER = refined(CHOICES, ({ game: _, name = "", specialisation: written, ...choices }) => {
  const known: Choices = PROFESSIONS[choices.profession].specialisations;
  const specialisation =
    written !== undefined && within({ path: ["specialisation"] }, () => readChoice(written, known));
  return { name, ...choices, ...(specialisation && { specialisation }), levelUps: choices.levelUps ?? [] };
});

/** Reads a character as a file or a program gives it, with names in either language. It checks no game rule. */
export function readCharacter(value: unknown): Character {
  return readWith(CHARACTER, value);
}
