import { PROFESSIONS, type Profession, type Race } from "./names.ts";
import type { DrdplusRules } from "./settings.ts";

/** A primary property that rises as often as the rules allow, before race and fate. */
export function bonusesByLevel({ risesRunning, experience, professionBonus }: DrdplusRules): number[] {
  const cycle = risesRunning.primary + 1;
  return Array.from(
    { length: Math.max(1, experience.topLevel) },
    (_, rises) => professionBonus + rises - Math.floor(rises / cycle),
  );
}

/** A man's two primary properties on the first level, before fate. */
export function primaryProperties(rules: DrdplusRules, race: Race, profession: Profession): number[] {
  return PROFESSIONS[profession].primary.map((property) => rules.races[race][property] + rules.professionBonus);
}
