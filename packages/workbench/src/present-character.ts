import { formatNumber, sayIn, type Text, text } from "@kostka/base";
import { ABBREVIATIONS, COMBAT_LABELS, DERIVED, PROPERTIES, SKILL_POINT_TYPES } from "@kostka/rules";
import type { CharacterSheet } from "./character.ts";
import type { Language } from "./types.ts";

export interface Group {
  readonly title: string;
  readonly lines: readonly (readonly [label: string, value: string])[];
}

/** A character's numbers as labelled lines under headings. An empty group is left out. */
export function characterGroups(sheet: CharacterSheet, language: Language): Group[] {
  const say = sayIn(language);
  const abbreviations: Readonly<Record<string, string | undefined>> = ABBREVIATIONS;
  const linesOf = (numbers: Readonly<Record<string, number>>, labels: Readonly<Record<string, Text>>): Group["lines"] =>
    Object.entries(numbers).map(([key, value]) => [
      labels[key][language] + (abbreviations[key] ? ` (${abbreviations[key]})` : ""),
      formatNumber(value, language),
    ]);
  const { background, skillPoints = {}, skills, experience } = sheet;
  const life: [string, string | number | undefined][] = [
    [say("Height", "Výška"), `${sheet.heightCm} cm`],
    [say("Weight", "Váha"), `${formatNumber(sheet.weightKg, language)} kg`],
    [say("Origin", "Původ"), background?.origin],
    [say("Gold", "Zlaté"), background && formatNumber(background.gold, language)],
    [say("Unspent background points", "Nerozdělené body zázemí"), background?.unspent],
    [say("Experience", "Zkušenosti"), experience],
  ];
  return [
    { title: say("Base properties", "Základní vlastnosti"), lines: linesOf(sheet.properties, PROPERTIES) },
    { title: say("Derived properties", "Odvozené vlastnosti"), lines: linesOf(sheet.derived, DERIVED) },
    { title: say("Combat", "Boj"), lines: linesOf(sheet.combat, COMBAT_LABELS) },
    {
      title: say("Body and background", "Tělo a zázemí"),
      lines: life.flatMap(([label, value]) => (value === undefined ? [] : [[label, String(value)] as const])),
    },
    { title: say("Skill points", "Dovednostní body"), lines: linesOf(skillPoints, SKILL_POINT_TYPES) },
    {
      title: say("Skills", "Dovednosti"),
      lines: Object.entries(skills).map(([name, rank]) => [name, String(rank)] as const),
    },
  ].filter(({ lines }) => lines.length > 0);
}

/** The few numbers that a fight asks for, under short labels. OČ is without a parry, which may cost the attack. */
export function fightFigures({ combat, derived }: CharacterSheet, language: Language): (readonly [string, number])[] {
  return [
    ["BČ", combat.fightNumber],
    ["ÚČ", combat.attackNumber],
    ["ZZ", combat.baseOfWounds],
    ["OČ", Math.max(combat.dodge, combat.block ?? combat.dodge)],
    [text("Protection", "Ochrana")[language], combat.armour],
    [DERIVED.woundLimit[language], derived.woundLimit],
  ];
}
