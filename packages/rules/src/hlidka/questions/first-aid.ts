import { text } from "@kostka/base";
import { asRolled, CHECK_LABELS, plainCheck } from "../../system/check.ts";
import { GROUP } from "../../system/group-titles.ts";
import { ADVANTAGE, DISADVANTAGE, fromGm, GM_MODIFIER } from "../../system/modifiers.ts";
import { count, extra, number, orRuleset } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { planHlidkaCheck } from "../check.ts";
import { advantageModifiers } from "../general-rules.ts";
import type { HlidkaBook, HlidkaRules } from "../settings.ts";
import TOO_LATE from "./too-late.kostka.ts";

const BONUS = text("OBR + První pomoc", "OBR + První pomoc");

export const firstAid = question({
  id: "hlidka first-aid",
  title: text("First aid", "První pomoc"),
  summary: text(
    "Saving someone who has passed out for lack of air. Help must come in time, and the check must succeed.",
    "Záchrana postavy, která omdlela bez vzduchu. Pomoc musí přijít včas a ověření se musí povést.",
  ),
  parameters: {
    bonus: number(BONUS),
    difficulty: orRuleset(number(text("Difficulty", "Obtížnost")), (rules: HlidkaRules) => rules.firstAidDifficulty),
    minutes: extra(text("Minutes since passing out", "Minuty od ztráty vědomí"), { min: 0, whole: false }),
    advantage: count(ADVANTAGE),
    disadvantage: count(DISADVANTAGE),
    modifier: GM_MODIFIER,
  },
  groups: [
    { title: text("The rescue", "Záchrana"), keys: ["bonus", "minutes"] },
    { title: GROUP.circumstances, keys: ["advantage", "disadvantage", "modifier"], rare: ["difficulty"] },
  ],
  example: { bonus: 3, minutes: 2 },
  plan({ bonus, difficulty, minutes, advantage, disadvantage, modifier }, book: HlidkaBook) {
    const { rules } = book;
    const { firstAidMinutes, firstAidDifficulty } = rules;
    if (minutes > firstAidMinutes) {
      const tooLate = text(
        `After ${firstAidMinutes} min it is too late for any roll.`,
        `Po ${firstAidMinutes} min už žádný hod nepomůže.`,
      );
      return {
        ...book.plan(TOO_LATE, { minutes: Math.ceil(minutes) }, CHECK_LABELS),
        short: `${Math.ceil(minutes)} <= ${firstAidMinutes}`,
        redundant: ["failure"],
        notes: [tooLate],
      };
    }
    const modifiers = [
      { label: BONUS, value: bonus },
      ...advantageModifiers(advantage, disadvantage, rules).map((it) => asRolled(it, book)),
      ...fromGm(modifier),
    ];
    return planHlidkaCheck(plainCheck(book, modifiers, difficulty ?? firstAidDifficulty), book);
  },
  axes: ({ bonus, difficulty }, rules) => around("difficulty", difficulty ?? rules.firstAidDifficulty, "bonus", bonus),
});
