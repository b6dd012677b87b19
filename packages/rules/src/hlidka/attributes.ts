import { type Text, text, toNumber } from "@kostka/base";
import { modifierOf } from "./life.ts";
import type { HlidkaRules } from "./settings.ts";

/** Each modifier, with its other spellings, the names of its base, and English abbreviations that may mean either. */
export const ATTRIBUTES: readonly { modifier: string; aliases: string[]; bases: string[]; english: string[] }[] = [
  { modifier: "SIL", aliases: [], bases: ["Síla", "Strength"], english: ["STR"] },
  { modifier: "OBR", aliases: [], bases: ["Obratnost", "Agility", "Dexterity"], english: ["AGI", "DEX"] },
  { modifier: "ODO", aliases: [], bases: ["Odolnost", "Toughness", "Constitution"], english: ["CON"] },
  { modifier: "INT", aliases: [], bases: ["Inteligence", "Intelligence"], english: [] },
  { modifier: "CHAR", aliases: ["CHA"], bases: ["Charisma"], english: [] },
];

/** The Czech name of the base behind a modifier. */
export const baseOf = (modifier: string): string =>
  ATTRIBUTES.find((it) => it.modifier === modifier)?.bases[0] ?? modifier;

// People mix the two up, and these are where a number starts to look like the other kind.
const HIGHEST_LIKELY_MODIFIER = 10;
const LOWEST_LIKELY_BASE = 6;

/** Whether cells under a header that fits both are modifiers: one of them has a sign, or is too low for a base. */
export function holdModifiers(cells: readonly (string | number)[]): boolean {
  return cells.some((cell) => {
    const number = toNumber(cell);
    return number !== undefined && (number < LOWEST_LIKELY_BASE || /^\s*[+＋]/.test(String(cell)));
  });
}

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
