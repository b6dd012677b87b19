import { type Attempt, attempt } from "@kostka/base";
import { transfer } from "comlink";
import { Runner } from "../runner.ts";
import type { Tally } from "../tally.ts";
import type { Task } from "../task.ts";

export interface WorkerApi {
  /** A run's programs come with its first task, and then wait in `slot` for the others. */
  run(stretch: Omit<Task, "programs">, slot: number, programs?: Task["programs"]): Attempt<Tally[]>;
}

export function newWorkerApi(): WorkerApi {
  const runner = new Runner();
  const held: Task["programs"][] = [];
  return {
    run(stretch, slot, programs) {
      if (programs) held[slot] = programs;
      const reply = attempt(() => runner.runTask({ ...stretch, programs: held[slot] }));
      return transfer(reply, reply.problem ? [] : reply.value.map(({ counters }) => counters.buffer as ArrayBuffer));
    },
  };
}
