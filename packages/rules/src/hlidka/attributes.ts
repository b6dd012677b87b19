import { type Text, text } from "@kostka/dice";
import { modifierOf } from "./life.ts";
import type { HlidkaRules } from "./settings.ts";

/** Each modifier, with its other spellings and the names of its base. */
export const ATTRIBUTES: readonly { modifier: string; aliases: string[]; bases: string[] }[] = [
  { modifier: "SIL", aliases: [], bases: ["Síla", "Strength"] },
  { modifier: "OBR", aliases: [], bases: ["Obratnost", "Agility", "Dexterity"] },
  { modifier: "ODO", aliases: [], bases: ["Odolnost", "Toughness", "Constitution"] },
  { modifier: "INT", aliases: [], bases: ["Inteligence", "Intelligence"] },
  { modifier: "CHAR", aliases: ["CHA"], bases: ["Charisma"] },
];

// People mix the two up, and these are where a number starts to look like the other kind.
const HIGHEST_LIKELY_MODIFIER = 10;
const LOWEST_LIKELY_BASE = 6;

export function probablyBase(rules: HlidkaRules, name: Text, modifier: number): Text[] {
  if (modifier <= HIGHEST_LIKELY_MODIFIER) return [];
  const converted = modifierOf(rules, modifier);
  return [
    text(
      `${name.en} ${modifier} looks like a base, not a modifier. It was used as given; a base of ${modifier} would give ${converted}.`,
      `${name.cs} ${modifier} vypadá jako základ, ne jako oprava. Hodnota se použila tak, jak je; základ ${modifier} by dal ${converted}.`,
    ),
  ];
}

export function probablyModifier(rules: HlidkaRules, name: string, abbreviation: string, base: number): Text[] {
  if (base >= LOWEST_LIKELY_BASE) return [];
  const used = modifierOf(rules, base);
  return [
    text(
      `${name} ${base} was read as a base, which gives the modifier ${abbreviation} ${used}. If it is the modifier already, call it ${abbreviation}.`,
      `${name} ${base} se čte jako základ, což dává opravu ${abbreviation} ${used}. Pokud už je to oprava, pojmenujte ji ${abbreviation}.`,
    ),
  ];
}
