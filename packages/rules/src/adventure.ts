import type { Text } from "@kostka/dice";
import type { Character } from "./drdplus/character/character.ts";
import type { Game } from "./games.ts";
import type { HouseRules } from "./ruleset/ruleset.ts";

export const ADVENTURE_LIMITS = { party: 200, obstacles: 5000, hitPoints: 1000 } as const;

export interface Member {
  readonly name: string;
  readonly hitPoints?: number;
  /** Attributes and skills, as the user named them. They override the numbers of `character`. */
  readonly values: Readonly<Record<string, number>>;
  readonly character?: Character;
  readonly note?: string;
}

export interface Obstacle {
  readonly name: string;
  /** As the book prints it. */
  readonly check: string;
  /** The difficulty that the check calls X. */
  readonly x?: number;
  readonly modifier?: number;
  /** For everyone, or for those named. */
  readonly advantage?: boolean | readonly string[];
  readonly disadvantage?: boolean | readonly string[];
  readonly opponent?: Readonly<Record<string, number>>;
  /** A fall's height in sáhs, and damage in notation. */
  readonly onFailure?: { readonly fall?: number; readonly damage?: string };
  readonly note?: string;
}

export interface Adventure {
  readonly game: Game;
  readonly title: string;
  readonly party: readonly Member[];
  readonly obstacles: readonly Obstacle[];
}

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

/** One watched chance. In a suite, `obstacle` is the case and `character` the outcome. */
export interface BaselineCell {
  readonly source: string;
  readonly obstacle: string;
  readonly character: string;
  /** Exactly 0 or 1 only for what is impossible or certain. */
  readonly chance: number;
}
