import type { Program } from "@kostka/dice";
import { cores, spawn as spawnWorker } from "#spawn";
import { CHUNK } from "./chunk.ts";
import { plannedTrials, type Run } from "./plan.ts";
import { Pool } from "./pool.ts";
import { emptyTally, mergeInto, type Tally } from "./tally.ts";
import { MOST_PROGRAMS_IN_TASK, MOST_RUNS_AT_ONCE, type PackedProgram, pack, packForComparison } from "./task.ts";
import type { Spawn } from "./threads/thread.ts";
import { Turns } from "./turns.ts";

/** A run, and how to share it out, watch it and stop it. None of the three changes the tally. */
export interface SimulationOptions extends Run {
  readonly workers?: number;
  readonly signal?: AbortSignal;
  /** The tally goes on changing after the call. `planned` can grow when trials are "auto". */
  readonly onProgress?: (tally: Tally, planned: number) => void;
}

/** The same for `compare`, whose number of trials is fixed beforehand. */
export interface ComparisonOptions extends Omit<SimulationOptions, "onProgress"> {
  readonly trials: number;
  /** The name of a yes/no output that all the programs have. */
  readonly output: string | null;
  /** Both count the trials of all the variants together. */
  readonly onProgress?: (done: number, planned: number) => void;
}

/** More workers than this start up for longer than they save, unless the user asks for them. */
const DEFAULT_MOST_WORKERS = 8;
/** Each task is sized to take about this long, which is also how often progress can be reported. */
const TASK_MS = 50;
/** Every task ends by handing over all the counters. With this many for each of its milliseconds, that costs little. */
const COUNTERS_PER_MS = 2000;
/** A report on less than a chunk says little, so the first waits this long for more. */
const FIRST_REPORT_MS = 25;
const MOST_TRIALS_IN_TASK = 1_000_000 * CHUNK;

/**
 * Simulates in workers, which it keeps from run to run along with their compiled code. Runs may overlap: two share
 * the workers, and the rest wait in order. Idle workers do not keep Node alive, so `close` only gives their memory back.
 */
export class Simulator {
  readonly #pool: Pool;
  readonly #turns = new Turns(MOST_RUNS_AT_ONCE);
  readonly #runs = new Set<AbortController>();

  constructor(spawn: Spawn = spawnWorker) {
    this.#pool = new Pool(spawn);
  }

  /** Rejects with the program's fault, or with the signal's reason. Neither disturbs other runs. */
  async run(program: Program, options: SimulationOptions): Promise<Tally> {
    const tally = emptyTally(program.outputs.length, program.counters);
    await this.#fill([tally], [program], pack, options);
    return tally;
  }

  /**
   * Rolls a base and each variant with the same dice, and notes in each variant's `pairs` where the two disagree.
   * A program without a `scene` statement may get other dice here than from `run`.
   */
  async compare(
    base: Program,
    variants: readonly Program[],
    options: ComparisonOptions,
  ): Promise<{ base: Tally; variants: Tally[] }> {
    const { trials, output, onProgress } = options;
    const tallies: Tally[] = [];
    for (;;) {
      const group = variants.slice(tallies.length, tallies.length + MOST_PROGRAMS_IN_TASK - 1);
      const programs = [base, ...group];
      const parts = programs.map(({ outputs, counters }) => emptyTally(outputs.length, counters));
      await this.#fill(parts, programs, (program) => packForComparison(program, output), {
        ...options,
        onProgress: (soFar) =>
          onProgress?.(tallies.length * trials + group.length * soFar.trials, variants.length * trials),
      });
      tallies.push(...parts.slice(1));
      if (tallies.length === variants.length) return { base: parts[0], variants: tallies };
    }
  }

  /** Ends the workers, and fails the runs in hand. A later run starts new ones. */
  close(): void {
    const reason = new DOMException("The simulator was closed.", "AbortError");
    for (const run of this.#runs) run.abort(reason);
    this.#pool.close(reason);
  }

  /** Settles as soon as the run is aborted or fails, though its workers may need a moment more. */
  async #fill(
    tallies: Tally[],
    programs: readonly Program[],
    packed: (program: Program) => PackedProgram,
    options: SimulationOptions,
  ): Promise<void> {
    const { signal } = options;
    signal?.throwIfAborted();
    const run = new AbortController();
    const abort = (): void => run.abort(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#runs.add(run);
    // With a limit of its own, one trial may take as long as a whole task should.
    const grain = programs.every(({ mostSteps }) => mostSteps !== undefined) ? 1 : CHUNK;
    try {
      await new Promise<void>((resolve, reject) => {
        run.signal.addEventListener("abort", () => reject(run.signal.reason));
        this.#turns
          .take(() => shareOut(this.#pool, programs.map(packed), grain, tallies, options, run.signal))
          .then(resolve, reject);
      });
    } finally {
      run.abort();
      this.#runs.delete(run);
      signal?.removeEventListener("abort", abort);
    }
  }
}

/** Hands out the trials in tasks of whole `grain`s, and merges what comes back into `tallies`. */
async function shareOut(
  pool: Pool,
  programs: readonly PackedProgram[],
  grain: number,
  tallies: readonly Tally[],
  options: SimulationOptions,
  signal: AbortSignal,
): Promise<void> {
  const { seed, onProgress, workers = Math.min(cores(), DEFAULT_MOST_WORKERS) } = options;
  const [tally] = tallies;
  let planned = plannedTrials(options, tally);
  const taskMs = Math.max(TASK_MS, tallies.reduce((sum, { counters }) => sum + counters.length, 0) / COUNTERS_PER_MS);
  let [handedOut, grainsPerTask] = [0, 1];
  let nextReport: number | undefined;

  function report(): void {
    const started = performance.now();
    nextReport ??= started + (grain < CHUNK ? FIRST_REPORT_MS : 0);
    if (!onProgress || started < nextReport) return;
    onProgress(tally, planned);
    // A report on a wide histogram is slow; it must not starve the workers of tasks.
    nextReport = performance.now() + Math.max(TASK_MS, 5 * (performance.now() - started));
  }

  async function keepOneWorkerBusy(): Promise<void> {
    while (handedOut < planned) {
      const left = planned - handedOut;
      const grains = Math.min(grainsPerTask, Math.ceil(left / grain / workers));
      const task = { programs, seed, firstTrial: handedOut, trials: Math.min(left, grains * grain) };
      handedOut += task.trials;
      const done = await pool.run(task, signal);
      signal.throwIfAborted();
      for (const [index, part] of done.tallies.entries()) mergeInto(tallies[index], part);
      grainsPerTask = Math.min(
        MOST_TRIALS_IN_TASK / grain,
        Math.ceil(grains * Math.min(16, taskMs / done.milliseconds)),
      );
      report();
    }
  }

  pool.allow(workers);
  for (; tally.trials < planned; planned = plannedTrials(options, tally)) {
    await Promise.all(Array.from({ length: workers }, keepOneWorkerBusy));
  }
}
