// Runs in Node and in a browser's worker alike.
import { Runner } from "@kostka/simulator/runner";
import { median } from "./measure.ts";
import { PLAIN_LOOPS } from "./plain-loops.ts";
import { programOf } from "./programs.ts";
import { type Trials, WORKLOAD_NAMES, WORKLOADS, type WorkloadName } from "./workloads.ts";

const SAMPLES = 9;
const SAMPLE_MS = 80;

/** Median trials a second. */
export interface Rates {
  readonly workload: WorkloadName;
  readonly ours: number;
  readonly plain: number;
  readonly peer?: number;
}

function ours(workload: WorkloadName): Trials {
  const { program, output } = programOf(workload);
  const runner = new Runner();
  let seed = 0;
  return (trials) => {
    const { counts } = runner.run(program, { trials, seed: ++seed }).outputs[output];
    return [...counts].reduce((sum, [value, count]) => sum + value * count, 0) / trials;
  };
}

/** Warms an engine up, checks its answers, and finds how many trials fill one sample. */
function prepare(engine: Trials, name: string, workload: WorkloadName, clock: () => number): number {
  const { mean, sd } = WORKLOADS[workload];
  for (let trials = 1000; ; trials *= 2) {
    const started = clock();
    const found = engine(trials);
    const elapsed = clock() - started;
    if (!(Math.abs(found - mean) <= (6 * sd) / Math.sqrt(trials))) {
      throw new Error(`${name} is wrong on ${workload}: ${found} in ${trials} trials, not ${mean}.`);
    }
    if (elapsed >= SAMPLE_MS) return Math.ceil((trials * SAMPLE_MS) / elapsed);
  }
}

/** The engines take turns, so that a busy moment of the machine slows them all. `clock` gives milliseconds. */
export function race(clock: () => number, peer?: Partial<Record<WorkloadName, Trials>>): Rates[] {
  return WORKLOAD_NAMES.map((workload) => {
    const engines = { ours: ours(workload), plain: PLAIN_LOOPS[workload], peer: peer?.[workload] };
    const runs = Object.entries(engines).flatMap(([name, engine]) =>
      engine ? [{ engine, trials: prepare(engine, name, workload, clock), rates: [] as number[] }] : [],
    );
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const { engine, trials, rates } of runs) {
        const started = clock();
        engine(trials);
        rates.push((1000 * trials) / (clock() - started));
      }
    }
    const medians = runs.map(({ rates }) => median(rates));
    return { workload, ours: medians[0], plain: medians[1], peer: medians.at(2) };
  });
}
