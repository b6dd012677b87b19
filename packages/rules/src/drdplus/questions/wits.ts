import { text } from "@kostka/base";
import { assuming } from "../../registry/ruleset.ts";
import { lines, plus } from "../../script.ts";
import { extend, planCheck } from "../../system/check.ts";
import { fromGm, GM_MODIFIER, totalOf } from "../../system/modifiers.ts";
import { number } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { DIFFICULTY, extendedRoll, fromProperty, property, successRoll } from "../rolls.ts";
import { idealBonus } from "../scale.ts";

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
    modifier: GM_MODIFIER,
  },
  example: { will: 1, charisma: 6 },
  plan: ({ will, charisma, modifier }, rules) =>
    successRoll(rules, [fromProperty("will", will), ...fromGm(modifier)], rules.drdplus.resistMagicBase + charisma),
  explore: ({ will, charisma }) => around("charisma", charisma, "will", will),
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
    modifier: GM_MODIFIER,
  },
  example: { intelligence: 3, will: 2 },
  plan({ intelligence, will, modifier }, rules) {
    const modifiers = [fromProperty("intelligence", intelligence), ...fromGm(modifier)];
    const dice = rules.drdplus.roll;
    const sides = { roll: { dice, bonus: totalOf(modifiers) }, against: { dice, bonus: will } };
    return extend(planCheck({ game: "drdplus", ...sides, tieSucceeds: false }, rules), {
      modifiers,
      labels: {
        success: text("The captive talks", "Vyslýchaný promluví"),
        failure: text("The captive keeps silent", "Vyslýchaný mlčí"),
      },
    });
  },
  explore: ({ intelligence, will }) => around("will", will, "intelligence", intelligence),
});

export const knowledge = question({
  id: "drdplus knowledge",
  title: text("Knowledge", "Hod na znalosti"),
  summary: text(
    "Intelligence and a plain die, with four grades of result.",
    "Inteligence a obyčejná kostka, se čtyřmi stupni výsledku.",
  ),
  parameters: { intelligence: property("intelligence"), difficulty: DIFFICULTY, modifier: GM_MODIFIER },
  example: { intelligence: 3, difficulty: 6 },
  plan({ intelligence, difficulty, modifier }, { drdplus }) {
    const tiers = [
      { key: "noAnswer", from: difficulty - drdplus.knowledgeMargin, label: text("No answer", "Neví") },
      { key: "answer", from: difficulty, label: text("Knows the answer", "Zná odpověď"), isCumulative: true },
      {
        key: "completeSuccess",
        from: difficulty + drdplus.knowledgeMargin,
        label: text("Complete success", "Úplný úspěch"),
      },
    ];
    const none = { key: "fatalFailure", label: text("Fatal failure", "Fatální neúspěch") };
    const modifiers = [fromProperty("intelligence", intelligence), ...fromGm(modifier)];
    return extend(extendedRoll(drdplus.knowledgeDie, modifiers, tiers, none), { lead: "answer" });
  },
  explore: ({ difficulty }) => around("difficulty", difficulty),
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
    minutes: number(text("Usual minutes at Intelligence 0", "Obvyklé minuty při Inteligenci 0"), {
      min: 1,
      whole: false,
    }),
    modifier: GM_MODIFIER,
  },
  example: { intelligence: 3, minutes: 20 },
  plan({ intelligence, minutes, modifier }, rules) {
    const modifiers = [fromProperty("intelligence", intelligence), ...fromGm(modifier)];
    const usual = idealBonus(rules.drdplus, "minute", minutes) + rules.drdplus.riddleUsualRoll;
    const time = `${usual} - (${plus(rules.drdplus.roll, totalOf(modifiers))})`;
    return {
      script: lines(`output bonus = ${time}`),
      short: time,
      labels: { bonus: text("Time bonus", "Bonus času") },
      unit: "minute",
      measure: { label: text("Time to solve it", "Doba řešení") },
      modifiers,
      assumptions: assuming(rules, "drdplus", "riddleUsualRoll"),
    };
  },
});
