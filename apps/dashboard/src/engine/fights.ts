// Runs in the worker: the measures of Balance that are simulated.
import { type Chart, fightBalanceCharts } from "@kostka/charts";
import { type WeighedFights, weighFights } from "@kostka/workbench/balance";
import type { Context } from "./answers.ts";
import { reportingShare, WORKERS } from "./pace.ts";

export interface FightsView extends Pick<WeighedFights, "warnings" | "assumptions" | "reportNotes"> {
  readonly charts: readonly Chart[];
}

export async function fights(
  context: Context,
  trials: string | undefined,
  report: (share: number) => void,
): Promise<FightsView> {
  const { findings, warnings, assumptions, reportNotes } = await weighFights({
    ...context,
    trials,
    workers: WORKERS,
    onProgress: reportingShare(report),
  });
  return { charts: fightBalanceCharts(findings, context.language), warnings, assumptions, reportNotes };
}
