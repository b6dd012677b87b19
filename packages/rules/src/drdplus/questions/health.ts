import { text } from "@kostka/base";
import { GROUP } from "../../system/group-titles.ts";
import { totalOf, unlessZero } from "../../system/modifiers.ts";
import { number, numbers } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { plus } from "../../system/sums.ts";
import { limitOf } from "../character/derived.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { fromProperty, property, qualityRoll } from "../rolls.ts";
import { measureOf } from "../scale.ts";
import type { DrdplusBook } from "../settings.ts";
import { isSerious, woundThresholds } from "../wounds.ts";
import WOUNDS from "./wounds.kostka.ts";

export const treatment = question({
  id: "drdplus treatment",
  title: text("Treating wounds", "Ošetření zranění"),
  summary: text(
    "How many points of wounds a healer treats. Six more points of Knack double it.",
    "Kolik bodů zranění léčitel ošetří. Se Zručností o 6 vyšší ošetří dvakrát tolik.",
  ),
  parameters: { knack: property("knack"), modifier: BONUS_OR_MALUS },
  example: { knack: 2 },
  plan({ knack, modifier }, book: DrdplusBook) {
    const modifiers = [
      fromProperty("knack", knack),
      ...unlessZero(text("Treatment", "Ošetření"), book.rules.treatmentOffset),
      ...bonusOrMalus(modifier),
    ];
    const measure = measureOf(book.rules, "wounds", text("Wounds treated", "Ošetřená zranění"));
    return extend(qualityRoll(book, { modifiers }, text("Wounds bonus", "Bonus zranění"), measure), {
      assumptions: book.assuming("treatmentOffset"),
    });
  },
});

/** How many of these wounds leave the total where a malus threatens. */
function willRolls(wounds: readonly number[], from: ReturnType<typeof woundThresholds>): number {
  let total = 0;
  return wounds.filter((points) => {
    total += points;
    return points > 0 && total >= from.malus && total < from.unconscious;
  }).length;
}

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
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: GROUP.character, keys: ["toughness", "will", "modifier"] },
    { title: text("Wounds", "Zranění"), keys: ["wound"] },
  ],
  example: { toughness: 3, will: 2, wound: [7, 7, 7] },
  plan({ toughness, will, wound, modifier }, book: DrdplusBook) {
    const { rules } = book;
    const limit = limitOf(rules, toughness);
    const from = woundThresholds(rules, limit);
    const modifiers = [fromProperty("will", will), ...bonusOrMalus(modifier)];
    const total = wound.reduce((sum, points) => sum + points, 0);
    const rows = Math.min(rules.woundRows.dead, Math.floor(total / limit));
    const serious = wound.filter((points) => isSerious(points, limit)).length;
    const labels = {
      malus: text("Malus", "Postih"),
      hindered:
        total < from.unconscious
          ? text("Has a malus", "Má postih")
          : text("Had a malus before passing out", "Postih před ztrátou vědomí"),
      unconscious: text("Unconscious or dead", "Bezvědomí nebo smrt"),
      dead: text("Dead", "Smrt"),
    };
    return {
      ...book.plan(WOUNDS, { wounds: wound, limit, will: totalOf(modifiers) }, labels),
      short: book.show(plus(book.die, totalOf(modifiers))),
      lead: total < from.unconscious ? "hindered" : total < from.dead ? "unconscious" : "dead",
      modifiers,
      notes: [
        text(
          `Limit: ${limit}. Filled rows: ${rows}. Serious wounds: ${serious}.`,
          `Mez: ${limit}. Zaplněné řádky: ${rows}. Těžká zranění: ${serious}.`,
        ),
      ],
      assumptions: willRolls(wound, from) > 1 ? book.assuming("malusLowers") : [],
    };
  },
  axes: ({ will }) => around("will", will),
});
