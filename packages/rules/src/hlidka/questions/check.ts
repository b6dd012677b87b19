import { refuse, text } from "@kostka/base";
import { extend, planCheck } from "../../system/check.ts";
import { bestOnly, fromGm, GM_MODIFIER, totalOf } from "../../system/modifiers.ts";
import { count, named, number, numbers, optional } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { probablyBase } from "../attributes.ts";
import { ADVANTAGE, advantageModifiers, DISADVANTAGE, effectModifiers, ONLY_BEST_SKILL } from "../general-rules.ts";

const ATTRIBUTE = text("Attribute modifier", "Oprava za atribut");

export const check = question({
  id: "hlidka check",
  title: text("Check or trap", "Ověření nebo past"),
  summary: text(
    "The die, attribute and best skill must exceed a difficulty or an opponent's roll. With no skill it is an attribute roll.",
    "Kostka, atribut a nejlepší dovednost musí překonat obtížnost nebo hod protivníka. Bez dovednosti jde o hod na atribut.",
  ),
  parameters: {
    attribute: number(ATTRIBUTE),
    skill: numbers(text("Skill ranks that fit", "Stupně vhodných dovedností"), 0, 20),
    difficulty: optional(number(text("Difficulty or danger", "Obtížnost či nebezpečnost"))),
    against: optional(number(text("Or an opponent's bonus", "Nebo bonus protivníka"))),
    advantage: count(ADVANTAGE),
    disadvantage: count(DISADVANTAGE),
    effect: named(text("Potions and spells (name=bonus)", "Lektvary a kouzla (název=bonus)")),
    modifier: GM_MODIFIER,
  },
  clears: { difficulty: "against", against: "difficulty" },
  example: { attribute: 4, skill: [4], difficulty: 13 },
  plan({ attribute, skill, difficulty, against, advantage, disadvantage, effect, modifier }, rules) {
    if ((difficulty === undefined) === (against === undefined)) {
      throw refuse(
        "difficulty-or-opponent",
        "Give either a difficulty or an opponent's bonus, and not both.",
        "Zadejte buď obtížnost, nebo bonus protivníka, ne obojí.",
        "difficulty",
      );
    }
    const modifiers = [
      { label: ATTRIBUTE, value: attribute },
      ...bestOnly(
        skill.map((value) => ({ label: text("Skill", "Dovednost"), value })),
        ONLY_BEST_SKILL,
      ),
      ...advantageModifiers(rules.hlidka, advantage, disadvantage),
      ...effectModifiers(effect),
      ...fromGm(modifier),
    ];
    const dice = rules.hlidka.checkDie;
    const target = against === undefined ? { bonus: difficulty ?? 0 } : { dice, bonus: against };
    const plan = planCheck({ game: "hlidka", roll: { dice, bonus: totalOf(modifiers) }, against: target }, rules);
    return extend(plan, { modifiers, warnings: probablyBase(rules.hlidka, ATTRIBUTE, attribute) });
  },
  explore: ({ attribute, difficulty, against }) =>
    around(against === undefined ? "difficulty" : "against", against ?? difficulty ?? 0, "attribute", attribute),
});
