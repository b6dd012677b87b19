// For a worker whose script is all there is, and may be a blob. It must load ./worker.ts when it runs under this name.
import type { Spawn } from "./thread.ts";
import { threadOf } from "./web-thread.ts";

export { cores } from "./web-thread.ts";

export const SIMULATION_WORKER = "kostka-simulation";

export const spawn: Spawn = (onDeath) => threadOf(new Worker(location.href, { name: SIMULATION_WORKER }), onDeath);
