import { text } from "@kostka/base";
import { extend } from "../../system/check.ts";
import { fromGm, GM_MODIFIER, unlessZero } from "../../system/modifiers.ts";
import { extra, number } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { PROPERTIES } from "../names.ts";
import { comparisonRoll, FORM, formOf, OTHER_FORM, onlyIn } from "../rolls.ts";

const SKILL = text("Singing skill", "Dovednost Zpěv");

export const singing = question({
  id: "drdplus singing",
  title: text("Singing contest", "Pěvecká soutěž"),
  summary: text(
    "The higher roll wins. The article's singer rolls Charisma; the libraries' rolls Knack and skill.",
    "Vyhrává vyšší hod. Podle článku se hází na Charisma, podle knihoven na Zručnost a dovednost.",
  ),
  parameters: {
    charisma: onlyIn("article", "singingForm", extra(PROPERTIES.charisma)),
    against: number(text("Rival's bonus", "Bonus soupeře")),
    knack: onlyIn("libraries", "singingForm", extra(text("Knack (libraries' form)", "Zručnost (podle knihoven)"))),
    skill: onlyIn(
      "libraries",
      "singingForm",
      extra(text("Rank in singing (libraries' form)", "Stupeň zpěvu (podle knihoven)"), { min: 0, max: 3 }),
    ),
    form: FORM,
    modifier: GM_MODIFIER,
  },
  example: { charisma: 3, against: 1 },
  plan({ charisma, against, knack, skill, form, modifier }, rules) {
    const { isArticle, assumptions } = formOf(rules, "singingForm", form);
    const [unlessArticle, unlessLibraries] = isArticle ? [undefined, OTHER_FORM] : [OTHER_FORM, undefined];
    const modifiers = [
      ...unlessZero(PROPERTIES.charisma, charisma, unlessArticle),
      ...unlessZero(PROPERTIES.knack, knack, unlessLibraries),
      ...unlessZero(SKILL, skill * rules.drdplus.singingPerRank, unlessLibraries),
      ...fromGm(modifier),
    ];
    return extend(comparisonRoll(rules, modifiers, against, "stand"), { assumptions });
  },
  explore: ({ against }) => around("against", against),
});
