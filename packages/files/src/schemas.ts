// JSON Schemas for editors, written at build time. They describe the tidy spelling; the readers accept more.

import { mapRecord } from "@kostka/base";
import { ADVENTURE, BASELINE, fighterFileShape, HOUSE_RULES, SUITE } from "@kostka/rules";
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";

const FORMATS = {
  adventure: ADVENTURE,
  baseline: BASELINE,
  character: fighterFileShape(),
  ruleset: HOUSE_RULES,
  suite: SUITE,
};

type Metadata = v.MetadataAction<unknown, { readonly shape?: v.GenericSchema }>;

function convert(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    typeMode: "output",
    ignoreActions: ["raw_transform"],
    overrideAction: ({ valibotAction, jsonSchema }) => {
      if (valibotAction.type !== "metadata") return undefined;
      const { shape, ...annotations } = (valibotAction as Metadata).metadata;
      return shape ? convert(shape) : { ...jsonSchema, ...annotations };
    },
  });
  return converted;
}

/** The JSON Schema of each format, by the format's name. */
export function jsonSchemas(): Record<string, JsonSchema> {
  return mapRecord(FORMATS, (schema, name) => ({
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `Kostka ${name}`,
    ...convert(schema),
  }));
}
