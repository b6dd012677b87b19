import type { Attempt, Problem } from "@kostka/base";
import { proxy } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../state/preferences.ts";
import { houseRules } from "../state/rules.ts";
import type { ArgumentsOf, Lane, ResultOf } from "./client.ts";

/** The jobs whose last argument is told the share that is done. */
type LongJobName = "sweep" | "levers" | "fights" | "playedDiff";
/** These tell it their figures so far instead. */
type ReportingName = LongJobName | "evening" | "intents";
type OrderOf<Name extends ReportingName> = ArgumentsOf<Name> extends [...infer Order, unknown] ? Order : never;
type ReportOf<Name extends ReportingName> =
  ArgumentsOf<Name> extends [...unknown[], (report: infer Report) => void] ? Report : never;

/** Starts a job and returns what cancels it. A report that comes after the result or the cancelling is dropped. */
export function startReporting<Name extends ReportingName>(
  lane: Lane,
  name: Name,
  order: OrderOf<Name>,
  onReport: (report: ReportOf<Name>) => void,
  done: (result: Attempt<ResultOf<Name>>) => void,
): () => void {
  let isWanted = true;
  const report = proxy((soFar: ReportOf<Name>) => void (isWanted && onReport(soFar)));
  const cancel = lane.start(name, [...order, report] as ArgumentsOf<Name>, (result) => {
    isWanted = false;
    done(result);
  });
  return () => {
    isWanted = false;
    cancel();
  };
}

export interface LongJob<T> {
  /** The latest good result, which may be of other arguments than the present ones. */
  readonly value?: T;
  readonly isCurrent: boolean;
  readonly problem?: Problem;
  readonly state: "waiting" | "running" | "stopped" | "over";
  readonly share: number;
  setStopped(isStopped: boolean): void;
}

/** Follows its arguments, the rules and the language, shows its progress, and can be stopped. With no arguments it waits. */
export function useLongJob<Name extends LongJobName>(
  lane: Lane,
  name: Name,
  args: OrderOf<Name> | undefined,
): LongJob<ResultOf<Name>> {
  const key = JSON.stringify([args, houseRules.value, language.value]);
  const [result, setResult] = useState<{ key?: string; value?: ResultOf<Name>; problem?: Problem }>({});
  const [share, setShare] = useState(0);
  const [stopped, setStopped] = useState<string>();
  const isOver = result.key === key;
  const state = !args ? "waiting" : isOver ? "over" : stopped === key ? "stopped" : "running";
  useLayoutEffect(() => {
    if (!args || state !== "running") return undefined;
    setShare(0);
    return startReporting(
      lane,
      name,
      args,
      (done) => setShare(Number(done)),
      (found) =>
        setResult(({ value }) =>
          found.problem ? { key, value, problem: found.problem } : { key, value: found.value },
        ),
    );
  }, [key, state]);
  const problem = isOver ? result.problem : undefined;
  return {
    ...{ value: result.value, isCurrent: isOver && !problem, problem, state, share },
    setStopped: (isStopped) => setStopped(isStopped ? key : undefined),
  };
}
