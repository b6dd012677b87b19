import {
  type Choices,
  documentFields,
  fieldsOf,
  idsOf,
  isRecord,
  listOf,
  mapRecord,
  type Reader,
  readChoice,
  readNumber,
  readWords,
  recordOf,
  refuse,
  unlessBlank,
  within,
} from "@kostka/base";
import { GAMES } from "../../registry/games.ts";
import { ARMOURS, type Equipment, GRIPS, HELMS, SHIELDS, WEAPONS } from "../equipment.ts";
import { FATES, PROFESSIONS, PROPERTIES, type Property, RACES, readProperty, SEXES, SKILL_TYPES } from "../names.ts";
import type { Background, Character, Properties, Skill } from "./character.ts";

const KEYS = [
  "game",
  "name",
  "race",
  "sex",
  "profession",
  "specialisation",
  "fate",
  "increases",
  "fateRolls",
  "levelUps",
  "background",
  "skills",
  "equipment",
  "experience",
];
const EQUIPMENT_KEYS = ["weapon", "grip", "shield", "armour", "helm", "weaponSkill", "shieldSkill", "armourSkill"];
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

export function namesOf<Id extends string>(rows: Readonly<Record<Id, { name: Choices[string] }>>): Choices<Id> {
  return mapRecord(rows, ({ name }) => name);
}

const count: Reader<number> = (value) => readNumber(value ?? 0, { min: 0, max: 1_000_000, whole: true });

function readProperties(value: unknown): Properties {
  const properties: Record<Property, number> = mapRecord(PROPERTIES, () => 0);
  const seen = new Set<Property>();
  for (const [key, amount] of Object.entries(recordOf(value))) {
    within({ path: [key] }, () => {
      const property = readProperty(key);
      if (seen.has(property))
        throw refuse("repeated-name", "This property is given twice.", "Tato vlastnost je uvedena dvakrát.");
      seen.add(property);
      properties[property] = count(amount);
    });
  }
  return properties;
}

function readBackground(value: unknown): Background {
  const field = fieldsOf(value, ["origin", "possession", "skills"]);
  return { origin: field("origin", count), possession: field("possession", count), skills: field("skills", count) };
}

function readSkill(value: unknown): Skill {
  if (!isRecord(value)) return { rank: count(value) };
  const field = fieldsOf(value, ["rank", "type"]);
  return {
    rank: field("rank", count),
    type: field(
      "type",
      unlessBlank((type) => readChoice(type, SKILL_TYPES)),
    ),
  };
}

function readEquipment(value: unknown): Equipment {
  const field = fieldsOf(value, EQUIPMENT_KEYS);
  return {
    weapon: field("weapon", (weapon) => readChoice(weapon ?? "hand", namesOf(WEAPONS))),
    grip: field("grip", (grip) => readChoice(grip ?? idsOf(GRIPS)[0], GRIPS)),
    shield: field(
      "shield",
      unlessBlank((shield) => readChoice(shield, namesOf(SHIELDS))),
    ),
    armour: field(
      "armour",
      unlessBlank((armour) => readChoice(armour, namesOf(ARMOURS))),
    ),
    helm: field(
      "helm",
      unlessBlank((helm) => readChoice(helm, namesOf(HELMS))),
    ),
    weaponSkill: field("weaponSkill", count),
    shieldSkill: field("shieldSkill", count),
    armourSkill: field("armourSkill", count),
  };
}

/** Reads a character as a file or a program gives it, with names in either language. It checks no game rule. */
export function readCharacter(value: unknown): Character {
  const field = documentFields(value, KEYS);
  field(
    "game",
    unlessBlank((game) => readChoice(game, { drdplus: GAMES.drdplus }, { "DrD+": "drdplus" })),
  );
  const profession = field("profession", (it) => readChoice(it, namesOf(PROFESSIONS)));
  return {
    name: field("name", unlessBlank(readWords)) ?? "",
    race: field("race", (race) => readChoice<Character["race"]>(race, namesOf(RACES), RACE_ALIASES)),
    sex: field("sex", (sex) => readChoice(sex, SEXES)),
    profession,
    specialisation: field(
      "specialisation",
      unlessBlank((it) => readChoice(it, PROFESSIONS[profession].specialisations)),
    ),
    fate: field("fate", (fate) => readChoice<Character["fate"]>(fate, FATES, FATE_ALIASES)),
    increases: field("increases", unlessBlank(readProperties)),
    fateRolls: field("fateRolls", unlessBlank(readProperties)),
    levelUps: field("levelUps", unlessBlank(listOf(listOf(readProperty)))) ?? [],
    background: field("background", unlessBlank(readBackground)),
    skills: field(
      "skills",
      unlessBlank((skills) => mapRecord(recordOf(skills), (it, name) => within({ path: [name] }, () => readSkill(it)))),
    ),
    equipment: field("equipment", unlessBlank(readEquipment)),
    experience: field(
      "experience",
      unlessBlank((it) => (Array.isArray(it) ? listOf(listOf(count))(it) : count(it))),
    ),
  };
}
