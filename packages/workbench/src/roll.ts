import { labelOf } from "@kostka/analysis/outcomes";
import { formatNumber, refuse, text } from "@kostka/base";
import { type Program, scriptedFaces, seededFaces, type Trace, tracerFor } from "@kostka/dice";
import { formatValue, type Measure, type Plan, type Prepared, prepare, type Unit } from "@kostka/rules";
import { explanationOf, placed, valuesOf } from "./answer.ts";
import { readOption, requestOf, settingOf } from "./options.ts";
import { tellStep } from "./steps.ts";
import type { Language, Request, Roll, RollOptions } from "./types.ts";

/** Rolling again for a `given` ends after about a second. */
const MOST_STEPS = 1_000_000;

const counts = ({ outputs }: Trace): boolean => outputs.some((value) => value !== undefined);

function withFaces(program: Program, faces: readonly number[]): Trace {
  const rolled = tracerFor(program)(scriptedFaces(faces));
  if (counts(rolled)) return rolled;
  throw refuse(
    "given-not-met",
    'With these faces the condition after "given" does not hold, so the roll does not count.',
    "S těmito čísly podmínka za „given“ neplatí, takže se hod nepočítá.",
    "faces",
  );
}

/** The first roll that meets the script's conditions. */
function withSeed(program: Program, seed: number): Trace {
  const [traceOnce, source] = [tracerFor(program), seededFaces(seed)];
  for (let [rolls, steps] = [1, 0]; ; rolls++) {
    const rolled = traceOnce(source);
    if (counts(rolled)) return rolled;
    steps += 10 + rolled.steps.length + rolled.faces.length;
    if (steps < MOST_STEPS) continue;
    throw refuse(
      "never-given",
      `The condition after "given" held in none of ${formatNumber(rolls, "en")} rolls. It is impossible, or too rare to roll.`,
      `Podmínka za „given“ neplatila v žádném hodu (celkem ${formatNumber(rolls, "cs")}). Je nemožná, nebo příliš vzácná.`,
    );
  }
}

function traced(prepared: Prepared, faces: readonly number[] | undefined, seed: number): Trace {
  try {
    return faces ? withFaces(prepared.program, faces) : withSeed(prepared.program, seed);
  } catch (error) {
    throw placed(error, prepared);
  }
}

/** A value, or "1 with a chance of 2 in 6" for a row of the table that calls for another die. */
function inRealUnits(measure: Measure, bonus: number, language: Language): string {
  const { label, shownUnit, distribution } = valuesOf(measure, [[bonus, 1]], language);
  const [value, chance] = distribution[distribution.length - 1];
  const sixths = Math.round(6 * chance);
  const condition =
    sixths < 6 ? text(`, if a k6 shows ${sixths} or less`, `, padne-li na k6 nejvýše ${sixths}`) : text("", "");
  return `${label}: ${formatValue(value, shownUnit as Unit, language)}${condition[language]}`;
}

function outcomeOf(plan: Plan, results: Roll["results"], language: Language): string[] {
  const happened = results.filter(({ value }) => value === true).map(({ label }) => label);
  const answers = results.filter(({ value }) => typeof value === "boolean");
  const numbers = results.flatMap(({ label, value }) => (typeof value === "number" ? [{ label, value }] : []));
  // A user's own outputs need not exclude each other, so there each "no" is news.
  const denied = plan.script !== undefined || happened.length === 0 ? answers.filter(({ value }) => !value) : [];
  return [
    ...(plan.measure ? [inRealUnits(plan.measure, numbers[0].value, language)] : []),
    ...happened,
    ...denied.map(({ label }) => `${label}: ${text("no", "ne")[language]}`),
    ...numbers.map(({ label, value }) => `${label}: ${formatNumber(value, language)}`),
  ];
}

/** Rolls once, and tells it die by die. */
export function roll(request: Request, options: RollOptions = {}): Roll {
  const { rules, language } = settingOf(options);
  const seed = readOption("seed", options.seed) ?? 1;
  const prepared = prepare(requestOf(request), rules);
  const { plan, program } = prepared;
  const given = options.faces;
  const { outputs, faces, steps } = traced(prepared, given, seed);
  const results = program.outputs
    .flatMap(({ name, yesNo }, index) => {
      const value = outputs[index];
      if (value === undefined) return [];
      return { name: name ?? (yesNo ? "success" : "result"), value: yesNo ? value === 1 : value };
    })
    .map((result) => ({ ...result, label: labelOf(plan, result.name)[language] }));
  const numbers = results.filter(({ value }) => typeof value === "number");
  const explanation = explanationOf(plan, program, language);
  const spare = given?.slice(faces.length).join(", ");
  const leftOver = text(`These faces were not needed: ${spare}.`, `Tato čísla nebyla potřeba: ${spare}.`);
  return {
    total: Number((numbers.find(({ name }) => name === "result") ?? numbers[0] ?? results[0]).value),
    faces,
    results,
    outcome: outcomeOf(plan, results, language),
    story: steps.map((step) => tellStep(step, language)),
    telling:
      plan.narrate?.(steps).map((line) => line[language]) ??
      steps.filter(({ kind }) => plan.script !== undefined || kind === "dice").map((step) => tellStep(step, language)),
    ...(!given && { seed }),
    ...explanation,
    warnings: [...explanation.warnings, ...(spare ? [leftOver[language]] : [])],
  };
}
