// The jobs import nothing from here: Safari would run this file a second time.
import type { Attempt, KostkaError } from "@kostka/base";
import { expose } from "comlink";
import * as answers from "./answers.ts";

export type Jobs = typeof answers & typeof import("./later-jobs.ts");

/** A worker has one job at a time. */
let running = new AbortController();

/** Undefined if the job's code could not be fetched. */
async function run(
  name: keyof Jobs,
  context: answers.Context,
  ...args: unknown[]
): Promise<Attempt<unknown> | undefined> {
  running = new AbortController();
  const { signal } = running;
  const jobs: Partial<Jobs> | undefined =
    name in answers ? answers : await import("./later-jobs.ts").catch(() => undefined);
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
