import { text } from "@kostka/base";
import { assuming } from "../../registry/ruleset.ts";
import { lines, plus } from "../../script.ts";
import { extend } from "../../system/check.ts";
import { fromGm, GM_MODIFIER, totalOf, unlessZero } from "../../system/modifiers.ts";
import { number, numbers } from "../../system/parameter.ts";
import { around, question } from "../../system/question.ts";
import { limitOf } from "../character/derived.ts";
import { fromProperty, property, qualityRoll } from "../rolls.ts";
import { isSerious, malusRoll, woundThresholds } from "../wounds.ts";

export const treatment = question({
  id: "drdplus treatment",
  title: text("Treating wounds", "Ošetření zranění"),
  summary: text(
    "How many points of wounds a healer treats. Six more points of Knack double it.",
    "Kolik bodů zranění léčitel ošetří. Šest bodů Zručnosti navíc to zdvojnásobí.",
  ),
  parameters: { knack: property("knack"), modifier: GM_MODIFIER },
  example: { knack: 2 },
  plan({ knack, modifier }, rules) {
    const modifiers = [
      fromProperty("knack", knack),
      ...unlessZero(text("Treatment", "Ošetření"), rules.drdplus.treatmentOffset),
      ...fromGm(modifier),
    ];
    return extend(qualityRoll(rules.drdplus.roll, modifiers, text("Wounds bonus", "Bonus zranění"), "wounds"), {
      measure: { label: text("Wounds treated", "Ošetřená zranění") },
      assumptions: assuming(rules, "drdplus", "treatmentOffset"),
    });
  },
});

export const wounds = question({
  id: "drdplus wounds",
  title: text("Wounds and fatigue", "Zranění a únava"),
  summary: text(
    "What a series of wounds does: the rows that it fills, and the malus that Will may hold off. Fatigue works alike.",
    "Co způsobí řada zranění: které řádky zaplní a jaký postih může Vůle odvrátit. Únava funguje stejně.",
  ),
  parameters: {
    toughness: number(text("Toughness, or Endurance for fatigue", "Odolnost, u únavy Výdrž"), { min: -20, max: 60 }),
    will: property("will"),
    wound: numbers(text("Points of each wound, in order", "Body jednotlivých zranění, popořadě"), 1, 50, { min: 0 }),
    modifier: GM_MODIFIER,
  },
  example: { toughness: 3, will: 2, wound: [7, 7, 7] },
  plan({ toughness, will, wound, modifier }, ruleset) {
    const rules = ruleset.drdplus;
    const limit = limitOf(rules, toughness);
    const from = woundThresholds(rules, limit);
    const modifiers = [fromProperty("will", will), ...fromGm(modifier)];
    const roll = plus(rules.roll, totalOf(modifiers)) + (rules.malusLowers === "everything" ? " + worst" : "");
    let total = 0;
    const rolls = wound.map((points) => {
      total += points;
      return (
        points > 0 && total >= from.malus && total < from.unconscious && `worst = min(worst, ${malusRoll(rules, roll)})`
      );
    });
    const rows = Math.min(rules.woundRows.dead, Math.floor(total / limit));
    const serious = wound.filter((points) => isSerious(points, limit)).length;
    return {
      script: lines(
        "worst = 0",
        ...rolls,
        "output malus = worst",
        "output hindered = worst < 0",
        `output unconscious = ${total} >= ${from.unconscious}`,
        `output dead = ${total} >= ${from.dead}`,
      ),
      short: roll,
      labels: {
        malus: text("Malus", "Postih"),
        hindered:
          total < from.unconscious
            ? text("Has a malus", "Má postih")
            : text("Had a malus before passing out", "Postih před ztrátou vědomí"),
        unconscious: text("Unconscious or dead", "Bezvědomí nebo smrt"),
        dead: text("Dead", "Smrt"),
      },
      lead: total < from.unconscious ? "hindered" : total < from.dead ? "unconscious" : "dead",
      modifiers,
      notes: [
        text(
          `Limit: ${limit}. Filled rows: ${rows}. Serious wounds: ${serious}.`,
          `Mez: ${limit}. Zaplněné řádky: ${rows}. Těžká zranění: ${serious}.`,
        ),
      ],
      assumptions: rolls.filter(Boolean).length > 1 ? assuming(ruleset, "drdplus", "malusLowers") : [],
    };
  },
  explore: ({ will }) => around("will", will),
});
