import { text } from "@kostka/base";
import OPPOSED from "./opposed.kostka.ts";
import type { Plan } from "./plan.ts";
import type { Rulebook } from "./rulebook.ts";

/** One roll of the game's die against another. Its two chances are of being ahead and of being behind, in that order. */
export function planLead(gap: number, book: Rulebook): Pick<Plan, "program" | "labels"> {
  const labels = { ahead: text("Ahead", "Vede"), behind: text("Behind", "Ztrácí") };
  return book.plan(OPPOSED, { roll: book.die, gap }, labels);
}
