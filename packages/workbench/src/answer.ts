import { type Outcomes, reachesIn, whenApplicable } from "@kostka/analysis/outcomes";
import { type Chance, type Text, uniqueTexts } from "@kostka/base";
import { LIMITS, momentsOf, type Pairs, type Program, print } from "@kostka/dice";
import { type Plan, type Prepared, QUANTITIES, realValuesOf, type Unit } from "@kostka/rules";
import type { Setting } from "./options.ts";
import type { Answer, Explanation, Language, Summary } from "./types.ts";

export function inLanguage(texts: readonly Text[] | undefined, language: Language): string[] {
  return uniqueTexts(texts ?? []).map((entry) => entry[language]);
}

export function labelOf({ labels }: Plan, name: string, language: Language): string {
  return Object.hasOwn(labels, name) ? labels[name][language] : name;
}

export function explanationOf(plan: Plan, program: Program, language: Language): Explanation {
  const printed = print(program);
  return {
    // Printing adds spaces, which could carry a long script past the limit.
    reading: printed.length <= LIMITS.characters ? printed : plan.script,
    short: plan.short,
    modifiers: (plan.modifiers ?? []).map(({ label, value, ignoredBecause }) => ({
      label: label[language],
      value,
      counted: !ignoredBecause,
      ...(ignoredBecause && { reason: ignoredBecause[language] }),
    })),
    notes: inLanguage(plan.notes, language),
    assumptions: inLanguage(plan.assumptions, language),
    warnings: inLanguage(plan.warnings, language),
  };
}

/** A DrD+ bonus in real units, with words for what it measures. */
export function valuesOf(
  plan: Plan,
  unit: Unit,
  bonuses: Pairs,
  { rules, language }: Setting,
): NonNullable<Answer["values"]> {
  const values = realValuesOf(rules.drdplus, unit, bonuses);
  const label = (plan.measure?.label ?? QUANTITIES[values.quantity])[language];
  return { ...values, label: label[0].toUpperCase() + label.slice(1), shownUnit: plan.measure?.unit ?? unit };
}

function tiersOf({ tiers }: Plan, outcomes: Outcomes, language: Language): Pick<Answer, "reaches" | "tiers"> {
  if (!tiers) return {};
  return {
    reaches: Object.fromEntries([...reachesIn(outcomes, tiers)].map(([key, { probability }]) => [key, probability])),
    tiers: tiers.map(({ key, atLeast }) => ({ name: key, label: atLeast[language] })),
  };
}

export function answerOf({ plan, program }: Prepared, outcomes: Outcomes, setting: Setting): Answer {
  const { language } = setting;
  const chances = [...outcomes.chances];
  const numbers = [...outcomes.distributions].flatMap(([name, pairs]): [string, Summary][] => {
    const distribution = plan.conditional?.includes(name) ? whenApplicable(pairs) : pairs;
    return distribution ? [[name, { distribution, ...momentsOf(distribution) }]] : [];
  });
  const main = numbers.at(0)?.[1];
  const namesWhere = (holds: (chance: Chance) => boolean): string[] =>
    chances.filter(([, it]) => holds(it)).map(([name]) => name);
  const { reading, short, ...remarks } = explanationOf(plan, program, language);
  return {
    reading,
    short,
    method: "exact",
    chances: Object.fromEntries(chances.map(([name, { probability }]) => [name, probability])),
    ...tiersOf(plan, outcomes, language),
    ...(chances.length > 0 && { lead: plan.lead ?? (outcomes.chances.has("success") ? "success" : chances[0][0]) }),
    impossible: namesWhere(({ possible }) => !possible),
    certain: namesWhere(({ certain }) => certain),
    ...main,
    ...(numbers.length > 1 && { outputs: Object.fromEntries(numbers.slice(1)) }),
    ...(main && plan.unit && { values: valuesOf(plan, plan.unit, main.distribution, setting) }),
    omitted: outcomes.omitted,
    results: [
      ...chances.map(([name]) => ({ name, label: labelOf(plan, name, language), kind: "chance" as const })),
      ...numbers.map(([name]) => ({ name, label: labelOf(plan, name, language), kind: "number" as const })),
    ],
    ...remarks,
  };
}
