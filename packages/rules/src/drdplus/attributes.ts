import { idsOf } from "@kostka/base";
import { Attributes } from "../system/attributes.ts";
import { ABBREVIATIONS, DERIVED, PROPERTIES } from "./names.ts";
import type { DrdplusRules } from "./settings.ts";

const NAMES = { ...PROPERTIES, ...DERIVED };

export const ATTRIBUTES = new Attributes<DrdplusRules>(
  idsOf(NAMES).map((id) => ({ name: ABBREVIATIONS[id] ?? NAMES[id].cs, aliases: [id, NAMES[id].en, NAMES[id].cs] })),
);
