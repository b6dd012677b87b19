// JSON Schemas for editors. They describe the tidy spelling; the readers accept more, such as any letter case.

import type { Text } from "@kostka/base";
import { FORMAT_VERSION, isRecord, mapRecord } from "@kostka/base";
import {
  ADVENTURE_ENTRIES,
  ARMOURS,
  type Cells,
  FATES,
  GAMES,
  GRIPS,
  HELMS,
  MEMBER_ENTRY,
  OBSTACLE,
  PROFESSIONS,
  QUESTIONS,
  RACES,
  SETTINGS,
  SEXES,
  type Setting,
  SHIELDS,
  SKILL_TYPES,
  WEAPONS,
} from "@kostka/rules";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";

type Schema = Readonly<Record<string, unknown>>;

const STRING = { type: "string" };
const INTEGER = { type: "integer" };
const COUNT = { type: "integer", minimum: 0 };

const object = (properties: Readonly<Record<string, Schema>>, required: string[] = []): Schema => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});
const recordOf = (values: Schema): Schema => ({ type: "object", additionalProperties: values });
const listOf = (items: Schema): Schema => ({ type: "array", items });
const oneOfKeys = (choices: object): Schema => ({ enum: Object.keys(choices) });
/** A choice by its id or by its Czech name. */
const oneOfNames = (...tables: Readonly<Record<string, Text | { readonly name: Text }>>[]): Schema => ({
  enum: [
    ...new Set(
      tables.flatMap((rows) => Object.entries(rows)).flatMap(([id, row]) => [id, ("name" in row ? row.name : row).cs]),
    ),
  ],
});
const either = (...anyOf: Schema[]): Schema => ({ anyOf });

function document(title: string, properties: Readonly<Record<string, Schema>>, required: string[]): Schema {
  const head = { $schema: STRING, kostka: { const: FORMAT_VERSION } };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Kostka ${title}`,
    ...object({ ...head, ...properties }, required),
  };
}

function cellsSchema(cells: Cells, leaf: Schema): Schema {
  if (Array.isArray(cells)) return { ...listOf(leaf), minItems: cells.length, maxItems: cells.length };
  return isRecord(cells)
    ? object(mapRecord(cells as Record<string, Cells>, (inner) => cellsSchema(inner, leaf)))
    : leaf;
}

function settingSchema({ kind, label, value, choices = {}, bounds }: Setting): Schema {
  const number = { type: bounds?.whole ? "integer" : "number", minimum: bounds?.min, maximum: bounds?.max };
  const shapes = {
    number,
    flag: { type: "boolean" },
    choice: oneOfKeys(choices),
    dice: STRING,
    table: cellsSchema(value as Cells, number),
  };
  return { description: `${label.en} / ${label.cs}`, ...shapes[kind], ...(kind !== "table" && { default: value }) };
}

const byCell = (bound: Schema): Schema => recordOf(recordOf(recordOf({ type: "number", minimum: 0, ...bound })));

/** From the format's own schema. A file may also name other files, which are put in before that schema reads it. */
function adventureProperties(): Record<string, Schema> {
  const path = v.string();
  const file = v.object({
    ...ADVENTURE_ENTRIES,
    party: v.union([path, v.array(v.union([path, MEMBER_ENTRY]))]),
    obstacles: v.union([path, v.array(OBSTACLE)]),
  });
  const { properties } = toJsonSchema(file, {
    typeMode: "output",
    overrideSchema: ({ valibotSchema }) =>
      valibotSchema.type === "custom" ? { anyOf: [{ type: "string" }, { type: "object" }] } : undefined,
  });
  return properties as Record<string, Schema>;
}

export function jsonSchemas(): Record<string, Schema> {
  const character = {
    game: { const: "drdplus" },
    name: STRING,
    race: oneOfNames(RACES),
    sex: oneOfNames(SEXES),
    profession: oneOfNames(PROFESSIONS),
    specialisation: oneOfNames(...Object.values(PROFESSIONS).map(({ specialisations }) => specialisations)),
    fate: oneOfNames(FATES),
    increases: recordOf(COUNT),
    fateRolls: recordOf({ ...INTEGER, minimum: 1, maximum: 6 }),
    levelUps: listOf({ ...listOf(STRING), minItems: 2, maxItems: 2 }),
    background: object({ origin: COUNT, possession: COUNT, skills: COUNT }),
    skills: recordOf(either(COUNT, object({ rank: COUNT, type: oneOfNames(SKILL_TYPES) }, ["rank"]))),
    equipment: object({
      ...mapRecord({ weapon: WEAPONS, grip: GRIPS, shield: SHIELDS, armour: ARMOURS, helm: HELMS }, (rows) =>
        oneOfNames(rows),
      ),
      weaponSkill: COUNT,
      shieldSkill: COUNT,
      armourSkill: COUNT,
    }),
    experience: either(COUNT, listOf(listOf(COUNT))),
  };
  const suiteCase = object(
    {
      name: STRING,
      question: { enum: QUESTIONS.map(({ id }) => id) },
      parameters: { type: "object" },
      notation: STRING,
      set: recordOf(INTEGER),
      character: object(character, ["race", "sex", "profession", "fate"]),
      rules: object(mapRecord(GAMES, () => ({ type: "object" }))),
    },
    ["name"],
  );
  return {
    adventure: document("adventure", adventureProperties(), ["game", "party", "obstacles"]),
    character: document("DrD+ character", character, ["race", "sex", "profession", "fate"]),
    ruleset: document(
      "ruleset",
      mapRecord(SETTINGS, (settings) => object(mapRecord(settings, settingSchema))),
      [],
    ),
    suite: document("suite", { title: STRING, cases: listOf(suiteCase) }, ["cases"]),
    baseline: document(
      "baseline",
      { chances: byCell({ maximum: 1 }), totals: byCell({ maximum: 1 }), damage: byCell({}) },
      ["chances"],
    ),
  };
}
