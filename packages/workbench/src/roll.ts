import { formatNumber, text, within } from "@kostka/base";
import { type Step, scriptedFaces, seededFaces, type Throw, trace } from "@kostka/dice";
import { formatValue, type Plan, prepare, type Unit } from "@kostka/rules";
import { explanationOf, labelOf, valuesOf } from "./answer.ts";
import { readOption, requestOf, type Setting, settingOf } from "./options.ts";
import type { Language, Request, Roll, RollOptions } from "./types.ts";

const ROLES = { rerolled: text("rerolled", "přehozeno"), dropped: text("dropped", "odloženo") };

function tellThrow({ face, role }: Throw, index: number, language: Language): string {
  if (role === "extra") return ` → ${face}`;
  return `${index === 0 ? "" : ", "}${face}${role === "counted" ? "" : ` (${ROLES[role][language]})`}`;
}

function tell(step: Step, language: Language): string {
  if (step.kind !== "dice") return `${step.name} = ${step.value}`;
  const faces = step.throws.map((it, index) => tellThrow(it, index, language)).join("");
  return `${step.notation}: ${step.throws.length === 1 ? faces : `[${faces}] = ${step.value}`}`;
}

/** A value, or "1 with a chance of 2 in 6" for a row of the table that calls for another die. */
function inRealUnits(plan: Plan, unit: Unit, bonus: number, setting: Setting): string {
  const { language } = setting;
  const { label, shownUnit, distribution } = valuesOf(plan, unit, [[bonus, 1]], setting);
  const [value, chance] = distribution[distribution.length - 1];
  const sixths = Math.round(6 * chance);
  const condition =
    sixths < 6 ? text(`, if a k6 shows ${sixths} or less`, `, padne-li na k6 nejvýše ${sixths}`) : text("", "");
  return `${label}: ${formatValue(value, shownUnit as Unit, language)}${condition[language]}`;
}

function outcomeOf(plan: Plan, results: Roll["results"], setting: Setting): string[] {
  const { language } = setting;
  const happened = results.filter(({ value }) => value === true).map(({ label }) => label);
  const answers = results.filter(({ value }) => typeof value === "boolean");
  const numbers = results.flatMap(({ label, value }) => (typeof value === "number" ? [{ label, value }] : []));
  // A user's own outputs need not exclude each other, so there each "no" is news.
  const denied = plan.isUsersScript || happened.length === 0 ? answers.filter(({ value }) => !value) : [];
  return [
    ...(plan.unit ? [inRealUnits(plan, plan.unit, numbers[0].value, setting)] : []),
    ...happened,
    ...denied.map(({ label }) => `${label}: ${text("no", "ne")[language]}`),
    ...numbers.map(({ label, value }) => `${label}: ${formatNumber(value, language)}`),
  ];
}

/** Rolls once, and tells it die by die. */
export function roll(request: Request, options: RollOptions = {}): Roll {
  const setting = settingOf(options);
  const { rules, language } = setting;
  const seed = readOption("seed", options.seed) ?? 1;
  const { plan, program } = prepare(requestOf(request), rules);
  const given = options.faces;
  const { outputs, faces, steps } = within({ notation: plan.script }, () =>
    trace(program, given ? scriptedFaces(given) : seededFaces(seed)),
  );
  const results = program.outputs
    .flatMap(({ name, yesNo }, index) => {
      const value = outputs[index];
      if (value === undefined) return [];
      return { name: name ?? (yesNo ? "success" : "result"), value: yesNo ? value === 1 : value };
    })
    .filter(({ name, value }) => value !== -1 || !plan.conditional?.includes(name))
    .map((result) => ({ ...result, label: labelOf(plan, result.name, language) }));
  const numbers = results.filter(({ value }) => typeof value === "number");
  const explanation = explanationOf(plan, program, language);
  const spare = given?.slice(faces.length).join(", ");
  const leftOver = text(`These faces were not needed: ${spare}.`, `Tato čísla nebyla potřeba: ${spare}.`);
  return {
    total: Number((numbers.find(({ name }) => name === "result") ?? numbers[0] ?? results[0]).value),
    faces,
    results,
    outcome: outcomeOf(plan, results, setting),
    story: steps.map((step) => tell(step, language)),
    telling:
      plan.narrate?.(steps).map((line) => line[language]) ??
      steps.filter(({ kind }) => plan.isUsersScript || kind === "dice").map((step) => tell(step, language)),
    ...(!given && { seed }),
    ...explanation,
    warnings: [...explanation.warnings, ...(spare ? [leftOver[language]] : [])],
  };
}
