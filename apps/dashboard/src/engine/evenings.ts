// Runs in the worker: playing an adventure many times, and telling one evening.

import { eveningCharts } from "@kostka/charts";
import type { Adventure } from "@kostka/workbench/adventure";
import { eveningReport, type Played, playEvening, type Story, storyOf } from "@kostka/workbench/play";
import type { Context } from "./answers.ts";
import { type EveningView, eveningView } from "./evening-view.ts";
import { paced, WORKERS } from "./pace.ts";

/** Enough for a first estimate that follows typing. */
const FIRST_TRIALS = 1000;
/** What the edit changes on the page comes first, where there are few cores. */
const REDRAW_MS = 40;
/** The next keystroke mostly comes within this, and should find the workers free. */
const TYPING_PAUSE_MS = 150;

function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => resolve());
  });
}

export async function evening(
  context: Context,
  { adventure, trials, seed }: { adventure: Adventure; trials: string; seed: string },
  report: (view: EveningView) => void,
): Promise<EveningView> {
  const { language, signal } = context;
  const planned = Number(trials);
  const viewOf = (played: Played): EveningView => eveningView(played, planned, language);
  await pause(REDRAW_MS, signal);
  signal?.throwIfAborted();
  if (planned > FIRST_TRIALS) {
    report(viewOf(await playEvening(adventure, { ...context, seed, trials: FIRST_TRIALS, workers: WORKERS })));
    await pause(TYPING_PAUSE_MS, signal);
  }
  const reportSoFar = paced((playedSoFar: () => Played) => report(viewOf(playedSoFar())));
  const played = await playEvening(adventure, {
    ...context,
    seed,
    trials,
    workers: WORKERS,
    onProgress({ done, playedSoFar }) {
      if (done > FIRST_TRIALS) reportSoFar(playedSoFar);
    },
  });
  return {
    ...viewOf(played),
    whole: { report: eveningReport(played, language), charts: eveningCharts(played, language) },
  };
}

export function story(context: Context, adventure: Adventure, seed: number, show: string | undefined): Story {
  return storyOf(adventure, { ...context, seed, show });
}
