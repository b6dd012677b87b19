import { type Language, type Step, scriptedFaces, seededFaces, type Throw, text, trace, within } from "@kostka/dice";
import { prepare } from "@kostka/rules";
import { explanationOf, labelOf } from "./answer.ts";
import { readOption, requestOf, settingOf } from "./options.ts";
import type { Request, Roll, RollOptions } from "./types.ts";

const ROLES = { rerolled: text("rerolled", "přehozeno"), dropped: text("dropped", "odloženo") };

function tellThrow({ face, role }: Throw, index: number, language: Language): string {
  if (role === "extra") return ` → ${face}`;
  return `${index === 0 ? "" : ", "}${face}${role === "counted" ? "" : ` (${ROLES[role][language]})`}`;
}

function tell(step: Step, language: Language): string {
  if (step.kind === "assign") return `${step.name} = ${step.value}`;
  const faces = step.throws.map((it, index) => tellThrow(it, index, language)).join("");
  return `${step.notation}: ${step.throws.length === 1 ? faces : `[${faces}] = ${step.value}`}`;
}

/** Rolls once, and tells it die by die. */
export function roll(request: Request, options: RollOptions = {}): Roll {
  const { rules, language } = settingOf(options);
  const seed = readOption("seed", options.seed) ?? 1;
  const { plan, program } = prepare(requestOf(request), rules);
  const given = options.faces;
  const { outputs, faces, steps } = within({ notation: plan.script }, () =>
    trace(program, given ? scriptedFaces(given) : seededFaces(seed)),
  );
  const results = program.outputs
    .map(({ name, yesNo }, index) => ({
      name: name ?? (yesNo ? "success" : "result"),
      value: yesNo ? outputs[index] === 1 : outputs[index],
    }))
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
    story: steps.map((step) => tell(step, language)),
    ...(!given && { seed }),
    ...explanation,
    warnings: [...explanation.warnings, ...(spare ? [leftOver[language]] : [])],
  };
}
