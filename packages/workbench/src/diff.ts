import {
  type Checked,
  type Compared,
  checkBaseline,
  checkIntents,
  diffRulesets,
  diffRulesetsFully,
  type Measured,
  measure,
  type RunOptions,
  type Source,
  type Verdict,
} from "@kostka/analysis";
import { readNumber, tidy, unlessBlank, within } from "@kostka/base";
import { type Baseline, type Ruleset, rulesetOf } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { runOf, settingOf } from "./options.ts";
import type { CheckOptions, FullDiffOptions, IntentResult } from "./types.ts";

export {
  builtInSuite,
  type Compared,
  chanceCell,
  diffReport,
  intentsReport,
  type Source,
  type Verdict,
} from "@kostka/analysis";

/** The limit may be as a user typed it. */
export type GateOptions = Omit<FullDiffOptions, "maxShift"> & { readonly maxShift?: number | string };

function allowedShiftOf({ maxShift }: GateOptions): number | undefined {
  const read = (points: unknown): number => readNumber(points, { min: 0, max: 100, whole: false }) / 100;
  return within({ path: ["maxShift"] }, () =>
    typeof maxShift === "string" ? read(maxShift.replace(/\s*%$/, "")) : unlessBlank(read)(maxShift),
  );
}

const baseOf = ({ base }: GateOptions): Ruleset => within({ path: ["base"] }, () => rulesetOf(base));

function watchedRunOf(options: GateOptions): RunOptions {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  return { ...runOf(options), signal, onProgress };
}

/** What `options.rules` moves among the exact chances of these adventures and suites, against `options.base` or the books. */
export function compareRules(sources: readonly Source[], options: GateOptions): Compared {
  return diffRulesets(sources, baseOf(options), settingOf(options).rules, newEvaluator(), allowedShiftOf(options));
}

/** The same among all their chances, the played and the simulated too. */
export async function compareRulesFully(sources: readonly Source[], options: GateOptions): Promise<Compared> {
  const { rules } = settingOf(options);
  return diffRulesetsFully(
    sources,
    baseOf(options),
    rules,
    newEvaluator(),
    allowedShiftOf(options),
    watchedRunOf(options),
  );
}

/** Every number that a gate watches, as a baseline holds them. */
export async function baselineOf(sources: readonly Source[], options: GateOptions = {}): Promise<Measured> {
  return measure(sources, settingOf(options).rules, newEvaluator(), watchedRunOf(options));
}

/** What has moved since the baseline was written. With no `maxShift`, any move fails. */
export async function compareWithBaseline(
  sources: readonly Source[],
  baseline: Baseline,
  options: GateOptions,
): Promise<Compared> {
  const { rules } = settingOf(options);
  return checkBaseline(sources, baseline, rules, newEvaluator(), allowedShiftOf(options) ?? 0, watchedRunOf(options));
}

/** Whether each source does what its `expect` says. `onStep` gets the verdicts so far, while some need more trials. */
export async function holdToIntents(
  sources: readonly Source[],
  options: CheckOptions & { readonly onStep?: (intents: readonly Verdict[]) => void },
): Promise<Checked> {
  return checkIntents(sources, settingOf(options).rules, newEvaluator(), {
    ...watchedRunOf(options),
    onStep: options.onStep,
  });
}

/** Whether a chart of the shifts would show anything. */
export function hasShifts({ maxShift, totals, played }: Compared): boolean {
  return maxShift > 0 || totals.length + played.length > 0;
}

/** Verdicts as the library and `--json` give them. */
export function intentsJson(intents: readonly Verdict[]): IntentResult[] {
  return intents.map(({ source, intent, chance, holds, sample, isClose }) => ({
    ...{ source, intent, chance: tidy(chance.probability), holds },
    ...(sample ? { method: "simulated", ...sample, tooCloseToCall: isClose } : { method: "exact" }),
  }));
}
