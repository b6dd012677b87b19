// The jobs import nothing from here: Safari would run this file a second time. They are all loaded on demand, since
// Chromium keeps no compiled code of a file that a worker imports at its start.
import type { Attempt, KostkaError } from "@kostka/base";
import { expose } from "comlink";
import type { Context } from "./answers.ts";

export type Jobs = typeof import("./answers.ts") & typeof import("./later-jobs.ts");

async function jobsWith(name: keyof Jobs): Promise<Partial<Jobs>> {
  const answers = await import("./answers.ts");
  return name in answers ? answers : import("./later-jobs.ts");
}

/** A worker has one job at a time. */
let running = new AbortController();

/** Undefined if the job's code could not be fetched. */
async function run(name: keyof Jobs, context: Context, ...args: unknown[]): Promise<Attempt<unknown> | undefined> {
  running = new AbortController();
  const { signal } = running;
  const jobs = await jobsWith(name).catch(() => undefined);
  if (!jobs) return undefined;
  try {
    return { value: await (jobs[name] as (...args: unknown[]) => unknown)({ ...context, signal }, ...args) };
  } catch (error) {
    // Nobody waits for the result of a job that was stopped.
    if (signal.aborted) return { value: undefined };
    if ((error as Error).name !== "KostkaError") throw error;
    const { code, text, place } = error as KostkaError;
    return { problem: { code, text, place } };
  }
}

const engine = { run, stop: (): void => running.abort() };

export type Engine = typeof engine;

expose(engine);
