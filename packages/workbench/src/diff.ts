import { type Compared, checkBaseline, diffRulesets, type Measured, measure, type Source } from "@kostka/analysis";
import { readNumber, unlessBlank, within } from "@kostka/base";
import { type Baseline, rulesetOf } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { settingOf } from "./options.ts";
import type { DiffOptions, Options } from "./types.ts";

export { builtInSuite, type Compared, diffReport, type Source } from "@kostka/analysis";

/** The limit may be as a user typed it. */
type GateOptions = Omit<DiffOptions, "maxShift"> & { readonly maxShift?: number | string };

function allowedShiftOf({ maxShift }: GateOptions): number | undefined {
  const read = (points: unknown): number => readNumber(points, { min: 0, max: 100, whole: false }) / 100;
  return within({ path: ["maxShift"] }, () =>
    typeof maxShift === "string" ? read(maxShift.replace(/\s*%$/, "")) : unlessBlank(read)(maxShift),
  );
}

/** What `options.rules` moves in these adventures and suites, against `options.base` or the books. */
export function compareRules(sources: readonly Source[], options: GateOptions): Compared {
  const { rules } = settingOf(options);
  const base = within({ path: ["base"] }, () => rulesetOf(options.base));
  return diffRulesets(sources, base, rules, newEvaluator(), allowedShiftOf(options));
}

/** Every number that a gate watches, as a baseline holds them. */
export function baselineOf(sources: readonly Source[], options: Options = {}): Measured {
  return measure(sources, settingOf(options).rules, newEvaluator());
}

/** What has moved since the baseline was written. With no `maxShift`, any move fails. */
export function compareWithBaseline(sources: readonly Source[], baseline: Baseline, options: GateOptions): Compared {
  return checkBaseline(sources, baseline, settingOf(options).rules, newEvaluator(), allowedShiftOf(options) ?? 0);
}
