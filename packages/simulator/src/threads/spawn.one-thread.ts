// For where no worker can start. Tasks still go as messages, so other work and an abort get their turn between two.
import { expose } from "comlink";
import type { Spawn } from "./thread.ts";
import { newWorkerApi } from "./worker-api.ts";

/** A bundle for browsers may be run by Node, whose open ports keep the process alive. */
type Port = MessagePort & Partial<Record<"ref" | "unref", () => void>>;

export const cores = (): number => 1;

export const spawn: Spawn = () => {
  const { port1, port2 } = new MessageChannel();
  const ports: Port[] = [port1, port2];
  expose(newWorkerApi(), port2);
  return {
    endpoint: port1,
    setBusy(isBusy) {
      for (const port of ports) port[isBusy ? "ref" : "unref"]?.();
    },
    terminate: () => port1.close(),
  };
};
