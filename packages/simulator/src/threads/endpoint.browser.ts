import type { Endpoint } from "comlink";

export const endpoint: Endpoint = globalThis as unknown as Endpoint;
