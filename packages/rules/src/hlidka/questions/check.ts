import { refuse, text } from "@kostka/base";
import { asRolled } from "../../system/check.ts";
import { GROUP } from "../../system/group-titles.ts";
import { ADVANTAGE, bestOnly, DISADVANTAGE, fromGm, GM_MODIFIER, ONLY_BEST_SKILL } from "../../system/modifiers.ts";
import { count, named, number, numbers, optional } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { ATTRIBUTES } from "../attributes.ts";
import { planHlidkaCheck } from "../check.ts";
import { advantageModifiers, effectModifiers } from "../general-rules.ts";
import type { HlidkaBook } from "../settings.ts";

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
    against: optional(number(text("Opponent's bonus", "Bonus protivníka"))),
    advantage: count(ADVANTAGE),
    disadvantage: count(DISADVANTAGE),
    effect: named(text("Potions and spells (name=bonus)", "Lektvary a kouzla (název=bonus)")),
    modifier: GM_MODIFIER,
  },
  groups: [
    { title: GROUP.character, keys: ["attribute", "skill"] },
    { title: text("Against (give one)", "Proti čemu (stačí jeden údaj)"), keys: ["difficulty", "against"] },
    { title: GROUP.circumstances, keys: ["advantage", "disadvantage", "modifier"], rare: ["effect"] },
  ],
  clears: { difficulty: "against", against: "difficulty" },
  example: { attribute: 4, skill: [4], difficulty: 13 },
  plan({ attribute, skill, difficulty, against, advantage, disadvantage, effect, modifier }, book: HlidkaBook) {
    const { rules, die: dice } = book;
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
      ...advantageModifiers(advantage, disadvantage, rules).map((it) => asRolled(it, book)),
      ...effectModifiers(effect),
      ...fromGm(modifier),
    ];
    const target = against === undefined ? { bonus: difficulty ?? 0 } : { dice, bonus: against };
    return extend(planHlidkaCheck({ dice, modifiers, against: target }, book), {
      warnings: ATTRIBUTES.doubtAboutModifier(rules, ATTRIBUTE, attribute),
    });
  },
  axes: ({ attribute, difficulty, against }) =>
    around(against === undefined ? "difficulty" : "against", against ?? difficulty ?? 0, "attribute", attribute),
});
