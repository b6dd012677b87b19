// For a worker whose script is all there is, and may be a blob. It must load ./worker.ts when it runs under this name.
import { spawn as spawnHere } from "./spawn.one-thread.ts";
import type { Spawn } from "./thread.ts";
import { threadOf } from "./web-thread.ts";

export { cores } from "./web-thread.ts";

/** The name that tells the script that it is running as a simulation worker. */
export const SIMULATION_WORKER = "kostka-simulation";

export const spawn: Spawn = (onDeath) => {
  try {
    return threadOf(new Worker(location.href, { name: SIMULATION_WORKER }), onDeath);
  } catch {
    // Chromium lets a page that was opened from disk start a worker, but not that worker start another.
    return spawnHere(onDeath);
  }
};
