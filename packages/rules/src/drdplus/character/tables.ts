// The numbers are those of the drdplusinfo/tables library (MIT): races, female modifiers, fates and history.
import type { Fate, People, Profession, Property, Race } from "../names.ts";

type PropertyRow = Readonly<Record<Property, number>>;
type RaceRow = PropertyRow & Readonly<Record<"toughness" | "senses" | "size" | "cm" | "kg", number>>;
/** `weight` is added to the weight's bonus. */
type WomenRow = PropertyRow & Readonly<Record<"size" | "weight", number>>;

function properties([strength, agility, knack, will, intelligence, charisma]: number[]): PropertyRow {
  return { strength, agility, knack, will, intelligence, charisma };
}

function men(base: number[], ...[toughness, senses, size, cm, kg]: number[]): RaceRow {
  return { ...properties(base), toughness, senses, size, cm, kg };
}

function women(base: number[], smaller: number): WomenRow {
  return { ...properties(base), size: smaller, weight: smaller };
}

export const RACE_TABLE: Readonly<Record<Race, RaceRow>> = {
  human: men([0, 0, 0, 0, 0, 0], 0, 0, 0, 180, 80),
  highlander: men([1, 0, 0, 1, -1, -1], 0, 0, 0, 180, 80),
  elf: men([-1, 1, 1, -2, 1, 1], -1, 0, -1, 160, 50),
  "green-elf": men([-1, 1, 0, -1, 1, 1], -1, 0, -1, 160, 50),
  "dark-elf": men([0, 0, 0, 0, 1, 0], -1, 0, -1, 160, 50),
  dwarf: men([1, -1, 0, 2, -1, -2], 1, -1, 0, 140, 70),
  "wood-dwarf": men([1, -1, 0, 1, -1, -1], 1, -1, 0, 140, 70),
  "mountain-dwarf": men([2, -1, 0, 2, -2, -2], 1, -1, 0, 140, 70),
  hobbit: men([-3, 1, 1, 0, -1, 2], 0, 0, -2, 110, 40),
  kroll: men([3, -2, -1, 1, -3, -1], 0, 0, 3, 220, 120),
  "wild-kroll": men([3, -1, -2, 2, -3, -2], 0, 0, 3, 220, 120),
  orc: men([0, 2, 0, -1, 0, -2], 0, 1, -1, 160, 60),
  skurut: men([1, 1, -1, 0, 0, -2], 0, 1, 1, 180, 90),
  goblin: men([-1, 2, 1, -2, 0, -1], 0, 1, -1, 150, 55),
};

export const WOMEN_TABLE: Readonly<Record<People, WomenRow>> = {
  human: women([-1, 0, 0, 0, 0, 1], -1),
  elf: women([-1, 0, 1, 0, -1, 1], -1),
  dwarf: women([0, 0, -1, 0, 1, 0], 0),
  hobbit: women([-1, 1, -1, 0, 0, 1], -1),
  kroll: women([-1, 1, 0, -1, 0, 1], -1),
  orc: women([-1, 0, 0, 1, 0, 0], -1),
};

type FateRow = Readonly<Record<"background" | "primary" | "secondary" | "most", number>>;

export const FATE_POINTS: Readonly<Record<Fate, FateRow>> = {
  exceptional: { background: 5, primary: 3, secondary: 6, most: 3 },
  combination: { background: 10, primary: 2, secondary: 4, most: 2 },
  background: { background: 15, primary: 1, secondary: 2, most: 1 },
};

/** The increase for each face of the die. */
export const FATE_DICE: Readonly<Record<Fate, Readonly<Record<"primary" | "secondary", readonly number[]>>>> = {
  exceptional: { primary: [1, 1, 1, 2, 2, 2], secondary: [0, 1, 1, 2, 2, 3] },
  combination: { primary: [0, 0, 1, 1, 2, 2], secondary: [0, 0, 1, 1, 2, 2] },
  background: { primary: [0, 0, 0, 1, 1, 1], secondary: [0, 0, 0, 1, 1, 1] },
};

type SkillPointRow = Readonly<Record<"physical" | "psychical" | "combined", readonly number[]>>;

/** Skill points for 0 to 8 background points. */
export const SKILL_POINTS: Readonly<Record<Profession, SkillPointRow>> = {
  fighter: {
    physical: [2, 3, 4, 4, 5, 6, 8, 10, 12],
    psychical: [0, 0, 0, 1, 1, 2, 2, 3, 4],
    combined: [1, 1, 1, 2, 3, 3, 4, 5, 6],
  },
  thief: {
    physical: [1, 2, 2, 3, 4, 5, 6, 8, 9],
    psychical: [1, 1, 1, 2, 2, 2, 3, 4, 6],
    combined: [1, 1, 2, 2, 3, 4, 5, 6, 7],
  },
  ranger: {
    physical: [2, 2, 3, 3, 4, 5, 6, 8, 10],
    psychical: [0, 0, 0, 1, 1, 1, 2, 3, 4],
    combined: [1, 2, 2, 3, 4, 5, 6, 7, 8],
  },
  wizard: {
    physical: [0, 1, 1, 2, 2, 3, 4, 5, 6],
    psychical: [3, 3, 4, 4, 5, 6, 7, 9, 11],
    combined: [0, 0, 0, 1, 2, 2, 3, 4, 5],
  },
  theurgist: {
    physical: [0, 0, 0, 1, 1, 2, 2, 3, 4],
    psychical: [2, 3, 4, 4, 5, 6, 8, 10, 12],
    combined: [1, 1, 1, 2, 3, 3, 4, 5, 6],
  },
  priest: {
    physical: [0, 0, 1, 1, 2, 2, 3, 4, 5],
    psychical: [1, 2, 2, 3, 3, 4, 5, 7, 9],
    combined: [2, 2, 2, 3, 4, 5, 6, 7, 8],
  },
};
