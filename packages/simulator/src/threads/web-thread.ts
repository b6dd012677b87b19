import type { Spawn, Thread } from "./thread.ts";

export const cores = (): number => navigator.hardwareConcurrency || 2;

export function threadOf(worker: Worker, onDeath: Parameters<Spawn>[0]): Thread {
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    onDeath(event.message ?? event.type);
  });
  worker.addEventListener("messageerror", (event) => onDeath(event.type));
  return { endpoint: worker, terminate: () => worker.terminate() };
}
