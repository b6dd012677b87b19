// The game's four kinds of roll. Every activity is one of them with its own modifiers.
import { attempt, type Text, text } from "@kostka/base";
import type { Expression } from "@kostka/dice";
import { type Check, LABELS, plainCheck, planCheck } from "../system/check.ts";
import { type Modifier, totalOf } from "../system/modifiers.ts";
import { choice, type Given, number, optional, type Parameter } from "../system/parameter.ts";
import { extend, type Measure, type Plan } from "../system/plan.ts";
import { leadLine, MARGIN, withSplit } from "../system/split.ts";
import { plus } from "../system/sums.ts";
import COMPARISON from "./comparison.kostka.ts";
import { DERIVED, PROPERTIES } from "./names.ts";
import QUALITY from "./quality.kostka.ts";
import { type Quantity, UNIT_ALIASES, UNITS, type Unit, unitsOf } from "./scale.ts";
import { type DrdplusBook, type DrdplusRules, FORMS, type Form } from "./settings.ts";

const NAMES = { ...PROPERTIES, ...DERIVED };

export const BONUS = number(text("Bonus to the roll", "Bonus k hodu"));
export const UNIT: Parameter<Unit | undefined> = {
  ...optional(choice(text("Unit", "Jednotka"), UNITS, UNIT_ALIASES)),
  offered: ({ quantity }) => unitsOf((quantity || "distance") as Quantity),
};
export const DIFFICULTY = number(text("Difficulty", "Obtížnost"));

export function property(name: keyof typeof NAMES): Parameter<number> {
  return number(NAMES[name]);
}

export function fromProperty(name: keyof typeof NAMES, value: number): Modifier {
  return { label: NAMES[name], value };
}

type FormSetting = keyof typeof FORMS;

/** Asks for another form of a rule than the ruleset's. */
export function formParameter(setting: FormSetting): Parameter<Form | undefined> {
  return optional(choice<Form>(text("Another way to roll it", "Jiný způsob hodu"), FORMS[setting]));
}

/** Picks between the article's and the libraries' form of a rule, and says which it was. */
export function formOf(
  book: DrdplusBook,
  setting: FormSetting,
  asked: Form | undefined,
): { isArticle: boolean; assumptions: Text[] } {
  const form = asked ?? book.rules[setting];
  return { isArticle: form === "article", assumptions: book.with({ [setting]: form }).assuming(setting) };
}

/** A parameter that only one form of a rule reads. */
export function onlyIn<Value>(form: Form, setting: FormSetting, parameter: Parameter<Value>): Parameter<Value> {
  const counts = (given: Given, rules: DrdplusRules): boolean => {
    const asked = attempt(() => formParameter(setting).read(given.form));
    return asked.problem !== undefined || (asked.value ?? rules[setting]) === form;
  };
  return { ...parameter, counts };
}

export const OTHER_FORM = text("it belongs to the other form of the rule", "patří k jinému způsobu hodu");

/** A total equal to a difficulty reaches it. What one equal to an opponent's does, no source says. */
export function planDrdplusCheck(check: Check, book: DrdplusBook): Plan {
  if (!check.against.dice) return planCheck(check, true, book);
  const plan = planCheck(check, book.rules.opposedTieSucceeds, book);
  return extend(plan, { assumptions: book.assuming("opposedTieSucceeds") });
}

export function successRoll(book: DrdplusBook, modifiers: readonly Modifier[], difficulty: number): Plan {
  return planDrdplusCheck(plainCheck(book, modifiers, difficulty), book);
}

export const TIES = {
  stand: text("stands", "platí"),
  win: text("is a win", "je výhra"),
  lose: text("is a loss", "je prohra"),
  reroll: text("is rolled again", "hází se znovu"),
} as const;

const TIE_NOTES = {
  win: text("A tie is a win.", "Remíza je výhra."),
  lose: text("A tie is a loss.", "Remíza je prohra."),
  reroll: text("A tie is rolled again.", "Při remíze se hází znovu."),
};

export function comparisonRoll(
  book: DrdplusBook,
  modifiers: readonly Modifier[],
  against: number,
  ties: keyof typeof TIES,
): Plan {
  const bonus = totalOf(modifiers);
  const [own, theirs] = [bonus, against].map((it) => book.show(plus(book.die, it)));
  const bindings = {
    bonus,
    against,
    tieStands: ties === "stand",
    tieWins: ties === "win",
    tieLoses: ties === "lose",
    tieIsRolledAgain: ties === "reroll",
  };
  const labels = {
    margin: text("Margin", MARGIN.cs),
    win: text("Win", "Výhra"),
    tie: LABELS.tie,
    lose: text("Loss", "Prohra"),
  };
  const split = { of: "margin", value: "lead", parts: ["lose", "tie", "win"], thresholds: [leadLine(ties === "win")] };
  return {
    ...withSplit(book.plan(COMPARISON, bindings, labels), split, book),
    short: `${own} ${ties === "win" ? ">=" : ">"} ${theirs}`,
    redundant: ["margin"],
    notes: ties === "stand" ? [] : [TIE_NOTES[ties]],
    modifiers,
  };
}

export function qualityRoll(
  book: DrdplusBook,
  { dice = book.die, modifiers }: { dice?: Expression; modifiers: readonly Modifier[] },
  label: Text,
  measure: Measure | undefined,
): Plan {
  const total = totalOf(modifiers);
  return {
    ...book.plan(QUALITY, { roll: dice, modifiers: total }, { bonus: label }),
    short: book.show(plus(dice, total)),
    modifiers,
    measure,
  };
}
