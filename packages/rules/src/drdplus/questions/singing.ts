import { text } from "@kostka/base";
import { GROUP } from "../../system/group-titles.ts";
import { unlessZero } from "../../system/modifiers.ts";
import { extra, number } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { PROPERTIES } from "../names.ts";
import { comparisonRoll, formOf, formParameter, OTHER_FORM, onlyIn } from "../rolls.ts";
import type { DrdplusBook } from "../settings.ts";

const SKILL = text("Singing skill", "Dovednost Zpěv");

export const singing = question({
  id: "drdplus singing",
  title: text("Singing contest", "Pěvecká soutěž"),
  summary: text(
    "The higher roll wins. A singer rolls on Charisma, or on Knack and skill.",
    "Vyhrává vyšší hod. Hází se na Charisma, nebo na Zručnost a dovednost.",
  ),
  parameters: {
    charisma: onlyIn("article", "singingForm", extra(PROPERTIES.charisma)),
    against: number(text("Rival's bonus", "Bonus soupeře")),
    knack: onlyIn("libraries", "singingForm", extra(text("Knack", "Zručnost"))),
    skill: onlyIn(
      "libraries",
      "singingForm",
      extra(text("Rank in singing (singing on Knack)", "Stupeň zpěvu (zpěv na Zručnost)"), { min: 0, max: 3 }),
    ),
    form: formParameter("singingForm"),
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: GROUP.character, keys: ["charisma", "knack", "skill", "modifier"] },
    { title: text("The contest", "Soutěž"), keys: ["against", "form"] },
  ],
  example: { charisma: 3, against: 1 },
  plan({ charisma, against, knack, skill, form, modifier }, book: DrdplusBook) {
    const { isArticle, assumptions } = formOf(book, "singingForm", form);
    const [unlessArticle, unlessLibraries] = isArticle ? [undefined, OTHER_FORM] : [OTHER_FORM, undefined];
    const modifiers = [
      ...unlessZero(PROPERTIES.charisma, charisma, unlessArticle),
      ...unlessZero(PROPERTIES.knack, knack, unlessLibraries),
      ...unlessZero(SKILL, skill * book.rules.singingPerRank, unlessLibraries),
      ...bonusOrMalus(modifier),
    ];
    return extend(comparisonRoll(book, modifiers, against, "stand"), { assumptions });
  },
  axes: ({ against }) => around("against", against),
});
