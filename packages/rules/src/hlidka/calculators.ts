import { formatCount, formatNumber, formatSigned, inEach, type Text, text } from "@kostka/base";
import { NOUNS } from "../system/nouns.ts";
import { extra, number, numbers, withDefault } from "../system/parameter.ts";
import { calculator } from "../system/question.ts";
import { modifierOf } from "./attributes.ts";
import { retroactiveGain } from "./general-rules.ts";
import { deathLimitOf, hitPointsOf, lifeAssumptions } from "./life.ts";
import type { HlidkaBook } from "./settings.ts";

const plain = (value: number): Text => inEach((language) => formatNumber(value, language));

export const life = calculator({
  id: "hlidka life",
  title: text("Modifier, hit points and limits", "Oprava, životy a meze"),
  summary: text(
    "A base attribute as a modifier; for Odolnost, also hit points and limits. Gains count back to level 1.",
    "Převede základ atributu na opravu; u Odolnosti určí i životy a meze. Přírůstky platí zpětně od 1. úrovně.",
  ),
  parameters: {
    base: number(text("Base of the attribute", "Základ atributu"), { min: 1, max: 100 }),
    level: withDefault(number(text("Level", "Úroveň"), { min: 1, max: 100 }), 1),
    perLevel: extra(text("An ability's gain for each level", "Přírůstek ze schopnosti za úroveň")),
  },
  example: { base: 16, level: 4, perLevel: 1 },
  calculate({ base, level, perLevel }, book: HlidkaBook) {
    const { rules } = book;
    const modifier = modifierOf(rules, base);
    const values = {
      modifier,
      hitPoints: hitPointsOf(rules, base, level),
      knockOutAt: rules.knockOutAt,
      deathLimit: deathLimitOf(rules, modifier),
      gain: retroactiveGain(perLevel, level),
    };
    const gain = [text("Gain, counted back to level 1", "Přírůstek se zpětnou opravou"), plain(values.gain)] as const;
    return {
      values,
      lines: [
        [text("Modifier", "Oprava"), inEach((language) => formatSigned(modifier, language))],
        [text("Hit points", "Životy"), plain(values.hitPoints)],
        [text("Knock-out limit", "Mez vyřazení"), plain(values.knockOutAt)],
        [text("Death limit", "Hranice smrti"), plain(values.deathLimit)],
        ...(perLevel === 0 ? [] : [gain]),
      ],
      assumptions: [...(level > 1 ? book.assuming("hitPointGrowth") : []), ...lifeAssumptions(book, true)],
    };
  },
});

export const effect = calculator({
  id: "hlidka effect",
  title: text("Repeated effect", "Vícenásobný efekt"),
  summary: text(
    "The same potion, spell or prayer again lasts longer and is no stronger. The GM may allow less time.",
    "Další dávka téhož lektvaru, kouzla či prosby účinek prodlouží, ale nezesílí. PJ může uznat kratší dobu.",
  ),
  parameters: {
    bonus: number(text("Bonus of one dose", "Bonus jedné dávky")),
    rounds: numbers(text("Rounds that each dose lasts", "Trvání jednotlivých dávek v kolech"), 1, 100, { min: 1 }),
  },
  example: { bonus: 2, rounds: [10, 10] },
  calculate({ bonus, rounds: doses }, { rules }: HlidkaBook) {
    const rounds = doses.reduce((sum, dose) => sum + dose, 0);
    const seconds = rounds * rules.roundSeconds;
    return {
      values: { bonus, rounds, seconds },
      lines: [
        [text("Bonus", "Výsledný bonus"), inEach((language) => formatSigned(bonus, language))],
        [
          text("Lasts at most", "Trvá nejvýše"),
          inEach((language) => `${formatCount(rounds, NOUNS.round, language)} (${seconds} s)`),
        ],
      ],
    };
  },
});
