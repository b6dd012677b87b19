// The jobs are loaded on demand, and import nothing from here: Safari would run this file a second time.
import type { Attempt, KostkaError } from "@kostka/dice";
import { expose } from "comlink";

export type Jobs = typeof import("./answers.ts") & typeof import("./analyses.ts");

async function run(name: keyof Jobs, ...args: unknown[]): Promise<Attempt<unknown>> {
  const answers = await import("./answers.ts");
  const jobs: Partial<Jobs> = name in answers ? answers : await import("./analyses.ts");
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
