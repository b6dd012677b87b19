import type { Endpoint } from "comlink";

/** A worker, in the browser or in Node. */
export interface Thread {
  readonly endpoint: Endpoint;
  readonly terminate: () => void;
}

/** Starts a worker. `onDeath` is called if it fails or ends. */
export type Spawn = (onDeath: (cause: string) => void) => Thread;
