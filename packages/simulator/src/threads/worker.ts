import { type Attempt, attempt } from "@kostka/base";
import { expose } from "comlink";
import { endpoint } from "#endpoint";
import { Runner } from "../runner.ts";
import type { Tally } from "../tally.ts";
import type { Task } from "../task.ts";

const runner = new Runner();

const api = {
  run: (task: Task): Attempt<Tally[]> => attempt(() => runner.runTask(task)),
};

export type WorkerApi = typeof api;

expose(api, endpoint);
