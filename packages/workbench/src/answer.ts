import { labelOf, type Outcomes, reachesIn } from "@kostka/analysis/outcomes";
import { type Chance, KostkaError, locate, refuse, type Text, uniqueTexts } from "@kostka/base";
import { LIMITS, momentsOf, type Pairs, type Program, print } from "@kostka/dice";
import type { Measure, Plan, Prepared } from "@kostka/rules";
import type { Setting } from "./options.ts";
import { conditionNotes, neverHeld, samplingWarnings } from "./remarks.ts";
import type { Answer, Explanation, Language, Summary } from "./types.ts";

/** The texts in one language, each once. */
export function inLanguage(texts: readonly Text[] | undefined, language: Language): string[] {
  return uniqueTexts(texts ?? []).map((entry) => entry[language]);
}

export function explanationOf(plan: Plan, program: Program, language: Language): Explanation {
  const printed = print(program);
  return {
    // Printing adds spaces, which could carry a long script past the limit.
    reading: printed.length <= LIMITS.characters ? printed : (plan.script ?? printed),
    short: plan.short,
    modifiers: (plan.modifiers ?? []).map(({ label, value, ignoredBecause, roll }) => ({
      label: label[language],
      value,
      counted: !ignoredBecause,
      ...(ignoredBecause && { reason: ignoredBecause[language] }),
      ...(roll && { roll }),
    })),
    notes: inLanguage(plan.notes, language),
    assumptions: inLanguage(plan.assumptions, language),
    warnings: inLanguage(plan.warnings, language),
  };
}

/** Points an error from running a program into the user's script. An offset into a rule file would tell them nothing. */
export function placed(error: unknown, { plan }: Prepared): unknown {
  const isInRuleFile = error instanceof KostkaError && (error.place.offset ?? 0) > LIMITS.characters;
  if (plan.script !== undefined && !isInRuleFile) return locate(error, { notation: plan.script });
  return error instanceof KostkaError && error.place.file === undefined
    ? new KostkaError(error.code, error.text, { ...error.place, offset: undefined })
    : error;
}

/** A rolled bonus in real units, with words for what it measures. */
export function valuesOf(measure: Measure, bonuses: Pairs, language: Language): NonNullable<Answer["values"]> {
  const label = measure.label[language];
  return {
    ...measure.realValuesOf(bonuses),
    label: label[0].toUpperCase() + label.slice(1),
    shownUnit: measure.shownUnit,
  };
}

function methodOf({ sample, chances }: Outcomes): Pick<Answer, "trials" | "seed" | "intervals"> {
  if (!sample) return {};
  const intervals = [...chances].flatMap(([name, { interval }]) => (interval ? [[name, interval]] : []));
  return { trials: sample.trials, seed: sample.seed, intervals: Object.fromEntries(intervals) };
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
  const numbers = [...outcomes.distributions].map(([name, distribution]): [string, Summary] => [
    name,
    { distribution, ...momentsOf(distribution) },
  ]);
  // A rule's own outputs come and go as a matter of course, such as the wounds of a winner who cannot win.
  const absences = plan.script === undefined ? [] : outcomes.absent.map((name) => neverHeld(name, outcomes));
  if (chances.length + numbers.length === 0) throw refuse("never-given", absences[0].en, absences[0].cs);
  const main = numbers.at(0)?.[1];
  const namesWhere = (holds: (chance: Chance) => boolean): string[] =>
    chances.filter(([, it]) => holds(it)).map(([name]) => name);
  const { reading, short, ...remarks } = explanationOf(plan, program, language);
  return {
    reading,
    short,
    method: outcomes.sample ? "simulated" : "exact",
    chances: Object.fromEntries(chances.map(([name, { probability }]) => [name, probability])),
    ...tiersOf(plan, outcomes, language),
    ...(chances.length > 0 && { lead: plan.lead ?? (outcomes.chances.has("success") ? "success" : chances[0][0]) }),
    impossible: namesWhere(({ possible }) => !possible),
    certain: namesWhere(({ certain }) => certain),
    ...main,
    ...(numbers.length > 1 && { outputs: Object.fromEntries(numbers.slice(1)) }),
    ...(main && plan.measure && { values: valuesOf(plan.measure, main.distribution, language) }),
    ...(outcomes.given && { given: outcomes.given.probability }),
    omitted: outcomes.omitted,
    results: [
      ...chances.map(([name]) => ({ name, label: labelOf(plan, name)[language], kind: "chance" as const })),
      ...numbers.map(([name]) => ({ name, label: labelOf(plan, name)[language], kind: "number" as const })),
    ],
    ...remarks,
    notes: [...remarks.notes, ...inLanguage(conditionNotes(outcomes), language)],
    warnings: [...remarks.warnings, ...inLanguage([...absences, ...samplingWarnings(outcomes)], language)],
    ...methodOf(outcomes),
  };
}
