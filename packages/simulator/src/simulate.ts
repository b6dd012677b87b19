import type { Program } from "@kostka/dice";
import { cores, spawn as spawnWorker } from "#spawn";
import { CHUNK } from "./chunk.ts";
import { Pool } from "./pool.ts";
import type { Tally } from "./tally.ts";
import type { Spawn } from "./threads/thread.ts";

export interface SimulationOptions {
  /** With "auto", as many as fit a few seconds' worth of counted work. */
  readonly trials: number | "auto";
  readonly seed: number;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  /** The tally goes on changing after the call. `planned` can grow when trials are "auto". */
  readonly onProgress?: (tally: Tally, planned: number) => void;
}

const AUTO = { fewest: 10_000, most: 1_000_000, work: 5e9 };
/** More workers than this start up for longer than they save, unless the user asks for them. */
const DEFAULT_MOST_WORKERS = 8;
const PROGRESS_MS = 50;

export async function simulate(
  program: Program,
  options: SimulationOptions,
  spawn: Spawn = spawnWorker,
): Promise<Tally> {
  const { trials, seed, signal, onProgress } = options;
  signal?.throwIfAborted();
  let planned = trials === "auto" ? AUTO.fewest : trials;
  let nextReport = 0;
  const pool = new Pool(program, seed);
  const abort = (): void => pool.stop(signal?.reason);
  const report = (): void => {
    const started = performance.now();
    if (!onProgress || started < nextReport) return;
    onProgress(pool.tally, planned);
    // A report on a wide histogram is slow; it must not starve the workers of tasks.
    nextReport = performance.now() + Math.max(PROGRESS_MS, 5 * (performance.now() - started));
  };

  signal?.addEventListener("abort", abort);
  try {
    pool.start(Math.min(options.workers ?? Math.min(cores(), DEFAULT_MOST_WORKERS), Math.ceil(planned / CHUNK)), spawn);
    while (pool.tally.trials < planned) {
      await pool.runTo(planned, report);
      if (trials === "auto") planned = nextStage(pool.tally);
    }
    return pool.tally;
  } finally {
    signal?.removeEventListener("abort", abort);
    pool.stop();
  }
}

/** Grows in stages, because a rare and costly branch may not have shown itself yet. */
function nextStage({ trials, work }: Tally): number {
  const next = Math.min(AUTO.most, 10 * trials, (trials * AUTO.work) / work);
  return next < 1.5 * trials ? trials : Math.floor(next / AUTO.fewest) * AUTO.fewest;
}
