import type { Equipment } from "../equipment.ts";
import type { Fate, Profession, Property, Race, Sex, SkillType } from "../names.ts";

export type Properties = Readonly<Record<Property, number>>;

/** Background points spent on each part. */
export type Background = Readonly<Record<"origin" | "possession" | "skills", number>>;

export interface Skill {
  readonly rank: number;
  /** Without it, only the total of skill points is checked. */
  readonly type?: SkillType;
}

/** What a player chooses. Everything else follows from the ruleset. */
export interface Character {
  readonly name: string;
  readonly race: Race;
  readonly sex: Sex;
  readonly profession: Profession;
  readonly specialisation?: string;
  readonly fate: Fate;
  /** Points spent by choice. A character has these or `fateRolls`. */
  readonly increases?: Properties;
  /** The face that the die showed for each property. */
  readonly fateRolls?: Properties;
  /** The properties raised on level 2, 3 and so on. */
  readonly levelUps: readonly (readonly Property[])[];
  readonly background?: Background;
  readonly skills?: Readonly<Record<string, Skill>>;
  readonly equipment?: Equipment;
  /** A total, or the five awards of each evening. */
  readonly experience?: number | readonly (readonly number[])[];
}
