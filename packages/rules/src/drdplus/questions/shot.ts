import { attempt, type Choices, isBlank, KostkaError, readChoice, readWords, text, within } from "@kostka/base";
import { itemsOf, namesOf } from "../../system/items.ts";
import { unlessZero } from "../../system/modifiers.ts";
import { choice, extra, number, orRuleset, type Parameter } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { BOWS, CROSSBOWS, THROWN } from "../equipment.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { fromProperty, property } from "../rolls.ts";
import { assumingHalf } from "../scale.ts";
import { DRDPLUS_SETTINGS, type DrdplusBook, type DrdplusRules } from "../settings.ts";
import { distanceBonus, isThrown, shotWith, sizeBonus } from "../shots.ts";
import { planAttack, TARGET } from "./combat.ts";

const missilesIn = (rules: DrdplusRules): Choices => itemsOf(DRDPLUS_SETTINGS, rules, "missile");

const IN_BOOKS = choice(text("Weapon", "Zbraň"), namesOf({ ...BOWS, ...CROSSBOWS, ...THROWN }));

/** A name is looked up once the ruleset is known. */
const WEAPON: Parameter<string> = {
  ...IN_BOOKS,
  choicesIn: missilesIn,
  read: (given) => (isBlank(given) ? IN_BOOKS.read(given) : readWords(given)),
};

export const shot = question({
  id: "drdplus shot",
  title: text("Shot or throw", "Střelba a vrh"),
  summary: text(
    "Whether an arrow, a bolt or a thrown weapon hits at this distance, and the wounds that it does.",
    "Zda šíp, šipka či vržená zbraň na tuto vzdálenost zasáhne a kolik zranění způsobí.",
  ),
  parameters: {
    weapon: WEAPON,
    shooting: number(text("Shooting, or Attack for a throw", "Střelba, u vrhu Útok")),
    strength: property("strength"),
    skill: orRuleset(
      number(text("Rank in the weapon", "Stupeň dovednosti se zbraní"), { min: 0, max: 3 }),
      (rules: DrdplusRules) => rules.usualSkill,
    ),
    distance: orRuleset(
      number(text("Distance in metres", "Vzdálenost v metrech"), { min: 0, whole: false }),
      (rules: DrdplusRules) => rules.shotDistance,
    ),
    size: extra(text("The target's Size", "Velikost cíle")),
    ...TARGET,
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: text("Shooter", "Střelec"), keys: ["weapon", "shooting", "strength", "skill", "modifier"] },
    { title: text("Target", "Cíl"), keys: ["distance", "defense", "armour"], rare: ["helm", "size"] },
  ],
  example: { weapon: "long-bow", shooting: 2, strength: 5, distance: 15, defense: 3, armour: 3 },
  plan(values, book: DrdplusBook) {
    const { rules } = book;
    const weapon = within({ path: ["weapon"] }, () => readChoice(values.weapon, missilesIn(rules)));
    const { strength, skill = rules.usualSkill, distance = rules.shotDistance, size } = values;
    const read = attempt(() => shotWith(rules, weapon, strength, skill));
    if (read.problem) throw new KostkaError(read.problem.code, read.problem.text, { path: ["strength"] });
    const { offense, attackMalus, baseOfWounds, reload, restsOn } = read.value;
    const modifiers = [
      fromProperty(isThrown(rules, weapon) ? "attack" : "shooting", values.shooting),
      { label: text("The weapon's offensiveness", "Útočnost zbraně"), value: offense },
      ...unlessZero(text("Missing skill and Strength", "Chybějící dovednost a Síla"), attackMalus),
      ...unlessZero(text("Distance", "Vzdálenost"), distanceBonus(rules, distance)),
      ...unlessZero(text("The target's Size", "Velikost cíle"), sizeBonus(rules, size)),
      ...bonusOrMalus(values.modifier),
    ];
    return extend(planAttack(modifiers, baseOfWounds, values, book), {
      notes: [
        text(`The base of wounds (ZZ) is ${baseOfWounds}.`, `Základ zranění (ZZ) je ${baseOfWounds}.`),
        ...(reload > 0
          ? [text(`Rounds of loading after each shot: ${reload}.`, `Kola nabíjení po každém výstřelu: ${reload}.`)]
          : []),
      ],
      assumptions: [
        ...book.assuming(...restsOn, "shotRanges"),
        ...(size === 0 ? [] : book.assuming("sizeHelpsShots")),
        ...(rules.sizeHelpsShots ? assumingHalf(book, size) : []),
        ...(values.skill === undefined ? book.assuming("usualSkill") : []),
        ...(values.distance === undefined ? book.assuming("shotDistance") : []),
      ],
    });
  },
  axes: (values) => around("defense", values.defense, "shooting", values.shooting),
});
