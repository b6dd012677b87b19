import { refuse } from "@kostka/base";
import { type Derived, PROFESSIONS, type Profession } from "../names.ts";
import { bonusOf, half, rowOf } from "../scale.ts";
import type { DrdplusRules } from "../settings.ts";
import type { Properties } from "./character.ts";

export function heightCorrection(rules: DrdplusRules, cm: number): number {
  const { divisor, offset } = rules.heightCorrection;
  return Math.ceil(bonusOf(rules, "m", cm / 100) / divisor) - offset;
}

/** Keeps all the rows of wounds well inside the numbers that a script can hold. */
const HIGHEST_LIMIT = 1_000_000;

/** The wound limit for a Toughness, and equally the fatigue limit for an Endurance. */
export function limitOf(rules: DrdplusRules, property: number): number {
  const limit = Math.max(1, rowOf(rules, "wounds", property + rules.limitOffset).value);
  if (limit <= HIGHEST_LIMIT) return limit;
  throw refuse(
    "limit-too-high",
    `Toughness or Endurance ${property} gives a limit above ${HIGHEST_LIMIT} points, the most that Kostka takes.`,
    `Odolnost či Výdrž ${property} dává mez nad ${HIGHEST_LIMIT} bodů, a s tak vysokou Kostka nepočítá.`,
  );
}

/** What the derived properties depend on, besides the base ones. */
export interface Build {
  readonly profession: Profession;
  readonly heightCorrection: number;
  readonly toughness: number;
  readonly senses: number;
  readonly size: number;
  readonly kg: number;
}

export function derive(rules: DrdplusRules, properties: Properties, build: Build): Record<Derived, number> {
  const { strength, agility, knack, will, intelligence, charisma } = properties;
  const looks = (sum: number): number =>
    rules.looksCharisma === "half" ? half(rules, sum + charisma) : half(rules, sum) + charisma;
  const [roundDefense, roundShooting] = rules.defenseRoundsUp ? [Math.ceil, Math.floor] : [Math.floor, Math.ceil];
  const toughness = strength + build.toughness;
  const endurance = half(rules, strength + will);
  return {
    toughness,
    endurance,
    speed: half(rules, strength + agility) + build.heightCorrection,
    senses: knack + build.senses,
    size: build.size,
    bodyWeight: bonusOf(rules, "kg", build.kg) - rules.bodyWeightOffset,
    beauty: looks(agility + knack),
    dangerousness: looks(strength + will),
    dignity: looks(intelligence + will),
    fight: half(rules, agility + properties[PROFESSIONS[build.profession].fightsWith]) + build.heightCorrection,
    attack: Math.floor(agility / 2),
    defense: roundDefense(agility / 2) + 0,
    shooting: roundShooting(knack / 2) + 0,
    woundLimit: limitOf(rules, toughness),
    fatigueLimit: limitOf(rules, endurance),
  };
}
