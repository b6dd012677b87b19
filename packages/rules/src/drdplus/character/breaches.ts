// Rules that a character may break and still be built, since stored characters must keep opening.
import { type Problem, problemOf, refuse, text } from "@kostka/base";
import type { DrdplusRules } from "../settings.ts";
import type { Character } from "./character.ts";
import { NO_BACKGROUND, upbringingOf } from "./creation.ts";
import { type SkillBudget, skillBudgetOf } from "./skills.ts";

/** The skill points as the rules have them spent: fighting is physical, and no background is one of 0 points. */
export function fullSkillBudget(rules: DrdplusRules, character: Character): SkillBudget {
  // What is wrong with the background is reported where the character is built.
  const upbringing = upbringingOf(rules, character, character.background ?? NO_BACKGROUND, () => undefined);
  return skillBudgetOf(rules, character, upbringing, "physical");
}

function unpaidSkills(rules: DrdplusRules, character: Character): Problem[] {
  const { fault } = fullSkillBudget(rules, character);
  if (!fault) return [];
  const problem = problemOf(fault);
  const reason = character.background
    ? text(
        "The skills with a weapon, a shield and armour are physical.",
        "Boj se zbraní, štít a zbroj jsou fyzické dovednosti.",
      )
    : text("No background points are spent on skills.", "Do dovedností postava nedala žádné body zázemí.");
  return [{ ...problem, text: text(`${problem.text.en} ${reason.en}`, `${problem.text.cs} ${reason.cs}`) }];
}

function shieldWithTwoHands({ equipment }: Character): Problem[] {
  if (!equipment?.shield || !equipment.weapon.startsWith("two-handed")) return [];
  const breach = refuse(
    "no-free-hand",
    "A two-handed weapon leaves no hand for a shield. The numbers count it as held in one hand.",
    "S obouruční zbraní nezbývá ruka na štít. Čísla počítají s tím, že ji postava drží jednou rukou.",
    "equipment",
    "shield",
  );
  return [problemOf(breach)];
}

export function breachesOf(rules: DrdplusRules, character: Character): Problem[] {
  return [...unpaidSkills(rules, character), ...shieldWithTwoHands(character)];
}
