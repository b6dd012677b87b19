import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { toEndpoint } from "./node-adapter.ts";
import type { Spawn } from "./thread.ts";

export const cores = (): number => availableParallelism();

export const spawn: Spawn = (onDeath) => {
  const entry = new URL(import.meta.url.endsWith(".ts") ? "./worker.dev.mjs" : "./worker.js", import.meta.url);
  // A small nursery keeps a long run's memory level. The parent's flags, such as --input-type, may not suit a worker.
  const worker = new Worker(entry, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 3 } });
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (code) => onDeath(`exit ${code}`));
  return {
    endpoint: toEndpoint(worker),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
};
