// The jobs are loaded on demand, and import nothing from here: Safari would run this file a second time.
import type { Attempt, KostkaError } from "@kostka/base";
import { expose } from "comlink";

export type Jobs = typeof import("./answers.ts") & typeof import("./analyses.ts");

async function jobsWith(name: keyof Jobs): Promise<Partial<Jobs>> {
  const answers = await import("./answers.ts");
  return name in answers ? answers : import("./analyses.ts");
}

/** Undefined if the job's code could not be fetched. */
async function run(name: keyof Jobs, ...args: unknown[]): Promise<Attempt<unknown> | undefined> {
  const jobs = await jobsWith(name).catch(() => undefined);
  if (!jobs) return undefined;
  try {
    return { value: await (jobs[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    if ((error as Error).name !== "KostkaError") throw error;
    const { code, text, place } = error as KostkaError;
    return { problem: { code, text, place } };
  }
}

export type Run = typeof run;

expose(run);
