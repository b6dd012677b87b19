import { type Attempt, type Problem, text } from "@kostka/base";
import { type Remote, wrap } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../state/preferences.ts";
import { houseRules } from "../state/rules.ts";
import { reloadIfOutdated } from "../state/updates.ts";
import type { Context } from "./answers.ts";
import type { Engine, Jobs } from "./engine.worker.ts";
import workerUrl from "./engine.worker.ts?worker&url";

export type ArgumentsOf<Name extends keyof Jobs> = Jobs[Name] extends (context: Context, ...rest: infer Rest) => unknown
  ? Rest
  : never;
export type ResultOf<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

interface Hand {
  readonly worker: Worker;
  readonly engine: Remote<Engine>;
}

const spares: Hand[] = [];
const MOST_IDLE = 3;
/**
 * A computation that is no longer wanted gets this long to end by itself. A worker takes about as long to start on a
 * slow phone, where with any less none would get warm while the user types.
 */
const GRACE_MS = 500;

function hire(idle: Hand[]): Hand {
  const spare = idle.pop();
  if (spare) return spare;
  const worker = new Worker(workerUrl, { type: "module" });
  return { worker, engine: wrap<Engine>(worker) };
}

function failure(cause: unknown): Attempt<never> {
  const detail = cause instanceof Error || cause instanceof ErrorEvent ? ` (${cause.message})` : "";
  const words = text(
    `The computation failed${detail}. Reload the page and try again.`,
    `Výpočet selhal${detail}. Načtěte stránku znovu a zkuste to ještě jednou.`,
  );
  return { problem: { code: "worker-died", text: words, place: {} } };
}

/**
 * Runs a job in a worker, which it takes from `idle` and returns there. Returns a function that cancels it, after
 * which `done` is never called. `onOver` is called either way, once the worker is free or ended.
 */
export function startJob<Name extends keyof Jobs>(
  name: Name,
  args: ArgumentsOf<Name>,
  done: (result: Attempt<ResultOf<Name>>) => void,
  { idle = spares, onOver }: { idle?: Hand[]; onOver?: () => void } = {},
): (graceMs: number) => void {
  const hand = hire(idle);
  let state: "running" | "cancelled" | "over" = "running";
  const finish = (result: Attempt<unknown>, isSound: boolean): void => {
    if (state === "over") return;
    const isWanted = state === "running";
    state = "over";
    if (isSound && idle.length < MOST_IDLE) idle.push(hand);
    else hand.worker.terminate();
    if (isWanted) done(result as Attempt<ResultOf<Name>>);
    onOver?.();
  };
  const notFetched = (): void => {
    if (state === "running") reloadIfOutdated();
    finish(failure(undefined), false);
  };
  hand.worker.onerror = (event) => (event instanceof ErrorEvent ? finish(failure(event), false) : notFetched());
  const context: Context = { rules: houseRules.peek(), language: language.peek() };
  hand.engine.run(name, context, ...args).then(
    (result) => (result ? finish(result, true) : notFetched()),
    (error) => finish(failure(error), false),
  );
  return (graceMs) => {
    if (state !== "running") return;
    state = "cancelled";
    // Spares are many, and one that was stopped softly would keep a pool of its own.
    if (idle !== spares) void hand.engine.stop();
    setTimeout(() => finish(failure(undefined), false), graceMs);
  };
}

/** A lane's worker has workers and compiled code of its own, which take about this long to get back. */
const LANE_GRACE_MS = 1500;

/**
 * Runs jobs that replace one another. With no worker idle, a job waits for the one before it, which its caller has
 * cancelled: a new worker for each keystroke would be slower for all. By default a lane has one worker of its own.
 */
export class Lane {
  readonly #idle: Hand[];
  readonly #graceMs: number;
  #free: Promise<void> = Promise.resolve();

  constructor(idle: Hand[] = [], graceMs = LANE_GRACE_MS) {
    this.#idle = idle;
    this.#graceMs = graceMs;
  }

  start<Name extends keyof Jobs>(
    name: Name,
    args: ArgumentsOf<Name>,
    done: (result: Attempt<ResultOf<Name>>) => void,
  ): () => void {
    let isWanted = true;
    let cancel: ((graceMs: number) => void) | undefined;
    const run = (onOver: () => void): void => {
      if (isWanted) cancel = startJob(name, args, done, { idle: this.#idle, onOver });
      else onOver();
    };
    this.#free = this.#idle.length > 0 ? new Promise(run) : this.#free.then(() => new Promise(run));
    return () => {
      isWanted = false;
      cancel?.(this.#graceMs);
    };
  }
}

export interface Computed<T> {
  /** The latest good result. It stays while a new one is on its way, or the input is wrong. */
  readonly value?: T;
  readonly problem?: Problem;
  readonly isPending: boolean;
}

/** Follows its arguments, the rules and the language. With no arguments it waits. `ownLane` keeps a worker warm for it. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  args: ArgumentsOf<Name> | undefined,
  ownLane?: Lane,
): Computed<ResultOf<Name>> {
  const key = JSON.stringify([args, houseRules.value, language.value]);
  const [state, setState] = useState<{ key?: string; value?: ResultOf<Name>; problem?: Problem }>({});
  const [lane] = useState(() => ownLane ?? new Lane(spares, GRACE_MS));
  useLayoutEffect(() => {
    if (!args) return undefined;
    const done = (result: Attempt<ResultOf<Name>>): void =>
      setState(({ value }) =>
        result.problem ? { key, value, problem: result.problem } : { key, value: result.value },
      );
    return lane.start(name, args, done);
  }, [key]);
  return { value: state.value, problem: state.problem, isPending: state.key !== key };
}
