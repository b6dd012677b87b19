export interface SheetRow {
  readonly obstacle: string;
  readonly check: string;
  /** These records are by character. */
  readonly chances: Readonly<Record<string, number>>;
  readonly bonuses: Readonly<Record<string, number>>;
  readonly anyone: number;
  readonly everyone: number;
  /** By the number who succeed, from 1. */
  readonly atLeast: Readonly<Record<string, number>>;
  readonly best: readonly string[];
  readonly impossible: readonly string[];
  readonly certain: readonly string[];
  readonly tiers?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The chance of at least each tier, where `tiers` holds the bands. */
  readonly reaches?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** What else the numbers rest on, how the check was read, and the GM's note. */
  readonly details: readonly string[];
  readonly damage?: string;
  readonly expectedDamage?: Readonly<Record<string, number>>;
  readonly knockedOut?: Readonly<Record<string, number>>;
  readonly dead?: Readonly<Record<string, number>>;
}

/** The checks that favour one character, by name. A tie of the whole party favours nobody. */
export interface Spotlight {
  /** Nobody has a better chance at these. */
  readonly best: readonly string[];
  /** The part of `best` at which another character has the same chance. */
  readonly tied: readonly string[];
  /** The part of `best` that is impossible for all the others. */
  readonly only: readonly string[];
  readonly neverBest: boolean;
}

export interface OddsSheet {
  readonly title: string;
  readonly game: "hlidka" | "drdplus";
  readonly party: readonly string[];
  readonly rows: readonly SheetRow[];
  /** The scenes that are not checks, if there are any. */
  readonly leftOut?: readonly string[];
  /** Each character's chance to be conscious after all the obstacles in order. Empty where that takes `play`. */
  readonly standing: Readonly<Record<string, number>>;
  /** By character. */
  readonly spotlight: Readonly<Record<string, Spotlight>>;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}
