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
  /** As probabilities. These two cover `changes` and `consequences`. */
  readonly maxShift: number;
  readonly meanShift: number;
  /** Of all four lists. `passed` holds this to the limit. */
  readonly largestShift: number;
  readonly passed: boolean;
  /** What the comparison did not cover. */
  readonly unmeasured: readonly string[];
  readonly settings: readonly { readonly setting: string; readonly before: string; readonly after: string }[];
  readonly warnings: readonly string[];
}
