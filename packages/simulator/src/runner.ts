import type { Program } from "@kostka/dice";
import { CHUNK } from "./chunk.ts";
import { CompiledProgram } from "./compiled.ts";
import { ABSENT } from "./counters.ts";
import { plannedTrials, type Run } from "./plan.ts";
import { emptyTally, mergeInto, type Pairs, type Tally } from "./tally.ts";
import { MOST_PROGRAMS_IN_TASK, MOST_RUNS_AT_ONCE, type PackedProgram, pack, type Task } from "./task.ts";

const CACHE_SIZE = MOST_PROGRAMS_IN_TASK * MOST_RUNS_AT_ONCE;
/** The kernels count in 32 bits. */
const MOST_TRIALS_AT_ONCE = 1_000_000 * CHUNK;
/** Paired programs take turns at this many trials, for which the base's answers are kept. */
const PAIRED_TRIALS_AT_ONCE = 100 * CHUNK;

/** Simulates in the calling thread, and keeps the code of its last few programs. */
export class Runner {
  readonly #cache = new Map<string, CompiledProgram>();

  /** Gives the tally that a `Simulator` would, without a worker or a promise. */
  run(program: Program, run: Run): Tally {
    const programs = [pack(program)];
    const tally = emptyTally(program.outputs.length, program.counters);
    for (let left = plannedTrials(run, tally); left > 0; left = plannedTrials(run, tally) - tally.trials) {
      const trials = Math.min(left, MOST_TRIALS_AT_ONCE);
      mergeInto(tally, this.runTask({ programs, seed: run.seed, firstTrial: tally.trials, trials })[0]);
    }
    return tally;
  }

  /** Gives one tally for each of the task's programs. */
  runTask(task: Task): Tally[] {
    const [first] = task.programs;
    if (first.paired !== undefined) return this.#compare(task);
    return [this.#compiled(first).run(first, task)];
  }

  #compare({ programs, seed, firstTrial, trials }: Task): Tally[] {
    const compiled = programs.map((program) => this.#compiled(program));
    const tallies = compiled.map(({ outputs }, index) => emptyTally(outputs, programs[index].counters));
    for (let done = 0; done < trials; done += PAIRED_TRIALS_AT_ONCE) {
      const size = Math.min(PAIRED_TRIALS_AT_ONCE, trials - done);
      const stretch = { seed, firstTrial: firstTrial + done, trials: size };
      const [base, variant] = [new Int32Array(size), new Int32Array(size)];
      programs.forEach((program, index) => {
        const copy = { output: program.paired ?? 0, into: index === 0 ? base : variant };
        mergeInto(tallies[index], compiled[index].run(program, stretch, copy));
        if (index > 0) addPairs(tallies[index].pairs, base, variant);
      });
    }
    return tallies;
  }

  #compiled({ shape, paired }: PackedProgram): CompiledProgram {
    const isPaired = paired !== undefined;
    const key = isPaired ? `paired ${shape}` : shape;
    const compiled = this.#cache.get(key) ?? new CompiledProgram(JSON.parse(shape), isPaired);
    // A Map keeps the order of insertion, so the least recently used comes first.
    this.#cache.delete(key);
    this.#cache.set(key, compiled);
    const [oldest] = this.#cache.keys();
    if (this.#cache.size > CACHE_SIZE) this.#cache.delete(oldest);
    return compiled;
  }
}

function addPairs(pairs: Pairs, base: Int32Array, variant: Int32Array): void {
  for (let trial = 0; trial < base.length; trial++) {
    if (base[trial] === ABSENT || variant[trial] === ABSENT) continue;
    pairs.trials++;
    pairs.gained += variant[trial] & ~base[trial];
    pairs.lost += base[trial] & ~variant[trial];
  }
}
