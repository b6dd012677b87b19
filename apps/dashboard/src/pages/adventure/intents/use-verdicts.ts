import type { Problem } from "@kostka/base";
import type { Adventure } from "@kostka/workbench/adventure";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Lane } from "../../../engine/client.ts";
import type { VerdictsView } from "../../../engine/intents.ts";
import { startReporting } from "../../../engine/long-job.ts";
import { language } from "../../../state/preferences.ts";
import { route } from "../../../state/route.ts";
import { houseRules } from "../../../state/rules.ts";

export interface Verdicts {
  /** Of the adventure and the rules as they are now. Each row names its line, and the lines may have changed since. */
  readonly view?: VerdictsView;
  readonly problem?: Problem;
  readonly isRunning: boolean;
  /** The user stopped it, with some intents still open. */
  readonly isStopped: boolean;
  readonly stop: () => void;
  readonly resume: () => void;
}

const lane = new Lane();

/** Checks the lines anew whenever they or the adventure change. With no adventure it waits. */
export function useVerdicts(adventure: Adventure | undefined, lines: readonly string[]): Verdicts {
  const { seed = "1" } = route.value.params;
  const content = useMemo(() => JSON.stringify(adventure), [adventure]);
  const setting = JSON.stringify([seed, houseRules.value, language.value]) + content;
  const key = setting + JSON.stringify(lines);
  const [state, setState] = useState<{ setting?: string; over?: string; view?: VerdictsView; problem?: Problem }>({});
  const [stopped, setStopped] = useState<string>();
  const isOpen = adventure !== undefined && lines.length > 0 && state.over !== key;
  const isRunning = isOpen && stopped !== key;
  useLayoutEffect(() => {
    if (!adventure || !isRunning) return undefined;
    const report = (view: VerdictsView): void => setState({ setting, view });
    return startReporting(lane, "intents", [{ ...adventure, expect: lines }, seed], report, (result) =>
      setState({ setting, over: key, ...(result.problem ? { problem: result.problem } : { view: result.value }) }),
    );
  }, [key, isRunning]);
  return {
    view: state.setting === setting ? state.view : undefined,
    problem: state.over === key ? state.problem : undefined,
    isRunning,
    isStopped: isOpen && !isRunning,
    stop: () => setStopped(key),
    resume: () => setStopped(undefined),
  };
}
