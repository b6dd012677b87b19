import { remember } from "@kostka/base";
import { sweepCharts } from "@kostka/charts";
import type { Request } from "@kostka/workbench";
import { missedTarget, type Sweep, sweepJson, sweepReport, sweepRequest } from "@kostka/workbench/sweep";
import { readCharacterFile } from "../inputs.ts";
import { withProgress } from "../progress.ts";
import type { Session } from "../session.ts";
import { checkOut, deliver, type OutFlags } from "./output.ts";
import { remarkedText } from "./remarked-text.ts";

export interface SweepFlags extends OutFlags {
  readonly vary?: readonly string[];
  readonly target?: string;
  readonly on?: string;
  readonly trials?: string;
  readonly seed?: string;
  readonly workers?: string;
}

/** A target that no run meets is an error, but people still get the runs that they waited for. */
export async function deliverSweep(sweep: Sweep, flags: SweepFlags, session: Session): Promise<void> {
  const { language } = session;
  const output = {
    report: sweepReport(sweep, language),
    asText: remarkedText(flags),
    json: () => sweepJson(sweep, language),
    charts: () => sweepCharts(sweep, language),
  };
  await deliver(output, flags, session);
  const missed = missedTarget(sweep);
  if (missed) throw missed;
}

export async function runRequestSweep(request: Request, flags: SweepFlags, session: Session): Promise<void> {
  const { language, rules } = session;
  const { vary, target, on, trials, seed, workers } = flags;
  checkOut(flags);
  const characters = new Map<string, object>();
  const openCharacter = (path: string): object => remember(characters, path, () => readCharacterFile(path, rules));
  const sweep = await withProgress(language, (onProgress) =>
    sweepRequest(request, { language, rules, vary, target, on, trials, seed, workers, openCharacter, onProgress }),
  );
  await deliverSweep(sweep, flags, session);
}
