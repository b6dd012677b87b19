import { refuse, text } from "@kostka/base";
import { build, type Expression, LIMITS, nodesOf } from "@kostka/dice";
import { commonHarm, type Falls, type Harm } from "../system/game-system.ts";
import { NOUNS } from "../system/nouns.ts";
import { divideRoundingUp } from "./general-rules.ts";
import type { HlidkaBook, HlidkaRules } from "./settings.ts";

export interface Fall extends Harm {
  readonly effectiveHeight: number;
  readonly steps: number;
  /** The GM may add a critical injury. */
  readonly mayBeCritical: boolean;
}

const CRITICAL = text("The GM may add a critical injury.", "PJ může přidat kritické zranění.");

function checkDiceCount(damage: Expression, book: HlidkaBook): void {
  const counts = nodesOf(book.gistOf(damage).expression).map((node) =>
    (node.kind === "dice" || node.kind === "repeat") && node.count.kind === "number" ? node.count.value : 0,
  );
  const dice = Math.max(...counts);
  if (dice <= LIMITS.dice) return;
  throw refuse(
    "dice-limit",
    `A fall from this height takes ${dice} dice, and the limit is ${LIMITS.dice}.`,
    `Za pád z této výšky by se házelo ${dice} kostkami, ale smí jich být nejvýše ${LIMITS.dice}.`,
  );
}

/** Heights need not be whole, so the steps are counted here. What they do is the rule `hlidka.fallDamage`. */
export function fallOf(height: number, book: HlidkaBook, planned = false, cushion = 0): Fall {
  const { rules } = book;
  // Rounded, so that 4.1 less 0.1 is not a hair under 4.
  const effectiveHeight = Number((height - (planned ? rules.plannedJump : 0) - cushion).toFixed(9));
  const excess = Math.max(0, effectiveHeight - rules.fallSafeHeight);
  const [started, completed] = [divideRoundingUp(excess, rules.fallStep), Math.floor(excess / rules.fallStep)];
  const steps = rules.fallSteps === "started" ? started : completed;
  const mayBeCritical = effectiveHeight > rules.criticalFallHeight;
  const damage = build.call("hlidka.fallDamage", steps);
  checkDiceCount(damage, book);
  return {
    ...commonHarm(damage, book),
    effectiveHeight,
    steps,
    mayBeCritical,
    notes: mayBeCritical ? [CRITICAL] : [],
    assumptions: [...(started === completed ? [] : book.assuming("fallSteps")), ...book.scope.assumedIn([damage])],
  };
}

export const FALLS: Falls<HlidkaRules> = { unit: NOUNS.fathom, harmOf: ({ height }, book) => fallOf(height, book) };
