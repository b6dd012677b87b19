import type { Problem } from "@kostka/base";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Lane, useJob } from "../../../engine/client.ts";
import type { EveningView } from "../../../engine/evening-view.ts";
import { startReporting } from "../../../engine/long-job.ts";
import { language } from "../../../state/preferences.ts";
import { route } from "../../../state/route.ts";
import { houseRules } from "../../../state/rules.ts";
import { distinct, inDraft, type Reading } from "../reading.ts";

export const USUAL_TRIALS = 100_000;

export interface Evening {
  /** The latest figures. They stay while newer ones are on their way, and go when there can be none. */
  readonly view?: EveningView;
  /** The figures are of the adventure as it was before the last edit. */
  readonly isStale: boolean;
  /** It is being played, or searched for more problems. */
  readonly isRunning: boolean;
  /** What keeps it from being played. Their paths lead into the draft. */
  readonly problems: readonly Problem[];
  /** It has no character or no scene yet. */
  readonly isEmpty: boolean;
}

const lane = new Lane();

const NONE: readonly Problem[] = [];

/** Once there is one problem, a worker looks for the rest. A sound adventure pays nothing for that. */
function useAllProblems(
  reading: Reading,
  refusal: Problem | undefined,
  isWanted: boolean,
): { problems: readonly Problem[]; isSearching: boolean } {
  const { adventure, positions, problems } = reading;
  const isFaulty = refusal !== undefined || problems.length > 0;
  const { value, isPending } = useJob("faults", isFaulty && isWanted ? [{ adventure, positions }] : undefined);
  // Those found before the adventure was last sound have been mended.
  const mended = useRef(value);
  if (!isFaulty) mended.current = value;
  const found = value === mended.current ? undefined : value;
  const all = useMemo(() => {
    if (!isFaulty) return NONE;
    const further = found?.problems.map((problem) => inDraft(problem, found.positions)) ?? [];
    // A scene that cannot be read is missing from the search, so a condition on it would seem wrong.
    const sure = further.filter(({ code }) => reading.unread.length === 0 || code !== "unknown-scene");
    return distinct([...problems, ...(refusal ? [refusal] : []), ...sure]);
  }, [isFaulty && reading, refusal, found]);
  return { problems: all, isSearching: isFaulty && isWanted && isPending };
}

/** Plays the adventure anew whenever it changes. One with an error is not played: the rest would be another evening. */
export function useEvening(reading: Reading, isWanted: boolean): Evening {
  const { adventure, positions } = reading;
  const { trials = String(USUAL_TRIALS), seed = "1" } = route.value.params;
  const isEmpty = adventure.party.length === 0 || adventure.obstacles.length === 0;
  const canPlay = !isEmpty && reading.problems.length === 0;
  const content = useMemo(() => JSON.stringify([adventure, positions]), [reading]);
  const key = JSON.stringify([trials, seed, houseRules.value, language.value]) + content;
  const [state, setState] = useState<{ key?: string; view?: EveningView; problem?: Problem; isOver?: boolean }>({});
  useLayoutEffect(() => {
    if (!canPlay) setState({});
    if (!canPlay || !isWanted || (state.key === key && state.isOver)) return undefined;
    const report = (view: EveningView): void => setState({ key, view });
    return startReporting(lane, "evening", [{ adventure, trials, seed }], report, (result) => {
      const found = result.problem ? { problem: inDraft(result.problem, positions) } : { view: result.value };
      setState({ key, isOver: true, ...found });
    });
  }, [key, canPlay, isWanted]);
  const { problems, isSearching } = useAllProblems(reading, canPlay ? state.problem : undefined, isWanted);
  const isStale = state.key !== key;
  return {
    view: canPlay ? state.view : undefined,
    isStale,
    isRunning: isSearching || (canPlay && (isStale || !state.isOver)),
    problems,
    isEmpty,
  };
}
