import { parentPort } from "node:worker_threads";
import type { Endpoint } from "comlink";
import { toEndpoint } from "./node-adapter.ts";

export const endpoint: Endpoint = toEndpoint(parentPort);
