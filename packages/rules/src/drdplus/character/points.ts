// What a character still has to spend.
import { mapRecord } from "@kostka/base";
import type { DrdplusRules } from "../settings.ts";
import { fullSkillBudget } from "./breaches.ts";
import type { Character } from "./character.ts";
import { fatePointsSpent, NO_BACKGROUND, type Standing } from "./creation.ts";
import type { SkillBudget } from "./skills.ts";

/** Each is below 0 where too much is spent. */
export interface PointsLeft {
  /** Missing where fate is rolled. */
  readonly fate?: Readonly<Record<Standing, number>>;
  readonly background: number;
  readonly skills: Omit<SkillBudget, "fault">;
}

/** The points of each kind that are not spent yet. It throws for a background beyond the tables. */
export function pointsLeftOf(character: Character, rules: DrdplusRules): PointsLeft {
  const { profession, fate, increases, background = NO_BACKGROUND } = character;
  const given = rules.fatePoints[fate];
  const { fault: _amongBreaches, ...skills } = fullSkillBudget(rules, character);
  return {
    fate: increases && mapRecord(fatePointsSpent(profession, increases), (spent, standing) => given[standing] - spent),
    background: given.background - background.origin - background.possession - background.skills,
    skills,
  };
}
