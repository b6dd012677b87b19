import { refuse } from "@kostka/base";
import { CHECK_LABELS, type Check, planCheck, rollOf, splitCheck, totalOfSide } from "../system/check.ts";
import type { Plan } from "../system/plan.ts";
import CRITICAL_CHECK from "./critical-check.kostka.ts";
import type { HlidkaBook } from "./settings.ts";

export function planHlidkaCheck(check: Check, book: HlidkaBook): Plan {
  const plan = planCheck(check, book.rules.tieSucceeds, book);
  if (!book.rules.criticals || !book.isDie(check.dice)) return plan;
  const { dice: roll, bonus } = rollOf(check, book);
  const { notation: die, range } = book.gistOf(roll);
  const [lowestFace, highestFace] = range;
  if (!Number.isFinite(highestFace - lowestFace)) {
    throw refuse(
      "criticals-need-bounds",
      `The rule for criticals needs a die with a highest and a lowest result, and ${die} is open-ended.`,
      `Pravidlo o kritických hodech potřebuje kostku s nejvyšším a nejnižším výsledkem, ale ${die} je otevřený hod.`,
    );
  }
  const { against } = check;
  const bindings = { roll, bonus, target: totalOfSide(against), lowestFace, highestFace };
  return {
    ...plan,
    ...splitCheck(book.plan(CRITICAL_CHECK, bindings, CHECK_LABELS), against, book.rules.tieSucceeds, book),
    // With criticals, no one face divides success from failure.
    notes: against.dice ? plan.notes : [],
    assumptions: book.assuming("criticals", "criticalDie"),
  };
}
