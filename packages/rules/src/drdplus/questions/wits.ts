import { text } from "@kostka/base";
import { build } from "@kostka/dice";
import { planCheck } from "../../system/check.ts";
import { totalOf } from "../../system/modifiers.ts";
import { number } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { plus } from "../../system/sums.ts";
import { planTiers } from "../../system/tiers.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { DIFFICULTY, fromProperty, property, successRoll } from "../rolls.ts";
import { idealBonus, measureOf } from "../scale.ts";
import type { DrdplusBook } from "../settings.ts";
import RIDDLE from "./riddle.kostka.ts";

export const resistMagic = question({
  id: "drdplus resist-magic",
  title: text("Resisting magic", "Odolání magii"),
  summary: text(
    "Will against a difficulty set by the caster's Charisma.",
    "Vůle proti obtížnosti dané Charismatem sesilatele.",
  ),
  parameters: {
    will: property("will"),
    charisma: number(text("Caster's Charisma", "Charisma sesilatele")),
    modifier: BONUS_OR_MALUS,
  },
  example: { will: 1, charisma: 6 },
  plan: ({ will, charisma, modifier }, book: DrdplusBook) =>
    successRoll(book, [fromProperty("will", will), ...bonusOrMalus(modifier)], book.rules.resistMagicBase + charisma),
  axes: ({ will, charisma }) => around("charisma", charisma, "will", will),
});

export const interrogation = question({
  id: "drdplus interrogation",
  title: text("Interrogation", "Výslech"),
  summary: text(
    "The questioner's Intelligence must beat the captive's Will. On a tie the captive keeps silent.",
    "Inteligence vyslýchajícího musí přehodit Vůli vyslýchaného. Při shodě vyslýchaný mlčí.",
  ),
  parameters: {
    intelligence: number(text("Questioner's Intelligence", "Inteligence vyslýchajícího")),
    will: number(text("Captive's Will", "Vůle vyslýchaného")),
    modifier: BONUS_OR_MALUS,
  },
  example: { intelligence: 3, will: 2 },
  plan({ intelligence, will, modifier }, book: DrdplusBook) {
    const modifiers = [fromProperty("intelligence", intelligence), ...bonusOrMalus(modifier)];
    const dice = book.die;
    return extend(planCheck({ dice, modifiers, against: { dice, bonus: will } }, false, book), {
      labels: {
        success: text("The captive talks", "Vyslýchaný promluví"),
        failure: text("The captive keeps silent", "Vyslýchaný mlčí"),
      },
    });
  },
  axes: ({ intelligence, will }) => around("will", will, "intelligence", intelligence),
});

export const knowledge = question({
  id: "drdplus knowledge",
  title: text("Knowledge", "Hod na znalosti"),
  summary: text(
    "Intelligence and a plain die, with four grades of result.",
    "Inteligence a obyčejná kostka, se čtyřmi stupni výsledku.",
  ),
  parameters: { intelligence: property("intelligence"), difficulty: DIFFICULTY, modifier: BONUS_OR_MALUS },
  example: { intelligence: 3, difficulty: 6 },
  plan({ intelligence, difficulty, modifier }, book: DrdplusBook) {
    const tiers = [
      { key: "noAnswer", from: difficulty - book.rules.knowledgeMargin, label: text("No answer", "Neví") },
      { key: "answer", from: difficulty, label: text("Knows the answer", "Zná odpověď"), isCumulative: true },
      {
        key: "completeSuccess",
        from: difficulty + book.rules.knowledgeMargin,
        label: text("Complete success", "Úplný úspěch"),
      },
    ];
    const none = { key: "fatalFailure", label: text("Fatal failure", "Fatální neúspěch") };
    const modifiers = [fromProperty("intelligence", intelligence), ...bonusOrMalus(modifier)];
    return extend(planTiers({ dice: build.value("drdplus.knowledgeDie"), modifiers }, tiers, none, book), {
      lead: "answer",
    });
  },
  axes: ({ difficulty }) => around("difficulty", difficulty),
});

export const riddle = question({
  id: "drdplus riddle",
  title: text("Solving a riddle", "Řešení hádanky"),
  summary: text(
    "How long a riddle takes. Six more points halve the time.",
    "Jak dlouho hádanka zabere. Šest bodů navíc zkrátí čas na polovinu.",
  ),
  parameters: {
    intelligence: property("intelligence"),
    minutes: number(text("Usual minutes at Intelligence 0", "Obvyklý čas v minutách při Inteligenci 0"), {
      min: 1,
      whole: false,
    }),
    modifier: BONUS_OR_MALUS,
  },
  example: { intelligence: 3, minutes: 20 },
  plan({ intelligence, minutes, modifier }, book: DrdplusBook) {
    const modifiers = [fromProperty("intelligence", intelligence), ...bonusOrMalus(modifier)];
    const { rules } = book;
    const [usualTime, total] = [idealBonus(rules, "minute", minutes), totalOf(modifiers)];
    return {
      ...book.plan(RIDDLE, { usualTime, intelligence: total }, { bonus: text("Time bonus", "Bonus času") }),
      short: `${usualTime + rules.riddleUsualRoll} - (${book.show(plus(book.die, total))})`,
      measure: measureOf(rules, "minute", text("Time to solve it", "Doba řešení")),
      modifiers,
      assumptions: book.assuming("riddleUsualRoll"),
    };
  },
});
