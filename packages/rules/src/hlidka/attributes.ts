import { Attributes } from "../system/attributes.ts";
import type { HlidkaRules } from "./settings.ts";

export function modifierOf({ modifierFromBase }: HlidkaRules, base: number): number {
  return Math.floor(base / modifierFromBase.divisor) - modifierFromBase.offset;
}

export const ATTRIBUTES = new Attributes<HlidkaRules>(
  [
    { name: "SIL", aliases: [], bases: ["Síla", "Strength"], either: ["STR"] },
    { name: "OBR", aliases: [], bases: ["Obratnost", "Agility", "Dexterity"], either: ["AGI", "DEX"] },
    { name: "ODO", aliases: [], bases: ["Odolnost", "Toughness", "Constitution"], either: ["CON"] },
    { name: "INT", aliases: [], bases: ["Inteligence", "Intelligence"] },
    { name: "CHAR", aliases: ["CHA"], bases: ["Charisma"] },
  ],
  { modifierOf, highestLikelyModifier: 10, lowestLikelyBase: 6 },
);
