import { text } from "@kostka/base";
import { eitherOr } from "../../script.ts";
import { extend, LABELS, plainCheck, planCheck } from "../../system/check.ts";
import { fromGm, GM_MODIFIER, totalOf } from "../../system/modifiers.ts";
import { count, extra, number, orRuleset } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { ADVANTAGE, advantageModifiers, DISADVANTAGE } from "../general-rules.ts";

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
    difficulty: orRuleset(
      number(text("Difficulty, if not the usual one", "Obtížnost, není-li obvyklá")),
      ({ hlidka }) => hlidka.firstAidDifficulty,
    ),
    minutes: extra(text("Minutes since passing out", "Minuty od ztráty vědomí"), { min: 0, whole: false }),
    advantage: count(ADVANTAGE),
    disadvantage: count(DISADVANTAGE),
    modifier: GM_MODIFIER,
  },
  example: { bonus: 3, minutes: 2 },
  plan({ bonus, difficulty, minutes, advantage, disadvantage, modifier }, rules) {
    const { firstAidMinutes, firstAidDifficulty } = rules.hlidka;
    if (minutes > firstAidMinutes) {
      const inTime = `${Math.ceil(minutes)} <= ${firstAidMinutes}`;
      const tooLate = text(
        `After ${firstAidMinutes} min it is too late for any roll.`,
        `Po ${firstAidMinutes} min už žádný hod nepomůže.`,
      );
      return { script: eitherOr(inTime), short: inTime, labels: LABELS, notes: [tooLate] };
    }
    const modifiers = [
      { label: BONUS, value: bonus },
      ...advantageModifiers(rules.hlidka, advantage, disadvantage),
      ...fromGm(modifier),
    ];
    return extend(planCheck(plainCheck(rules, "hlidka", totalOf(modifiers), difficulty ?? firstAidDifficulty), rules), {
      modifiers,
    });
  },
  explore: ({ bonus, difficulty }, { hlidka }) =>
    around("difficulty", difficulty ?? hlidka.firstAidDifficulty, "bonus", bonus),
});
