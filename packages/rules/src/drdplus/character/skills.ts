import { idsOf, type KostkaError, mapRecord, refuse } from "@kostka/base";
import { type Property, SKILL_POINT_TYPES, SKILL_TYPES, type SkillType } from "../names.ts";
import type { DrdplusRules } from "../settings.ts";
import type { Character, Skill } from "./character.ts";
import type { Upbringing } from "./creation.ts";
import { refusing } from "./faults.ts";

const POINT_FOR_RISE: Readonly<Record<Property, SkillType>> = {
  strength: "physical",
  agility: "physical",
  will: "psychical",
  intelligence: "psychical",
  knack: "combined",
  charisma: "combined",
};

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** With `martialType`, fighting with a weapon, a shield and in armour are skills of that type. */
function skillsOf({ skills = {}, equipment }: Character, martialType?: SkillType): (Skill & { path: string[] })[] {
  const named = Object.entries(skills).map(([name, skill]) => ({ ...skill, path: ["skills", name] }));
  const martial = (["weaponSkill", "shieldSkill", "armourSkill"] as const).map((key) => ({
    rank: equipment?.[key] ?? 0,
    type: martialType,
    path: ["equipment", key],
  }));
  return [...named, ...martial];
}

export function checkRanks(rules: DrdplusRules, character: Character, onFault = refusing): void {
  const { highest, perLevel } = rules.skillRanks;
  const most = Math.min(highest, perLevel * (character.levelUps.length + 1));
  const excessive = skillsOf(character).find(({ rank }) => rank > most);
  if (!excessive) return;
  onFault(
    refuse(
      "skill-rank",
      `The rank can be at most ${most}: a skill gains ${perLevel} a level, up to ${highest}.`,
      `Stupeň smí být nejvýše ${most}: dovednost roste o ${perLevel} za úroveň, nanejvýš na ${highest}.`,
      ...excessive.path,
    ),
  );
}

export interface SkillBudget {
  /** From background and levels. */
  readonly points: Readonly<Record<SkillType, number>>;
  /** By type, before any exchange, so one may be below 0 in a legal character. */
  readonly left: Readonly<Record<SkillType, number>>;
  /** Of all types together, with exchanges and skills of no type paid for. */
  readonly totalLeft: number;
  /** Why the points cannot pay for the skills. */
  readonly fault?: KostkaError;
}

export function skillBudgetOf(
  rules: DrdplusRules,
  character: Character,
  upbringing: Upbringing,
  martialType?: SkillType,
): SkillBudget {
  const rises = character.levelUps.flat();
  const points = mapRecord(
    upbringing.skillPoints,
    (first, type) => first + rises.filter((it) => POINT_FOR_RISE[it] === type).length,
  );
  const skills = skillsOf(character, martialType);
  const types = idsOf(SKILL_TYPES);
  const left = mapRecord(
    points,
    (have, type) => have - sum(skills.filter((it) => it.type === type).map((it) => it.rank)),
  );
  const lacking = sum(types.map((type) => Math.max(0, -left[type])));
  // Only points of the first level can be exchanged.
  const spare = sum(types.map((type) => Math.min(Math.max(0, left[type]), upbringing.skillPoints[type])));
  const { exchange } = rules.skillRanks;
  const needed = sum(skills.map(({ rank }) => rank)) + lacking * (exchange - 1);
  const budget = { points, left, totalLeft: sum(Object.values(points)) - needed };
  if (lacking * exchange <= spare && budget.totalLeft >= 0) return budget;
  const [en, cs] = (["en", "cs"] as const).map((language) =>
    types.map((type) => `${SKILL_POINT_TYPES[type][language]} ${points[type]}`).join(", "),
  );
  const fault = refuse(
    "skill-points",
    `The skills cost more points than the character has (${en}). A rank costs 1 point of its type, or ${exchange} first-level points of others.`,
    `Dovednosti stojí víc bodů, než postava má (${cs}). Stupeň stojí 1 bod svého druhu, nebo ${exchange}× tolik bodů jiného druhu z první úrovně.`,
    "skills",
  );
  return { ...budget, fault };
}
