import { type Attempt, KostkaError, text, unwrap } from "@kostka/base";
import { type Remote, wrap } from "comlink";
import type { Tally } from "./tally.ts";
import { MOST_RUNS_AT_ONCE, type Task } from "./task.ts";
import type { Spawn, Thread } from "./threads/thread.ts";
import type { WorkerApi } from "./threads/worker-api.ts";
import { Turns } from "./turns.ts";

/** A worker whose task is no longer wanted gets at least this long to finish it: a new one would cost more. */
const GRACE_MS = 150;

interface Member {
  readonly thread: Thread;
  readonly api: Remote<WorkerApi>;
  /** The programs that the worker holds, and in which of its slots. The last used come last. */
  readonly slots: Map<Task["programs"], number>;
  /** Fails the task in hand. An idle worker has none. */
  fail?: (error: unknown) => void;
}

export interface Done {
  readonly tallies: Tally[];
  /** Without the wait for a free worker. */
  readonly milliseconds: number;
}

/** Workers that start when a task needs one, and then stay. */
export class Pool {
  readonly #spawn: Spawn;
  readonly #members = new Set<Member>();
  readonly #turns = new Turns(1);

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  allow(workers: number): void {
    this.#turns.allowAtLeast(workers);
  }

  /** Runs a task on the next free worker, unless `signal` aborts first. */
  run(task: Task, signal: AbortSignal): Promise<Done> {
    return this.#turns.take(async () => {
      signal.throwIfAborted();
      const member = [...this.#members].find(({ fail }) => !fail) ?? this.#start();
      let wasAborted = false;
      // Polled, because Node warns of a leak when more than ten workers listen to one signal.
      const watch = setInterval(() => {
        if (wasAborted) this.#end(member, signal.reason);
        wasAborted = signal.aborted;
      }, GRACE_MS);
      member.thread.setBusy?.(true);
      const started = performance.now();
      try {
        const reply = await new Promise<Attempt<Tally[]>>((resolve, reject) => {
          member.fail = reject;
          send(member, task).then(resolve, reject);
        });
        return { tallies: unwrap(reply), milliseconds: performance.now() - started };
      } finally {
        clearInterval(watch);
        member.fail = undefined;
        member.thread.setBusy?.(false);
      }
    });
  }

  /** Ends every worker at once, and fails their tasks. */
  close(error: unknown): void {
    for (const member of this.#members) this.#end(member, error);
  }

  #start(): Member {
    const thread = this.#spawn((cause) => this.#end(member, workerDied(cause)));
    const member: Member = { thread, api: wrap<WorkerApi>(thread.endpoint), slots: new Map() };
    this.#members.add(member);
    return member;
  }

  #end(member: Member, error: unknown): void {
    if (!this.#members.delete(member)) return;
    member.thread.terminate();
    member.fail?.(error);
  }
}

/** Programs can hold millions of numbers, so a worker gets them once for a run. */
function send({ api, slots }: Member, { programs, ...stretch }: Task): Promise<Attempt<Tally[]>> {
  const isHeld = slots.has(programs);
  const [oldest] = slots.keys();
  const replaced = isHeld || slots.size < MOST_RUNS_AT_ONCE ? programs : oldest;
  const slot = slots.get(replaced) ?? slots.size;
  slots.delete(replaced);
  slots.set(programs, slot);
  return api.run(stretch, slot, isHeld ? undefined : programs);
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
