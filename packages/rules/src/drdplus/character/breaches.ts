// Rules that a character may break and still be built, since stored characters must keep opening.
import { attempt, type Problem, problemOf, refuse, text } from "@kostka/base";
import type { DrdplusRules } from "../settings.ts";
import type { Character } from "./character.ts";
import { upbringingOf } from "./creation.ts";
import { skillPointsOf } from "./skills.ts";

const NO_BACKGROUND = { origin: 0, possession: 0, skills: 0 };

function unpaidSkills(rules: DrdplusRules, character: Character): Problem[] {
  const upbringing = upbringingOf(rules, character, character.background ?? NO_BACKGROUND);
  const { problem } = attempt(() => skillPointsOf(rules, character, upbringing, "physical"));
  if (!problem) return [];
  const reason = character.background
    ? text(
        "The skills with a weapon, a shield and armour are physical.",
        "Boj se zbraní, štít a zbroj jsou fyzické dovednosti.",
      )
    : text("No background points are spent on skills.", "Na dovednosti nejsou dané žádné body zázemí.");
  return [{ ...problem, text: text(`${problem.text.en} ${reason.en}`, `${problem.text.cs} ${reason.cs}`) }];
}

function shieldWithTwoHands({ equipment }: Character): Problem[] {
  if (!equipment?.shield || !equipment.weapon.startsWith("two-handed")) return [];
  const breach = refuse(
    "no-free-hand",
    "A two-handed weapon leaves no hand for a shield. The numbers count it as held in one hand.",
    "S obouruční zbraní nezbývá ruka na štít. Čísla počítají s tím, že je držena jednou rukou.",
    "equipment",
    "shield",
  );
  return [problemOf(breach)];
}

export function breachesOf(rules: DrdplusRules, character: Character): Problem[] {
  return [...unpaidSkills(rules, character), ...shieldWithTwoHands(character)];
}
