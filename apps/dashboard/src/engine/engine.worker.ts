// The jobs are loaded on demand, and import nothing from here: Safari would run this file a second time.
import type { Attempt, KostkaError } from "@kostka/base";
import { expose } from "comlink";
import type { Context } from "./answers.ts";

export type Jobs = typeof import("./answers.ts") &
  typeof import("./analyses.ts") &
  typeof import("./fighters.ts") &
  typeof import("./evenings.ts") &
  typeof import("./intents.ts") &
  typeof import("./preparing.ts") &
  typeof import("./table.ts") &
  typeof import("./tuning.ts") &
  typeof import("./fights.ts");

async function jobsWith(name: keyof Jobs): Promise<Partial<Jobs>> {
  if (name === "evening" || name === "story") return import("./evenings.ts");
  if (name === "table" || name === "replay") return import("./table.ts");
  if (name === "fights") return import("./fights.ts");
  if (name === "chanceLines" || name === "faults" || name === "filed") return import("./preparing.ts");
  if (name === "intents") return import("./intents.ts");
  if (name === "fighterSheet" || name === "trialFights") return import("./fighters.ts");
  if (name === "variables" || name === "sweep" || name === "levers") return import("./tuning.ts");
  const answers = await import("./answers.ts");
  return name in answers ? answers : import("./analyses.ts");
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
