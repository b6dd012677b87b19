import { refuse, type Text } from "@kostka/base";
import { LIMITS } from "@kostka/dice";
import { assuming, type Ruleset } from "../registry/ruleset.ts";
import { times } from "../script.ts";
import { divideRoundingUp } from "./general-rules.ts";

export interface Fall {
  readonly effectiveHeight: number;
  /** In notation. */
  readonly damage: string;
  /** The GM may add a critical injury. */
  readonly mayBeCritical: boolean;
  readonly assumptions: readonly Text[];
}

export function fallOf(ruleset: Ruleset, height: number, planned = false, cushion = 0): Fall {
  const rules = ruleset.hlidka;
  // Rounded, so that 4.1 less 0.1 is not a hair under 4.
  const effectiveHeight = Number((height - (planned ? rules.plannedJump : 0) - cushion).toFixed(9));
  const excess = Math.max(0, effectiveHeight - rules.fallSafeHeight);
  const [started, completed] = [divideRoundingUp(excess, rules.fallStep), Math.floor(excess / rules.fallStep)];
  const steps = rules.fallSteps === "started" ? started : completed;
  const dice = (steps * (steps + 1)) / 2;
  if (dice > LIMITS.dice) {
    throw refuse(
      "dice-limit",
      `A fall from this height takes ${dice} dice, and the limit is ${LIMITS.dice}.`,
      `Pád z této výšky potřebuje ${dice} kostek, ale mez je ${LIMITS.dice}.`,
    );
  }
  return {
    effectiveHeight,
    damage: dice === 0 ? "0" : times(dice, rules.fallDie),
    mayBeCritical: effectiveHeight > rules.criticalFallHeight,
    assumptions: started === completed ? [] : assuming(ruleset, "hlidka", "fallSteps"),
  };
}
