import { text } from "@kostka/base";
import { type Modifier, totalOf } from "../../system/modifiers.ts";
import { type ArgumentsOf, extra, number } from "../../system/parameter.ts";
import { extend, type Plan } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { leadLine, MARGIN, withSplit } from "../../system/split.ts";
import { plus } from "../../system/sums.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { comparisonRoll } from "../rolls.ts";
import type { DrdplusBook } from "../settings.ts";
import ATTACK from "./attack.kostka.ts";

/** Words for each of a character's combat numbers. */
export const COMBAT_LABELS = {
  fightNumber: text("Fight number (BČ)", "Bojové číslo (BČ)"),
  attackNumber: text("Attack number (ÚČ)", "Útočné číslo (ÚČ)"),
  baseOfWounds: text("Base of wounds (ZZ)", "Základ zranění (ZZ)"),
  dodge: text("Defence number, dodging", "Obranné číslo, úhyb"),
  parry: text("Defence number, weapon", "Obranné číslo, zbraň"),
  block: text("Defence number, shield", "Obranné číslo, štít"),
  armour: text("Armour's protection", "Ochrana zbroje"),
  helm: text("Helm's protection", "Ochrana přilby"),
} as const;

export const fight = question({
  id: "drdplus fight",
  title: text("Fight roll", "Hod na boj"),
  summary: text("Who acts first in a round.", "Kdo v kole jedná první."),
  parameters: {
    fight: number(COMBAT_LABELS.fightNumber),
    against: number(text("Opponent's fight number", "Bojové číslo protivníka")),
    modifier: BONUS_OR_MALUS,
  },
  example: { fight: 5, against: 3 },
  plan(values, book: DrdplusBook) {
    const modifiers = [{ label: COMBAT_LABELS.fightNumber, value: values.fight }, ...bonusOrMalus(values.modifier)];
    return extend(
      comparisonRoll(book, modifiers, values.against, book.rules.fightTies === "reroll" ? "reroll" : "win"),
      {
        labels: { win: text("Acts first", "Jedná dřív"), lose: text("Acts second", "Jedná později") },
        assumptions: book.assuming("fightTies"),
      },
    );
  },
  axes: ({ against }) => around("against", against),
});

const PROTECTION = { min: 0, max: 100 };

/** Whoever is attacked. */
export const TARGET = {
  defense: number(text("Defence number (OČ)", "Obranné číslo (OČ)")),
  armour: extra(COMBAT_LABELS.armour, PROTECTION),
  helm: extra(COMBAT_LABELS.helm, PROTECTION),
};

/** `modifiers` add up to the attack number, and `base` is the base of wounds. */
export function planAttack(
  modifiers: readonly Modifier[],
  base: number,
  { defense, armour, helm }: ArgumentsOf<typeof TARGET>,
  book: DrdplusBook,
): Plan {
  const total = totalOf(modifiers);
  const [own, theirs] = [total, defense].map((bonus) => book.show(plus(book.die, bonus)));
  const labels = {
    wounds: text("Points of wounds, a miss as 0", "Body zranění, bez zásahu 0"),
    success: text("Hit", "Zásah"),
    failure: text("Miss", "Bez zásahu"),
    wounded: text("Hit that wounds", "Zásah, který zraní"),
  };
  const thresholds = [leadLine(book.rules.attackTieHits)];
  const rule = book.plan(ATTACK, { attack: total, defense, base, armour, helm }, labels);
  return {
    ...withSplit(rule, { of: MARGIN, value: "lead", parts: ["failure", "success"], thresholds }, book),
    short: `${own} ${book.rules.attackTieHits ? ">=" : ">"} ${theirs}`,
    redundant: ["failure"],
    modifiers,
    assumptions: book.assuming("attackTieHits", "armourStops", "headHitMargin"),
  };
}

export const attack = question({
  id: "drdplus attack",
  title: text("Attack against defence", "Útok proti obraně"),
  summary: text(
    "Whether a blow lands, and the wounds that get through the armour.",
    "Zda rána zasáhne a kolik zranění projde zbrojí.",
  ),
  parameters: {
    attack: number(COMBAT_LABELS.attackNumber),
    defense: TARGET.defense,
    wounds: extra(COMBAT_LABELS.baseOfWounds, { min: -40, max: 60 }),
    armour: TARGET.armour,
    helm: TARGET.helm,
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: text("Attacker", "Útočník"), keys: ["attack", "wounds", "modifier"] },
    { title: text("Defender", "Obránce"), keys: ["defense", "armour"], rare: ["helm"] },
  ],
  example: { attack: 6, defense: 5, wounds: 6, armour: 3 },
  plan(values, book: DrdplusBook) {
    const modifiers = [{ label: COMBAT_LABELS.attackNumber, value: values.attack }, ...bonusOrMalus(values.modifier)];
    return planAttack(modifiers, values.wounds, values, book);
  },
  axes: (values) => around("defense", values.defense, "attack", values.attack),
});
