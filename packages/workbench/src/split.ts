import { labelOf } from "@kostka/analysis/outcomes";
import { attempt, type Text } from "@kostka/base";
import { prepare } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { requestOf, settingOf } from "./options.ts";
import type { Answer, Options, Pairs, Request } from "./types.ts";

/** The number that decides an answer, with the chance of each of its values shared out among the outcomes. */
export interface SplitNumber {
  /** The numeric result that it is, if it is one. */
  readonly name?: string;
  /** The results that it leaves with nothing to add. */
  readonly replaces: readonly string[];
  readonly label: string;
  /** In rising order. Those that count add up to the answer's leading chance. */
  readonly parts: readonly { readonly label: string; readonly counts: boolean; readonly distribution: Pairs }[];
  readonly thresholds: readonly { readonly from: number; readonly label: string }[];
}

/** A chart is a bonus, so it gets a fraction of a second's work. */
const OPERATIONS = 2e8;

/** Undefined if no one number decides `answer`, which is that of `request`, or if it takes too long to work out. */
export function splitOf(request: Request, answer: Answer, options: Options): SplitNumber | undefined {
  const { rules, language } = settingOf(options);
  if (answer.method !== "exact" || answer.lead === undefined) return undefined;
  const { plan } = prepare(requestOf(request), rules);
  if (!plan.split) return undefined;
  const { of, parts, otherwise, thresholds, program } = plan.split;
  const solved = attempt(() => newEvaluator().allowing(OPERATIONS).exact(program()).distributions);
  if (solved.problem) return undefined;
  const shares = new Map(solved.value.get("part"));
  const inWords = (it: string | Text): string => (typeof it === "string" ? labelOf(plan, it) : it)[language];
  return {
    name: typeof of === "string" ? of : undefined,
    replaces: plan.redundant ?? [],
    label: inWords(of),
    parts: parts.map((key, index) => ({
      label: inWords((index === 0 && otherwise) || key),
      counts: index >= parts.indexOf(answer.lead ?? ""),
      distribution: (solved.value.get(`${index}`) ?? []).map(([value, it]) => [value, it * (shares.get(index) ?? 0)]),
    })),
    thresholds: thresholds.map(({ from, label }) => ({ from, label: label[language] })),
  };
}
