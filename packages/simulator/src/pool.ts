import { type Attempt, KostkaError, text, unwrap } from "@kostka/base";
import type { Program } from "@kostka/dice";
import { type Remote, wrap } from "comlink";
import { CHUNK } from "./chunk.ts";
import { emptyTally, mergeInto, type Tally } from "./tally.ts";
import type { Spawn, Thread } from "./threads/thread.ts";
import type { WorkerApi } from "./threads/worker.ts";

/** Each task is sized to take about this long, which is also how often progress can be reported. */
const TASK_MS = 50;
const MOST_CHUNKS = 1_000_000;

interface Member {
  readonly thread: Thread;
  readonly api: Remote<WorkerApi>;
  chunksPerTask: number;
  isLoaded: boolean;
}

/** Workers that share out the chunks of one simulation. */
export class Pool {
  readonly tally: Tally;
  readonly #program: Program;
  readonly #seed: number;
  readonly #members: Member[] = [];
  readonly #waiting = new Set<(error: unknown) => void>();
  #failure: { error: unknown } | undefined;
  #handedOut = 0;

  constructor(program: Program, seed: number) {
    this.#program = program;
    this.#seed = seed;
    this.tally = emptyTally(program.outputs.length);
  }

  start(workers: number, spawn: Spawn): void {
    while (this.#members.length < workers) {
      const thread = spawn((cause) => this.stop(workerDied(cause)));
      this.#members.push({ thread, api: wrap<WorkerApi>(thread.endpoint), chunksPerTask: 1, isLoaded: false });
    }
  }

  /** Runs on until the tally has `trials`. Only the last call may ask for a part of a chunk. */
  async runTo(trials: number, onTask: () => void): Promise<void> {
    await Promise.all(this.#members.map((member) => this.#keepBusy(member, trials, onTask)));
  }

  /** Ends every worker at once, and fails whatever waits for one. */
  stop(error?: unknown): void {
    if (this.#failure) return;
    this.#failure = { error };
    for (const { thread } of this.#members) thread.terminate();
    for (const reject of this.#waiting) reject(error);
  }

  async #keepBusy(member: Member, trials: number, onTask: () => void): Promise<void> {
    if (!member.isLoaded) await this.#call(() => member.api.load(this.#program));
    member.isLoaded = true;
    while (this.#handedOut < trials) {
      const left = trials - this.#handedOut;
      const chunks = Math.min(member.chunksPerTask, Math.ceil(left / CHUNK / this.#members.length));
      const [firstChunk, size] = [this.#handedOut / CHUNK, Math.min(left, chunks * CHUNK)];
      this.#handedOut += size;
      const started = performance.now();
      mergeInto(this.tally, await this.#call(() => member.api.run(this.#seed, firstChunk, size)));
      const pace = Math.min(16, TASK_MS / (performance.now() - started));
      member.chunksPerTask = Math.min(MOST_CHUNKS, Math.ceil(chunks * pace));
      onTask();
    }
  }

  /** Not Promise.race, which would keep every finished call alive for as long as the pool runs. */
  async #call<T>(send: () => Promise<Attempt<T>>): Promise<T> {
    if (this.#failure) throw this.#failure.error;
    const reply = new Promise<Attempt<T>>((resolve, reject) => {
      this.#waiting.add(reject);
      send()
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
    return unwrap(await reply);
  }
}

function workerDied(cause: string): KostkaError {
  return new KostkaError(
    "worker-died",
    text(
      `A simulation worker stopped unexpectedly (${cause}). Try again, perhaps with fewer workers.`,
      `Vlákno simulace nečekaně skončilo (${cause}). Zkuste to znovu, případně s menším počtem vláken.`,
    ),
  );
}
