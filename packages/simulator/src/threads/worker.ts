import { type Attempt, attempt } from "@kostka/base";
import type { Program } from "@kostka/dice";
import { expose } from "comlink";
import { endpoint } from "#endpoint";
import { createRunner, type Runner } from "../runner.ts";
import type { Tally } from "../tally.ts";

let runner: Runner;

const api = {
  load(program: Program): Attempt<void> {
    return attempt(() => {
      runner = createRunner(program);
    });
  },
  run(seed: number, firstChunk: number, trials: number): Attempt<Tally> {
    return attempt(() => runner(seed, firstChunk, trials));
  },
};

export type WorkerApi = typeof api;

expose(api, endpoint);
