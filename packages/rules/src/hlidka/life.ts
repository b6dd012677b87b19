import { type Text, text } from "@kostka/base";
import type { Life } from "../system/game-system.ts";
import { number } from "../system/parameter.ts";
import type { HlidkaBook, HlidkaRules } from "./settings.ts";

export const HIT_POINTS = number(text("Hit points", "Životy"), { min: 1, max: 1000 });

/** From the base Odolnost. A higher one counts for all earlier levels too, so only today's matters. */
export function hitPointsOf({ hitPointGrowth }: HlidkaRules, toughness: number, level: number): number {
  return Math.floor(((toughness + hitPointGrowth.base) * (level + hitPointGrowth.level)) / hitPointGrowth.divisor);
}

export function deathLimitOf(rules: HlidkaRules, odo: number): number {
  return 0 - (rules.deathLimit + odo);
}

/** The least damage that knocks a character out. */
export function knockOutDamage(rules: HlidkaRules, hitPoints: number): number {
  return hitPoints - rules.knockOutAt;
}

/** The least damage that kills. */
export function lethalDamage(rules: HlidkaRules, hitPoints: number, odo: number): number {
  return Math.max(knockOutDamage(rules, hitPoints), hitPoints - deathLimitOf(rules, odo) + (rules.deadAtLimit ? 0 : 1));
}

/** The least damage that takes out someone with Urputnost, which overrides the knock-out limit. */
export function tenaciousDamage(rules: HlidkaRules, hitPoints: number, odo: number): number {
  const knockOut = knockOutDamage(rules, hitPoints);
  return knockOut + Math.ceil(((lethalDamage(rules, hitPoints, odo) - knockOut) * rules.tenacityReach) / 100);
}

export function lifeAssumptions(book: HlidkaBook, includesDeath: boolean): Text[] {
  return includesDeath ? book.assuming("knockOutAt", "deadAtLimit") : book.assuming("knockOutAt");
}

export const LIFE: Life<HlidkaRules> = {
  needs: { knockOut: text("hit points", "životů"), death: text("ODO", "ODO") },
  hasHitPoints: true,
  onlyAddsUp: true,
  limitsOf(numbers, rules) {
    const [hitPoints, odo] = [numbers.hitPoints(), numbers.stat("ODO")];
    if (hitPoints === undefined) return {};
    return {
      knockOut: knockOutDamage(rules, hitPoints),
      death: odo === undefined ? undefined : lethalDamage(rules, hitPoints, odo),
    };
  },
  assumptions: lifeAssumptions,
};
