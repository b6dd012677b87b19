import type { Spawn } from "./thread.ts";

export const cores = (): number => navigator.hardwareConcurrency || 2;

export const spawn: Spawn = (onDeath) => {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onDeath(event.message ?? event.type);
  });
  worker.addEventListener("messageerror", (event) => onDeath(event.type));
  return { endpoint: worker, terminate: () => worker.terminate() };
};
