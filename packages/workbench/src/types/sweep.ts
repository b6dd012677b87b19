import type { AskOptions } from "./answer.ts";
import type { PlayedEvening } from "./play.ts";

/** An object is a character, as in a character file. */
export type VariedValue = number | string | boolean | object;

/** `"b=0..8"`, `{ b: "0..8:2" }`, `{ b: [0, 4] }` or `{ name: "b", values: "all" }`. */
export type Varying =
  | string
  | { readonly name: string; readonly values: string | readonly VariedValue[] }
  | Readonly<Record<string, string | readonly VariedValue[]>>;

interface ManyRunsOptions extends Omit<AskOptions, "onProgress"> {
  /** Counted in runs, or in levers. One that is under way counts in part. */
  readonly onProgress?: (progress: { done: number; planned: number }) => void;
}

export interface SweepOptions extends ManyRunsOptions {
  /** One name or two. */
  readonly vary: Varying | readonly Varying[];
  /** With one name: a bound on a chance, such as `death <= 5%`. If no run meets it, the promise rejects. */
  readonly target?: string;
}

export interface Swept<Run> {
  readonly vary: readonly { readonly name: string; readonly values: readonly VariedValue[] }[];
  /** The last name moves fastest. */
  readonly runs: readonly (Run & { readonly varied: Readonly<Record<string, VariedValue>> })[];
  /** The run that meets the target most narrowly, and of equals the last. */
  readonly best?: {
    readonly varied: Readonly<Record<string, VariedValue>>;
    readonly chance: number;
    readonly interval?: readonly [low: number, high: number];
    /** False if some run's interval reaches across the target, so that more trials could pick another. */
    readonly settled: boolean;
  };
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

export interface LeverOptions extends ManyRunsOptions {
  readonly levers: true;
  /** The chance to watch. `death` by default. */
  readonly on?: keyof PlayedEvening["chances"];
}

export interface EveningLevers extends PlayedEvening {
  readonly on: keyof PlayedEvening["chances"];
  /** The most helpful first. */
  readonly levers: readonly {
    /** The scene, foe or member. */
    readonly subject: string;
    /** Of a foe: the fight. */
    readonly scene?: string;
    readonly kind: "fewer" | "more" | "easier" | "harder" | "leftOut" | "absent" | "rest";
    /** The same in words, with its numbers. */
    readonly change: string;
    readonly chances: PlayedEvening["chances"];
    /** What it adds to the chance that is watched, and the 95 % interval of that. */
    readonly shift: number;
    readonly interval: readonly [low: number, high: number];
    /** The interval holds 0. */
    readonly noise: boolean;
  }[];
}
