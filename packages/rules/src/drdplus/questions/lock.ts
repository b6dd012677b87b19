import { refuse, text, within } from "@kostka/base";
import { plainCheck, planCheck } from "../../system/check.ts";
import { GROUP } from "../../system/group-titles.ts";
import { bestOnly, type Modifier, unlessZero } from "../../system/modifiers.ts";
import { extra, flag, number, optional } from "../../system/parameter.ts";
import { extend } from "../../system/plan.ts";
import { around, question } from "../../system/question.ts";
import { BONUS_OR_MALUS, bonusOrMalus } from "../modifier.ts";
import { DIFFICULTY, fromProperty, property } from "../rolls.ts";
import { hasteMalus } from "../scale.ts";
import type { DrdplusBook, DrdplusRules } from "../settings.ts";

const AIDS = {
  tools: text("Tool set", "Sada náčiní"),
  wire: text("Wire", "Drátek"),
  plan: text("Plan of the lock", "Schéma zámku"),
};
const SKILL = text("Bonus from skill", "Bonus za dovednost");
const MINUTES = { min: 1, whole: false };

function haste(rules: DrdplusRules, standard: number | undefined, actual: number | undefined): Modifier[] {
  if (standard === undefined && actual === undefined) return [];
  if (standard === undefined || actual === undefined) {
    throw refuse(
      "haste-needs-both",
      "Haste needs both the usual time and the time taken.",
      "Pro spěch zadejte obvyklý i skutečný čas.",
      "minutes",
    );
  }
  return [
    {
      label: text("Haste", "Spěch"),
      value: within({ path: ["minutes"] }, () => hasteMalus(rules, "minute", standard, actual)),
    },
  ];
}

export const lock = question({
  id: "drdplus lock",
  title: text("Picking a lock", "Odemykání zámku"),
  summary: text(
    "Knack and aids against the lock: 5 if it is falling apart, 25 or more if it is very good.",
    "Zručnost a pomůcky proti zámku: rozpadající se má 5, výborný 25 a víc.",
  ),
  parameters: {
    knack: property("knack"),
    difficulty: DIFFICULTY,
    tools: flag(AIDS.tools),
    wire: flag(AIDS.wire),
    plan: flag(AIDS.plan),
    skill: extra(SKILL),
    standardMinutes: optional(number(text("Minutes that it usually takes", "Obvyklý čas v minutách"), MINUTES)),
    minutes: optional(number(text("Minutes taken", "Skutečný čas v minutách"), MINUTES)),
    modifier: BONUS_OR_MALUS,
  },
  groups: [
    { title: GROUP.character, keys: ["knack", "skill", "tools", "wire", "plan"] },
    {
      title: text("The lock and haste", "Zámek a spěch"),
      keys: ["difficulty", "modifier"],
      rare: ["standardMinutes", "minutes"],
    },
  ],
  example: { knack: 3, difficulty: 20, tools: true, wire: true, plan: true },
  plan(values, book: DrdplusBook) {
    const aid = (key: keyof typeof AIDS): Modifier[] =>
      values[key] ? [{ label: AIDS[key], value: book.rules.lockAids[key] }] : [];
    const modifiers = [
      fromProperty("knack", values.knack),
      ...bestOnly(
        [...aid("tools"), ...aid("wire")],
        text("a tool set and a wire do not add up", "náčiní a drátek se nesčítají"),
      ),
      ...aid("plan"),
      ...unlessZero(SKILL, values.skill),
      ...haste(book.rules, values.standardMinutes, values.minutes),
      ...bonusOrMalus(values.modifier),
    ];
    const plan = planCheck(plainCheck(book, modifiers, values.difficulty), book.rules.lockTies === "reach", book);
    return extend(plan, { assumptions: book.assuming("lockTies") });
  },
  axes: ({ knack, difficulty }) => around("difficulty", difficulty, "knack", knack),
});
