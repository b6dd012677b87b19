import { text } from "@kostka/base";
import { fromGm, GM_MODIFIER, unlessZero } from "../../system/modifiers.ts";
import { extra, number } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { PROPERTIES } from "../names.ts";
import { comparisonRoll, FORM, formOf, OTHER_FORM, onlyIn } from "../rolls.ts";
import type { DrdplusBook } from "../settings.ts";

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
  plan({ charisma, against, knack, skill, form, modifier }, book: DrdplusBook) {
    const { isArticle, assumptions } = formOf(book, "singingForm", form);
    const [unlessArticle, unlessLibraries] = isArticle ? [undefined, OTHER_FORM] : [OTHER_FORM, undefined];
    const modifiers = [
      ...unlessZero(PROPERTIES.charisma, charisma, unlessArticle),
      ...unlessZero(PROPERTIES.knack, knack, unlessLibraries),
      ...unlessZero(SKILL, skill * book.rules.singingPerRank, unlessLibraries),
      ...fromGm(modifier),
    ];
    return extend(comparisonRoll(book, modifiers, against, "stand"), { assumptions });
  },
  axes: ({ against }) => around("against", against),
});
