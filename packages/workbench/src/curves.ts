import { type QuestionCurves, questionCurves } from "@kostka/analysis";
import { text } from "@kostka/base";
import { prepare } from "@kostka/rules";
import { explanationOf } from "./answer.ts";
import { newEvaluator } from "./evaluator.ts";
import { requestOf, settingOf } from "./options.ts";
import type { Explanation, Options, Request } from "./types.ts";

/** How the answer changes round the case asked. Undefined for a script, and for a question with nothing to vary. */
export function curvesOf(
  request: Request,
  options: Options,
): { curves: QuestionCurves; explanation: Explanation } | undefined {
  const { rules, language } = settingOf(options);
  const asked = requestOf(request);
  const { asQuestion, plan, program } = prepare(asked, rules);
  const curves = asQuestion && questionCurves(asQuestion, rules, newEvaluator());
  if (!curves) return undefined;
  // A typed check is charted with all its modifiers in one number.
  const { grid } = curves;
  const whole = grid && { ...grid, across: { ...grid.across, label: text("Total bonus", "Celkový bonus") } };
  return {
    curves: "notation" in asked ? { ...curves, grid: whole } : curves,
    explanation: explanationOf(plan, program, language),
  };
}
