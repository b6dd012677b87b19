import { PROFESSIONS, type Profession, type Race } from "./drdplus/names.ts";
import type { Game } from "./registry/games.ts";
import type { Ruleset } from "./registry/ruleset.ts";

/**
 * A specialist's bonus on each level, before attributes and race: a Hlídka class skill, or a DrD+ primary property
 * that rises as often as the rules allow.
 */
export function bonusesByLevel({ hlidka, drdplus }: Ruleset, game: Game): number[] {
  if (game === "hlidka") {
    const { firstSkill, perLevel, topLevel } = hlidka.growth;
    return Array.from({ length: topLevel }, (_, rises) => firstSkill + perLevel * rises);
  }
  const cycle = drdplus.risesRunning.primary + 1;
  return Array.from(
    { length: Math.max(1, drdplus.experience.topLevel) },
    (_, rises) => drdplus.professionBonus + rises - Math.floor(rises / cycle),
  );
}

/** A man's two primary properties on the first level, before fate. */
export function primaryProperties({ drdplus }: Ruleset, race: Race, profession: Profession): number[] {
  return PROFESSIONS[profession].primary.map((property) => drdplus.races[race][property] + drdplus.professionBonus);
}
