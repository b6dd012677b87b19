import type { Spawn } from "./thread.ts";
import { threadOf } from "./web-thread.ts";

export { cores } from "./web-thread.ts";

export const spawn: Spawn = (onDeath) =>
  threadOf(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), onDeath);
