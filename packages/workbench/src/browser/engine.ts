// Runs in a worker: the library's functions that give a promise.
import { type Attempt, problemOf } from "@kostka/base";
import { ask, check, fullDiff, play } from "../library.ts";

type Name = "ask" | "check" | "fullDiff" | "play";

/** Each checks its own arguments, which only pass through here. */
const FUNCTIONS: Record<Name, (subject: never, options: never) => Promise<unknown>> = { ask, check, fullDiff, play };

export interface Call {
  readonly id: number;
  readonly name: Name;
  readonly subject: unknown;
  readonly settings: object;
}

interface Progress {
  readonly done: number;
  readonly planned: number;
  readonly answerSoFar?: () => object;
}

export interface Watching {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** The page cannot call back in time for `answerSoFar`, so each report brings its result along. */
export type SentProgress = Omit<Progress, "answerSoFar"> & { readonly soFar?: object };

/** Makes the call on this thread. */
export function perform({ name, subject, settings }: Call, watching: Watching): Promise<unknown> {
  return FUNCTIONS[name](subject as never, { ...settings, ...watching } as never);
}

const running = new Map<number, AbortController>();

async function run(call: Call, report?: (progress: SentProgress) => unknown): Promise<Attempt<unknown>> {
  const stop = new AbortController();
  running.set(call.id, stop);
  let reported: unknown;
  const onProgress = ({ answerSoFar, ...counts }: Progress): void => {
    reported = report?.({ ...counts, soFar: answerSoFar?.() });
  };
  try {
    return { value: await perform(call, { signal: stop.signal, onProgress: report && onProgress }) };
  } catch (error) {
    // Nobody waits for the result of a call that was stopped.
    return stop.signal.aborted ? { value: undefined } : { problem: problemOf(error) };
  } finally {
    running.delete(call.id);
    // Reports go by a channel of their own, and none may arrive after the result.
    await reported;
  }
}

export const engine = { run, stop: (id: number): void => running.get(id)?.abort(), isReady: (): boolean => true };

export type Engine = typeof engine;
