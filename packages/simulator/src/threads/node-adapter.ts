import type { MessagePort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
// @ts-expect-error comlink ships no types for this file.
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

export const toEndpoint: (port: Worker | MessagePort | null) => Endpoint = nodeEndpoint;
