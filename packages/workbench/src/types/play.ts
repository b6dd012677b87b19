import type { AskOptions, Pairs } from "./answer.ts";
import type { Options } from "./options.ts";

export interface PlayOptions extends Omit<AskOptions, "trials" | "onProgress"> {
  /** How many evenings to play. 100,000 by default. */
  readonly trials?: number | string;
  /** `answerSoFar` must be called before this returns. */
  readonly onProgress?: (progress: { done: number; planned: number; answerSoFar: () => PlayedEvening }) => void;
}

/** Each is a share of all the evenings played, whether or not they came to the scene. */
export interface EveningChances<Value> {
  /** `finished`, `defeat` and `ended` add up to 1. `death` and `knockOut` are of at least one member. */
  readonly chances: Readonly<Record<"finished" | "defeat" | "ended" | "death" | "knockOut", Value>>;
  /** By name. `knockedOut` is having gone down at some point, and takes in the dead. */
  readonly party: Readonly<Record<string, Readonly<Record<"standing" | "knockedOut" | "dead", Value>>>>;
  readonly scenes: readonly Readonly<Record<"reached" | "passed" | "death" | "knockOut", Value>>[];
}

/** These count only the evenings in which the scene was played, and are empty if there were none. */
export interface SceneDetails {
  readonly name: string;
  readonly kind: "check" | "fight" | "harm" | "rest";
  /** By member: the points left after the scene and the healing that follows it, and 0 for 0 or less. */
  readonly left: Readonly<Record<string, Readonly<Record<"mean" | "p10" | "p50" | "p90", number>>>>;
  /** The rest are of a fight. */
  readonly rounds?: Pairs;
  /** Mean harm by fighter. The foes of a group are numbered, and so is one who has a member's name. */
  readonly dealt?: Readonly<Record<string, number>>;
  readonly taken?: Readonly<Record<string, number>>;
}

export interface PlayedEvening extends EveningChances<number> {
  readonly title: string;
  readonly game: "hlidka" | "drdplus";
  readonly method: "simulated";
  readonly trials: number;
  readonly seed: number;
  readonly scenes: readonly (EveningChances<number>["scenes"][number] & SceneDetails)[];
  /** The 95 % Wilson interval of each chance, under the same path. */
  readonly intervals: EveningChances<readonly [low: number, high: number]>;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

export interface StoryOptions extends Options {
  /** 1 by default. */
  readonly seed?: number | string;
  /** Tells the first such evening that the seed leads to. */
  readonly show?: "death" | "defeat" | "finished";
}

export interface EveningStory {
  readonly seed: number;
  readonly ending: "finished" | "defeat" | "ended";
  /** The scenes that were played. A fight has a line for each round. */
  readonly scenes: readonly { readonly name: string; readonly lines: readonly string[] }[];
  /** How it ended, and in what state each member is. */
  readonly closing: readonly string[];
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}
