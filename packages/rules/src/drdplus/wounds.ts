import { lines, plus, rangeOfRoll } from "../script.ts";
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

/** Notation for the Will roll against a malus. `roll` is the whole total. */
export function malusRoll({ woundMalus: { reach, malus } }: DrdplusRules, roll: string): string {
  const [low, high] = [Math.min(...reach) - 1, Math.max(...reach)];
  const entries = Array.from(
    { length: high - low + 1 },
    (_, row) => malus[reach.filter((from) => low + row >= from).length],
  );
  return `table(max(${low}, min(${high}, ${roll})), ${low}, [${entries.join(", ")}])`;
}

interface Blow {
  readonly baseOfWounds: number;
  readonly protection: number;
  /** A variable that holds a malus to the power of the blow. */
  readonly malus?: string;
}

/** Statements that roll a blow's power and leave the points that get through the armour in `wound`. */
function woundRoll(rules: DrdplusRules, { baseOfWounds, protection, malus }: Blow): string {
  const [offPoints, offBonus] = rules.armourStops === "points" ? [protection, 0] : [0, protection];
  const shift = baseOfWounds - offBonus;
  const [leastFace, mostFace] = rangeOfRoll(rules.woundDie);
  const maluses = malus ? [0, ...rules.woundMalus.malus] : [0];
  const [least, most] = [leastFace + shift + Math.min(...maluses), mostFace + shift + Math.max(...maluses)];
  // An open-ended house die is held to the table: nothing below its first row hurts, and its last row kills anyone.
  const harmless = rules.unitBonuses.wounds - Math.max(...rules.sixths.wounds) - 1;
  const [low, high] = [least, most].map((bonus) =>
    Math.min(Math.max(bonus, harmless), printedBonuses(rules, "wounds")[1]),
  );
  const power = plus(rules.woundDie, shift) + (malus ? ` + ${malus}` : "");
  const rows = Array.from({ length: high - low + 1 }, (_, row) => rowOf(rules, "wounds", low + row));
  const column = (cells: number[]): string => `table(power, ${low}, [${cells.join(", ")}])`;
  const fraction = rows.some(({ sixths }) => sixths)
    ? ` + (1k6 <= ${column(rows.map(({ sixths }) => sixths ?? 0))})`
    : "";
  return lines(
    `power = ${low === least && high === most ? power : `max(${low}, min(${high}, ${power}))`}`,
    `wound = max(0, ${plus(column(rows.map(({ value }) => value)) + fraction, -offPoints)})`,
  );
}

export interface Attack extends Blow {
  /** Both whole totals, in notation. */
  readonly attack: string;
  readonly defense: string;
  readonly helm: number;
}

/** Statements for an attack, and on a hit the wound followed by `onHit`. */
export function attackRoll(rules: DrdplusRules, blow: Attack, onHit: string): string {
  const { attack, defense, helm, baseOfWounds } = blow;
  const { headHitMargin, headHitBonus, attackTieHits } = rules;
  const hitFrom = attackTieHits ? 0 : 1;
  const body = lines(woundRoll(rules, blow), onHit);
  if (headHitMargin === 0) return `if ${attack} ${attackTieHits ? ">=" : ">"} ${defense} {\n${body}\n}`;
  const head = lines(woundRoll(rules, { ...blow, baseOfWounds: baseOfWounds + headHitBonus, protection: helm }), onHit);
  return lines(
    `margin = max(-1, min(${headHitMargin}, ${attack} - (${defense})))`,
    `if margin >= ${headHitMargin} {\n${head}\n} else if margin >= ${hitFrom} {\n${body}\n}`,
  );
}
