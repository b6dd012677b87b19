import { type Outcomes, whenApplicable } from "@kostka/analysis/outcomes";
import {
  type Chance,
  type Language,
  LIMITS,
  momentsOf,
  type Program,
  print,
  type Text,
  uniqueTexts,
} from "@kostka/dice";
import { type Plan, type Prepared, realValuesOf } from "@kostka/rules";
import type { Setting } from "./options.ts";
import type { Answer, Explanation, Summary } from "./types.ts";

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

export function answerOf({ plan, program }: Prepared, outcomes: Outcomes, { rules, language }: Setting): Answer {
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
    impossible: namesWhere(({ possible }) => !possible),
    certain: namesWhere(({ certain }) => certain),
    ...main,
    ...(numbers.length > 1 && { outputs: Object.fromEntries(numbers.slice(1)) }),
    ...(main && plan.unit && { values: realValuesOf(rules.drdplus, plan.unit, main.distribution) }),
    omitted: outcomes.omitted,
    results: [
      ...chances.map(([name]) => ({ name, label: labelOf(plan, name, language), kind: "chance" as const })),
      ...numbers.map(([name]) => ({ name, label: labelOf(plan, name, language), kind: "number" as const })),
    ],
    ...remarks,
  };
}
