import { type Attempt, type Problem, text } from "@kostka/base";
import { type Remote, wrap } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../state/preferences.ts";
import { houseRules } from "../state/rules.ts";
import { reloadIfOutdated } from "../state/updates.ts";
import type { Context } from "./answers.ts";
import type { Jobs, Run } from "./engine.worker.ts";

type ArgumentsOf<Name extends keyof Jobs> = Jobs[Name] extends (context: Context, ...rest: infer Rest) => unknown
  ? Rest
  : never;
type ResultOf<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

interface Engine {
  readonly worker: Worker;
  readonly run: Remote<Run>;
}

const idle: Engine[] = [];
const MOST_IDLE = 3;
/** A computation that is no longer wanted gets this long to end by itself, since a warm worker is worth keeping. */
const GRACE_MS = 60;

function hire(): Engine {
  const spare = idle.pop();
  if (spare) return spare;
  const worker = new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
  return { worker, run: wrap<Run>(worker) };
}

function failure(cause: unknown): Attempt<never> {
  const detail = cause instanceof Error || cause instanceof ErrorEvent ? ` (${cause.message})` : "";
  const words = text(
    `The computation failed${detail}. Reload the page and try again.`,
    `Výpočet selhal${detail}. Načtěte stránku znovu a zkuste to ještě jednou.`,
  );
  return { problem: { code: "worker-died", text: words, place: {} } };
}

/** Runs a job in a worker. Returns a function that cancels it, after which `done` is never called. */
export function startJob<Name extends keyof Jobs>(
  name: Name,
  args: ArgumentsOf<Name>,
  done: (result: Attempt<ResultOf<Name>>) => void,
): (graceMs?: number) => void {
  const engine = hire();
  let state: "running" | "cancelled" | "over" = "running";
  const finish = (result: Attempt<unknown>, isSound: boolean): void => {
    if (state === "over") return;
    const isWanted = state === "running";
    state = "over";
    if (isSound && idle.length < MOST_IDLE) idle.push(engine);
    else engine.worker.terminate();
    if (isWanted) done(result as Attempt<ResultOf<Name>>);
  };
  const notFetched = (): void => {
    if (state === "running") reloadIfOutdated();
    finish(failure(undefined), false);
  };
  engine.worker.onerror = (event) => (event instanceof ErrorEvent ? finish(failure(event), false) : notFetched());
  const context: Context = { rules: houseRules.peek(), language: language.peek() };
  engine.run(name, context, ...args).then(
    (result) => (result ? finish(result, true) : notFetched()),
    (error) => finish(failure(error), false),
  );
  return (graceMs = GRACE_MS) => {
    if (state !== "running") return;
    state = "cancelled";
    setTimeout(() => finish(failure(undefined), false), graceMs);
  };
}

export interface Computed<T> {
  /** The latest good result. It stays while a new one is on its way, or the input is wrong. */
  readonly value?: T;
  readonly problem?: Problem;
  readonly isPending: boolean;
}

/** Follows its arguments, the rules and the language. With no arguments it waits. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  args: ArgumentsOf<Name> | undefined,
): Computed<ResultOf<Name>> {
  const key = JSON.stringify([args, houseRules.value, language.value]);
  const [state, setState] = useState<{ key?: string; value?: ResultOf<Name>; problem?: Problem }>({});
  useLayoutEffect(() => {
    if (!args) return undefined;
    const cancel = startJob(name, args, (result) =>
      setState(({ value }) =>
        result.problem ? { key, value, problem: result.problem } : { key, value: result.value },
      ),
    );
    return () => cancel();
  }, [key]);
  return { value: state.value, problem: state.problem, isPending: state.key !== key };
}
