import type { Text } from "@kostka/base";
import type { Character } from "../drdplus/character/character.ts";
import type { HouseRules } from "../registry/ruleset.ts";

export interface SuiteCase {
  readonly name: string;
  /** What reports call a built-in case. */
  readonly title?: Text;
  readonly question?: string;
  readonly parameters?: Readonly<Record<string, unknown>>;
  readonly notation?: string;
  readonly set?: Readonly<Record<string, number>>;
  /** Gives a DrD+ check its numbers, where `set` does not. */
  readonly character?: Character;
  /** For this case only, on top of the rules in force. */
  readonly rules?: HouseRules;
}

export interface Suite {
  readonly title: string;
  readonly cases: readonly SuiteCase[];
}

/** One watched number. In a suite, `obstacle` is the case and `character` the outcome. */
export interface BaselineCell {
  readonly source: string;
  readonly obstacle: string;
  readonly character: string;
  /** Exactly 0 or 1 only for what is impossible or certain. In the section `damage` it is points, not a chance. */
  readonly chance: number;
}

/** A section that is missing was not recorded, and so is not watched. */
export interface Baseline {
  /** Of one roll each. */
  readonly chances: readonly BaselineCell[];
  /** Of several characters, tiers or obstacles together. */
  readonly totals?: readonly BaselineCell[];
  readonly damage?: readonly BaselineCell[];
}
