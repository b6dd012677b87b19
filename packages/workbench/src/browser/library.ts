// The library for browsers. What gives a promise runs in a worker, and the rest on the calling thread, as in Node.
import { unwrap } from "@kostka/base";
import { proxy } from "comlink";
import type * as here from "../library.ts";
import { type Call, perform, type SentProgress, type Watching } from "./engine.ts";
import { startEngine } from "./start-engine.ts";

export * from "../library.ts";

let engine: ReturnType<typeof startEngine> | undefined;
let lastId = 0;

/** A copy that can be posted. A framework's reactive objects are proxies, which cannot, so those go through JSON. */
function snapshot<T>(data: T): T {
  try {
    return structuredClone(data);
  } catch {
    return JSON.parse(JSON.stringify(data));
  }
}

async function run(name: Call["name"], subject: unknown, options: Watching = {}): Promise<unknown> {
  const { signal, onProgress, ...settings } = options;
  signal?.throwIfAborted();
  // Taken at once, since the caller may change its data while the worker starts.
  const call = snapshot({ id: ++lastId, name, subject, settings });
  const stop = new AbortController();
  const abort = (): void => stop.abort(signal?.reason);
  const report = ({ soFar, ...counts }: SentProgress): void => {
    try {
      if (!stop.signal.aborted) onProgress?.(soFar ? { ...counts, answerSoFar: () => soFar } : counts);
    } catch (error) {
      stop.abort(error);
    }
  };
  async function answer(): Promise<unknown> {
    engine ??= startEngine();
    const { remote } = await engine;
    stop.signal.throwIfAborted();
    if (!remote) return perform(call, { signal: stop.signal, onProgress });
    stop.signal.addEventListener("abort", () => void remote.stop(call.id));
    return unwrap(await remote.run(call, onProgress && proxy(report)));
  }
  signal?.addEventListener("abort", abort);
  return new Promise((resolve, reject) => {
    // A worker that is deep in exact work hears of an abort late, and the caller must not wait for that.
    stop.signal.addEventListener("abort", () => reject(stop.signal.reason));
    answer().then(resolve, reject);
  }).finally(() => signal?.removeEventListener("abort", abort));
}

const inWorker = <Name extends Call["name"]>(name: Name): (typeof here)[Name] =>
  ((subject: unknown, options?: Watching) => run(name, subject, options)) as (typeof here)[Name];

export const ask: typeof here.ask = inWorker("ask");
export const play: typeof here.play = inWorker("play");
export const check: typeof here.check = inWorker("check");
export const fullDiff: typeof here.fullDiff = inWorker("fullDiff");
