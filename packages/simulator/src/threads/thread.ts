import type { Endpoint } from "comlink";

/** A worker, in the browser or in Node. */
export interface Thread {
  readonly endpoint: Endpoint;
  /** Says whether the worker should keep the process alive, where there is a process. */
  readonly setBusy?: (isBusy: boolean) => void;
  readonly terminate: () => void;
}

/** Starts a worker. `onDeath` is called if it fails or ends. */
export type Spawn = (onDeath: (cause: string) => void) => Thread;
