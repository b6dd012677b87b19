import type { Tally } from "./tally.ts";

/** How long to simulate, and with which dice. The same run of a program always gives the same tally. */
export interface Run {
  /** With "auto", as many as fit a few seconds' worth of counted work. */
  readonly trials: number | "auto";
  readonly seed: number;
}

const AUTO = { fewest: 10_000, most: 1_000_000, work: 5e9 };

/** The trials to have in all, given those so far. "auto" grows in stages, as a costly branch may not have shown yet. */
export function plannedTrials(run: Run, { trials, work }: Tally): number {
  if (run.trials !== "auto") return run.trials;
  if (trials === 0) return AUTO.fewest;
  const next = Math.min(AUTO.most, 10 * trials, (trials * AUTO.work) / work);
  return next < 1.5 * trials ? trials : Math.floor(next / AUTO.fewest) * AUTO.fewest;
}
