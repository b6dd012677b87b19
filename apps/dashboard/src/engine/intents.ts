// Runs in the worker: holding an adventure to its intents.
import { formatCount, type Language, text } from "@kostka/base";
import type { Adventure } from "@kostka/workbench/adventure";
import { chanceCell, holdToIntents, type Verdict } from "@kostka/workbench/diff";
import { EVENING } from "@kostka/workbench/play";
import type { Context } from "./answers.ts";
import { reportingShare, WORKERS } from "./pace.ts";

export interface VerdictView {
  readonly line: string;
  /** Missing while more trials are to come. */
  readonly holds?: boolean;
  readonly isClose: boolean;
  readonly chance: string;
  readonly method: string;
}

export interface VerdictsView {
  readonly rows: readonly VerdictView[];
  /** While it runs: the share done of the trials that are known to be needed. */
  readonly progress?: number;
  readonly warnings: readonly string[];
}

/** It is wider than that of the evening's own figures, which stand just above. */
const INTERVAL = text("99.9\u00a0% interval", "spolehlivost 99,9\u00a0%");

function rowOf(verdict: Verdict, isFinal: boolean, language: Language): VerdictView {
  const { intent, holds, isClose, sample } = verdict;
  return {
    line: intent,
    holds: isFinal || !isClose ? holds : undefined,
    isClose,
    chance: chanceCell(verdict, language).words,
    method: sample
      ? `${formatCount(sample.trials, EVENING, language)}, ${INTERVAL[language]}`
      : text("exact", "přesně")[language],
  };
}

export async function intents(
  context: Context,
  adventure: Adventure,
  seed: string,
  report: (view: VerdictsView) => void,
): Promise<VerdictsView> {
  const { language } = context;
  // Until the first verdicts, those of the lines before the edit stay on the page.
  let reportShare: ReturnType<typeof reportingShare> | undefined;
  const checked = await holdToIntents([{ name: adventure.title, content: adventure }], {
    ...{ ...context, seed, workers: WORKERS },
    onStep(verdicts) {
      const rows = verdicts.map((verdict) => rowOf(verdict, false, language));
      reportShare = reportingShare((progress) => report({ rows, progress, warnings: [] }));
    },
    onProgress: (progress) => reportShare?.(progress),
  });
  return {
    rows: checked.intents.map((verdict) => rowOf(verdict, true, language)),
    warnings: checked.warnings.map((warning) => warning[language]),
  };
}
