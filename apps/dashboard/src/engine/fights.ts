// Runs in the worker: the measures of Balance that are simulated.
import { type Chart, fightBalanceCharts } from "@kostka/charts";
import { type WeighedFights, weighFights } from "@kostka/workbench/balance";
import type { Context } from "./answers.ts";

export interface FightsView extends Pick<WeighedFights, "warnings" | "assumptions" | "reportNotes"> {
  readonly charts: readonly Chart[];
}

/** The fights start unasked, so one core is left to the page. */
const WORKERS = Math.min(8, Math.max(1, navigator.hardwareConcurrency - 1));

export async function fights(context: Context, report: (share: number) => void): Promise<FightsView> {
  const { findings, warnings, assumptions, reportNotes } = await weighFights({
    ...context,
    workers: WORKERS,
    onProgress: ({ done, planned }) => report(done / planned),
  });
  return { charts: fightBalanceCharts(findings, context.language), warnings, assumptions, reportNotes };
}
