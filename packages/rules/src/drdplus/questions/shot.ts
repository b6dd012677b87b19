import { attempt, KostkaError, text } from "@kostka/base";
import { fromGm, GM_MODIFIER, unlessZero } from "../../system/modifiers.ts";
import { choice, extra, number, orRuleset } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { fromProperty, property } from "../rolls.ts";
import type { DrdplusBook, DrdplusRules } from "../settings.ts";
import { distanceBonus, isThrown, MISSILES, shotWith, sizeBonus } from "../shots.ts";
import { planAttack, TARGET } from "./combat.ts";

export const shot = question({
  id: "drdplus shot",
  title: text("Shot or throw", "Střelba a vrh"),
  summary: text(
    "Whether an arrow, a bolt or a thrown weapon hits at this distance, and the wounds that it does.",
    "Zda šíp, šipka či vržená zbraň na tuto vzdálenost zasáhne a kolik zranění způsobí.",
  ),
  parameters: {
    weapon: choice(text("Weapon", "Zbraň"), MISSILES),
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
    modifier: GM_MODIFIER,
  },
  example: { weapon: "long-bow", shooting: 2, strength: 5, distance: 15, defense: 3, armour: 3 },
  plan(values, book: DrdplusBook) {
    const { rules } = book;
    const { weapon, strength, skill = rules.usualSkill, distance = rules.shotDistance, size } = values;
    const read = attempt(() => shotWith(rules, weapon, strength, skill));
    if (read.problem) throw new KostkaError(read.problem.code, read.problem.text, { path: ["strength"] });
    const { offense, attackMalus, baseOfWounds, reload, restsOn } = read.value;
    const modifiers = [
      fromProperty(isThrown(weapon) ? "attack" : "shooting", values.shooting),
      { label: text("The weapon's offensiveness", "Útočnost zbraně"), value: offense },
      ...unlessZero(text("Missing skill and strength", "Chybějící dovednost a síla"), attackMalus),
      ...unlessZero(text("Distance", "Vzdálenost"), distanceBonus(rules, distance)),
      ...unlessZero(text("The target's Size", "Velikost cíle"), sizeBonus(rules, size)),
      ...fromGm(values.modifier),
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
        ...(values.skill === undefined ? book.assuming("usualSkill") : []),
        ...(values.distance === undefined ? book.assuming("shotDistance") : []),
      ],
    });
  },
  axes: (values) => around("defense", values.defense, "shooting", values.shooting),
});
