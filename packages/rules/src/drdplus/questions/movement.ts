import { inEach, mapRecord, refuse, text, within } from "@kostka/base";
import { build } from "@kostka/dice";
import { GROUP } from "../../system/group-titles.ts";
import { type Modifier, unlessZero } from "../../system/modifiers.ts";
import { choice, extra, number, optional, type Parameter } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { PROPERTIES } from "../names.ts";
import {
  DIFFICULTY,
  formOf,
  formParameter,
  fromProperty,
  OTHER_FORM,
  onlyIn,
  property,
  qualityRoll,
  successRoll,
} from "../rolls.ts";
import { assumingHalf, bonusOf, formatValue, half, measureOf, rowOf } from "../scale.ts";
import type { DrdplusBook, DrdplusRules } from "../settings.ts";

const GENERAL_SKILL = text("Climbing, the general skill", "Šplh a lezení, obecná dovednost");
const THIEF_SKILL = text("Climbing, the thief's skill", "Šplhání, dovednost zloděje");

export const climb = question({
  id: "drdplus climb",
  title: text("Climbing", "Šplh"),
  summary: text(
    "A success roll on Agility. The general skill and a thief's own add up.",
    "Hod na úspěch s Obratností. Obecná a zlodějská dovednost se sčítají.",
  ),
  parameters: {
    agility: property("agility"),
    difficulty: DIFFICULTY,
    skill: extra(GENERAL_SKILL),
    thiefSkill: extra(THIEF_SKILL),
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: GROUP.character, keys: ["agility", "skill", "thiefSkill"] },
    { title: GROUP.circumstances, keys: ["difficulty", "modifier"] },
  ],
  example: { agility: 3, difficulty: 14, skill: 2, thiefSkill: 3 },
  plan: ({ agility, difficulty, skill, thiefSkill, modifier }, book: DrdplusBook) =>
    successRoll(
      book,
      [
        fromProperty("agility", agility),
        ...unlessZero(GENERAL_SKILL, skill),
        ...unlessZero(THIEF_SKILL, thiefSkill),
        ...bonusOrMalus(modifier),
      ],
      difficulty,
    ),
  axes: ({ agility, difficulty }) => around("difficulty", difficulty, "agility", agility),
});

/** The shortest jump that is at least as long as the chasm is wide. The nearest row may fall short. */
function bonusToSpan(rules: DrdplusRules, width: number): number {
  let bonus = bonusOf(rules, "m", width);
  while (rowOf(rules, "m", bonus).value < width) bonus++;
  return bonus;
}

export const chasm = question({
  id: "drdplus chasm",
  title: text("Chasm", "Propast"),
  summary: text(
    "A jump that only has to be long enough. Give its difficulty or its width.",
    "Skok, který jen musí stačit. Zadejte obtížnost, nebo šířku.",
  ),
  parameters: {
    agility: property("agility"),
    difficulty: optional(DIFFICULTY),
    width: optional(number(text("Width in metres", "Šířka v metrech"), { min: 0, whole: false })),
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: GROUP.character, keys: ["agility", "modifier"] },
    { title: text("The chasm (give one)", "Propast (stačí jeden údaj)"), keys: ["difficulty", "width"] },
  ],
  clears: { difficulty: "width", width: "difficulty" },
  example: { agility: 3, difficulty: 12 },
  plan({ agility, difficulty, width, modifier }, book: DrdplusBook) {
    const { rules } = book;
    if (width !== undefined && difficulty !== undefined) {
      throw refuse(
        "difficulty-or-width",
        "Give the difficulty or the width, not both.",
        "Zadejte obtížnost, nebo šířku, ne obojí.",
        "width",
      );
    }
    const target =
      width === undefined
        ? (difficulty ?? rules.chasmDifficulty)
        : within({ path: ["width"] }, () => bonusToSpan(rules, width));
    const metres = inEach((language) => formatValue(rowOf(rules, "m", target).value, "m", language));
    return extend(successRoll(book, [fromProperty("agility", agility), ...bonusOrMalus(modifier)], target), {
      labels: { success: text("Clears it", "Přeskočí"), failure: text("Falls short", "Nepřeskočí") },
      notes: [
        text(`Difficulty ${target} is a width of ${metres.en}.`, `Obtížnost ${target} odpovídá šířce ${metres.cs}.`),
      ],
      assumptions: formOf(book, "jumpForm", "article").assumptions,
    });
  },
  axes: ({ agility, difficulty, width }, rules) =>
    width === undefined
      ? around("difficulty", difficulty ?? rules.chasmDifficulty, "agility", agility)
      : around("agility", agility),
});

const LIBRARIES_JUMP = {
  speed: extra(text("Speed", "Rychlost")),
  athletics: extra(text("Rank in athletics (jump on Speed)", "Stupeň atletiky (skok na Rychlost)"), { min: 0, max: 3 }),
  kind: choice(text("Kind (jump on Speed)", "Druh (skok na Rychlost)"), {
    long: text("long jump", "do dálky"),
    high: text("high jump", "do výšky"),
  }),
  runUp: extra(text("Run-up in metres (jump on Speed)", "Rozběh v metrech (skok na Rychlost)"), {
    min: 0,
    whole: false,
  }),
};

export const jump = question({
  id: "drdplus jump",
  title: text("Jump", "Skok"),
  summary: text(
    "How far a character jumps. It is rolled on Agility, or on half of Speed and athletics with a plain die.",
    "Jak daleko postava doskočí. Hází se na Obratnost, nebo obyčejnou kostkou na půl Rychlosti a atletiku.",
  ),
  parameters: {
    agility: onlyIn("article", "jumpForm", extra(PROPERTIES.agility)),
    ...(mapRecord(LIBRARIES_JUMP, (parameter: Parameter) =>
      onlyIn("libraries", "jumpForm", parameter),
    ) as typeof LIBRARIES_JUMP),
    form: formParameter("jumpForm"),
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: GROUP.character, keys: ["agility", "speed", "athletics"] },
    { title: text("The jump", "Skok"), keys: ["kind", "runUp", "modifier", "form"] },
  ],
  example: { agility: 3 },
  plan({ agility, speed, athletics, kind, runUp, form, modifier }, book: DrdplusBook) {
    const { rules } = book;
    const { isArticle, assumptions } = formOf(book, "jumpForm", form);
    const [unlessArticle, unlessLibraries] = isArticle ? [undefined, OTHER_FORM] : [OTHER_FORM, undefined];
    const isRunning = runUp >= rules.runUp;
    const start: Modifier = {
      label: isRunning ? text("Running jump", "Skok s rozběhem") : text("Standing jump", "Skok z místa"),
      value: rules.jumps[kind][isRunning ? "running" : "standing"],
      ignoredBecause: unlessLibraries,
    };
    const modifiers = [
      ...unlessZero(PROPERTIES.agility, agility, unlessArticle),
      ...unlessZero(text("Half of Speed", "Polovina Rychlosti"), half(rules, speed), unlessLibraries),
      ...unlessZero(text("Athletics", "Atletika"), athletics, unlessLibraries),
      ...(isArticle && runUp === 0 && kind === "long" ? [] : [start]),
      ...bonusOrMalus(modifier),
    ];
    const label =
      isArticle || kind === "long"
        ? text("Length of the jump", "Délka skoku")
        : text("Height of the jump", "Výška skoku");
    const roll = { dice: isArticle ? book.die : build.value("drdplus.jumpDie"), modifiers };
    return extend(qualityRoll(book, roll, text("Distance bonus", "Bonus vzdálenosti"), measureOf(rules, "m", label)), {
      assumptions: [...assumptions, ...(isArticle ? [] : assumingHalf(book, speed))],
    });
  },
});
