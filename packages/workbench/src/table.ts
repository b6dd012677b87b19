// An evening that is being played at the table.
import { fitMarks, type Played, TableInPlay, type TableMarks, type TableNow } from "@kostka/analysis";
import type { Adventure } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { runOf, settingOf } from "./options.ts";
import type { EveningOptions } from "./play.ts";
import type { Options } from "./types.ts";

export type { CheckNow, FighterNow, SceneNow, TableNow } from "@kostka/analysis";

/** Enough for whole per cents, and few enough to follow each tap on a phone. */
const REPLAY_TRIALS = 20_000;

function tableOf(adventure: Adventure, marks: TableMarks, options: Options): TableInPlay {
  return new TableInPlay(adventure, fitMarks(marks, adventure).marks, settingOf(options).rules, newEvaluator());
}

/** The present scene and everyone's state, with their exact chances if it is a check. */
export function tableNow(adventure: Adventure, marks: TableMarks, options: Options = {}): TableNow {
  return tableOf(adventure, marks, options).now();
}

/** Plays the rest of the evening many times from the state that is marked. Deaths and falls count from here on. */
export async function playFromHere(
  adventure: Adventure,
  marks: TableMarks,
  options: EveningOptions = {},
): Promise<Played> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const { trials = REPLAY_TRIALS, ...run } = runOf(options);
  return tableOf(adventure, marks, options)
    .rest()
    .play({ ...run, trials, signal, onProgress });
}
