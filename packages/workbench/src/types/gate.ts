import type { HouseRules, Options } from "./options.ts";

export interface DiffOptions extends Options {
  /** The house rules to compare `rules` with. The books by default. */
  readonly base?: HouseRules;
  /** In percentage points. With it, `passed` says whether the change stays within it. */
  readonly maxShift?: number;
}

export interface Shift {
  /** The adventure's or suite's title. In a suite, `obstacle` is the case and `character` the outcome. */
  readonly source: string;
  readonly obstacle: string;
  readonly character: string;
  readonly before: number;
  readonly after: number;
  readonly shift: number;
  readonly became?: "impossible" | "certain";
  /** Of a simulated chance: five standard errors. Its shift is listed only beyond this, and fails only by more. */
  readonly margin?: number;
}

export interface CheckOptions extends Options {
  /** 1 by default. */
  readonly seed?: number | string;
  readonly workers?: number | string;
  readonly signal?: AbortSignal;
  /** Counts the trials of all the simulations together. `planned` grows when an intent needs more. */
  readonly onProgress?: (progress: { done: number; planned: number }) => void;
}

export interface FullDiffOptions extends DiffOptions, CheckOptions {
  /** For each evening and each simulated case. By default 100,000 evenings, and up to 1,000,000 trials of a case. */
  readonly trials?: number | string;
}

export interface IntentResult {
  /** The adventure's or suite's title. */
  readonly source: string;
  /** As written. */
  readonly intent: string;
  readonly chance: number;
  readonly holds: boolean;
  readonly method: "exact" | "simulated";
  /** The rest are of a simulated chance. `interval` is the 99.9 % one. */
  readonly trials?: number;
  readonly interval?: readonly [low: number, high: number];
  /** The interval is not clear of the bound after 10,000,000 trials, so the estimate decides. */
  readonly tooCloseToCall?: boolean;
}

export interface IntentCheck {
  readonly passed: boolean;
  /** In the order in which they are written. */
  readonly intents: readonly IntentResult[];
  readonly warnings: readonly string[];
}

export interface RulesDiff {
  /** Largest first. */
  readonly changes: readonly Shift[];
  /** The same for an adventure's knock-outs, deaths and tiers. */
  readonly consequences: readonly Shift[];
  /** The same for how many of the party succeed, reaching a tier, and still standing. */
  readonly totals: readonly Shift[];
  /** Expected damage in points. Its shift is a share of the damage that knocks the character out. */
  readonly damage: readonly Shift[];
  /** The same for the evening as it is played. Only `fullDiff` plays it. */
  readonly played: readonly Shift[];
  /** Under the new rules. `diff` gives only those that are exact. */
  readonly intents: readonly IntentResult[];
  /** As probabilities. These two cover `changes` and `consequences`. */
  readonly maxShift: number;
  readonly meanShift: number;
  /** Of all five lists of shifts. */
  readonly largestShift: number;
  /** False if a shift is over the limit, or an intent is broken. */
  readonly passed: boolean;
  /** What the comparison did not cover. */
  readonly unmeasured: readonly string[];
  readonly settings: readonly { readonly setting: string; readonly before: string; readonly after: string }[];
  readonly warnings: readonly string[];
}
