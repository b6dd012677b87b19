import { text, verbatim } from "@kostka/base";
import type { Life } from "../system/game-system.ts";
import { limitOf } from "./character/derived.ts";
import { printedBonuses, rowOf } from "./scale.ts";
import type { DrdplusRules } from "./settings.ts";

/** The totals of wounds, or of fatigue, from which each effect holds. */
export function woundThresholds(
  { woundRows }: DrdplusRules,
  limit: number,
): Record<"malus" | "unconscious" | "dead", number> {
  return { malus: woundRows.malus * limit, unconscious: woundRows.unconscious * limit, dead: woundRows.dead * limit };
}

export function isSerious(wound: number, limit: number): boolean {
  return wound >= Math.ceil(limit / 2);
}

/** The table of wounds from the row of one point to the last printed one. */
export function woundColumn(rules: DrdplusRules): number[] {
  const [first, last] = [rules.unitBonuses.wounds, printedBonuses(rules, "wounds")[1]];
  return Array.from({ length: last - first + 1 }, (_, row) => rowOf(rules, "wounds", first + row).value);
}

export const LIFE: Life<DrdplusRules> = {
  needs: { knockOut: text("Odl or a wound limit", "Odl či meze zranění"), death: verbatim("Odl") },
  hasHitPoints: false,
  onlyAddsUp: false,
  limitsOf({ hitPoints, stat }, rules) {
    const toughness = stat("toughness");
    const limit = stat("woundLimit") ?? (toughness === undefined ? undefined : limitOf(rules, toughness));
    if (limit === undefined) return { knockOut: hitPoints() };
    const { unconscious, dead } = woundThresholds(rules, limit);
    return { knockOut: unconscious, death: dead };
  },
  assumptions: () => [],
};
