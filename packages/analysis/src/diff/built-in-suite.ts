import { type Given, QUESTIONS, type SuiteCase } from "@kostka/rules";
import type { Source } from "./measure.ts";

/** Named like the command that asks it, so that the name needs no translation. */
function caseOf(question: string, parameters: Given): SuiteCase {
  const flags = Object.entries(parameters).map(([key, value]) => (value === true ? `--${key}` : `--${key} ${value}`));
  return { name: [question, ...flags].join(" "), question, parameters };
}

/**
 * Checks across the live range of both games, and each question's example. Users' baselines hold these names, so a
 * case here must never change or go.
 */
export function builtInSuite(): Source {
  const checks = [4, 7, 10, 13, 16].flatMap((difficulty) => [
    caseOf("hlidka check", { attribute: 4, difficulty }),
    caseOf("hlidka check", { attribute: 4, difficulty, advantage: true }),
    caseOf("hlidka check", { attribute: 4, difficulty, disadvantage: true }),
    caseOf("drdplus success", { bonus: 2, difficulty }),
  ]);
  const falls = [3, 5, 7].map((height) => caseOf("hlidka fall", { height }));
  const examples = QUESTIONS.map(({ id, example }) => ({ name: id, question: id, parameters: example }));
  return { name: "kostka", content: { title: "kostka", cases: [...checks, ...falls, ...examples] } };
}
