import { type Played, playAdventure, STORIES, type Story, storyOfAdventure } from "@kostka/analysis";
import { readChoice, unlessBlank, within } from "@kostka/base";
import type { Adventure } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { readOption, runOf, settingOf } from "./options.ts";
import type { AskOptions, Options } from "./types.ts";

export {
  EVENING,
  eveningHeadline,
  eveningReport,
  formatShare,
  type Played,
  type PlayedScene,
  type Story,
} from "@kostka/analysis";
export { eveningJson, storyJson } from "./play-json.ts";

export interface EveningOptions extends Omit<AskOptions, "onProgress"> {
  /** `playedSoFar` must be called before this returns. */
  readonly onProgress?: (progress: { done: number; planned: number; playedSoFar: () => Played }) => void;
}

export const USUAL_TRIALS = 100_000;

/** Plays the adventure many times: 100,000 with the seed 1, unless the options say otherwise. */
export async function playEvening(adventure: Adventure, options: EveningOptions = {}): Promise<Played> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const { trials = USUAL_TRIALS, ...run } = runOf(options);
  return playAdventure(adventure, settingOf(options).rules, newEvaluator(), {
    ...run,
    trials,
    signal,
    onProgress,
  });
}

/** One evening in words. `show` asks for one with a `death` or a `defeat`, or one that is `finished`. */
export function storyOf(
  adventure: Adventure,
  options: Options & { seed?: number | string; show?: string } = {},
): Story {
  const show = within({ path: ["show"] }, () => unlessBlank((it) => readChoice(it, STORIES))(options.show));
  const seed = readOption("seed", options.seed) ?? 1;
  return storyOfAdventure(adventure, settingOf(options).rules, newEvaluator(), { seed, show });
}
