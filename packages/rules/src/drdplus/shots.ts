// Bows, crossbows and thrown weapons.
import { baseOfWounds, malusesForMissingStrength } from "./character/combat-numbers.ts";
import type { MissileRow } from "./equipment.ts";
import { half } from "./scale.ts";
import type { DrdplusRules } from "./settings.ts";

export const isThrown = (rules: DrdplusRules, weapon: string): boolean => Object.hasOwn(rules.thrownWeapons, weapon);

export interface Shot {
  /** What the weapon and the maluses add to Střelba, or to Útok for a throw, and to Boj. */
  readonly offense: number;
  readonly attackMalus: number;
  readonly fightMalus: number;
  readonly baseOfWounds: number;
  /** Rounds of loading after each shot. */
  readonly reload: number;
  readonly restsOn: readonly (keyof DrdplusRules)[];
}

function rowOf(
  rules: DrdplusRules,
  weapon: string,
  strength: number,
): { table: keyof DrdplusRules; row: MissileRow; power: number } {
  const { bows, crossbows, thrownWeapons } = rules;
  if (Object.hasOwn(bows, weapon))
    return { table: "bows", row: bows[weapon], power: Math.min(strength, bows[weapon].mostStrength) };
  if (Object.hasOwn(crossbows, weapon))
    return { table: "crossbows", row: crossbows[weapon], power: crossbows[weapon].strength };
  return { table: "thrownWeapons", row: thrownWeapons[weapon], power: strength };
}

/** It refuses a weapon that is too heavy to be used. */
export function shotWith(rules: DrdplusRules, weapon: string, strength: number, rank: number): Shot {
  const { table, row, power } = rowOf(rules, weapon, strength);
  const missing = Math.max(0, row.strength - strength);
  const weak = malusesForMissingStrength(rules, missing, "weapon");
  // A crossbow shoots as hard in any hands. Missing strength only makes it slow to load.
  const isCrossbow = table === "crossbows";
  const malus = (column: "fight" | "attack" | "wounds"): number => {
    if (!rules.missilesTakeMaluses) return 0;
    const unskilled = column === "fight" && !rules.skillLowersFight ? 0 : (rules.weaponSkill[column].at(rank) ?? 0);
    return unskilled + (isCrossbow ? 0 : weak[column]);
  };
  return {
    offense: row.offense,
    attackMalus: malus("attack"),
    fightMalus: malus("fight"),
    baseOfWounds: baseOfWounds(rules, power, row.wounds) + malus("wounds"),
    reload: isCrossbow ? rules.crossbowLoading[missing] : 0,
    restsOn: [table, ...(isCrossbow ? (["crossbowLoading"] as const) : []), "missilesTakeMaluses"],
  };
}

export function distanceBonus({ shotRanges }: DrdplusRules, metres: number): number {
  return Math.round(shotRanges.bonus[shotRanges.metres.filter((from) => metres >= from).length]);
}

export function sizeBonus(rules: DrdplusRules, size: number): number {
  return rules.sizeHelpsShots ? half(rules, size) : 0;
}
