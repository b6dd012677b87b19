export type Language = "cs" | "en";

/** What differs from the books, as in a ruleset file: `{ hlidka: { advantage: 3 } }`. */
export interface HouseRules {
  readonly kostka?: 1;
  readonly hlidka?: Readonly<Record<string, unknown>>;
  readonly drdplus?: Readonly<Record<string, unknown>>;
  /** Functions in the notation. `hlidka.roll`, `hlidka.fallDamage`, `hlidka.damage` and `drdplus.wounds` replace a rule. */
  readonly script?: string;
}

export interface Options {
  readonly rules?: HouseRules;
  /** The language of labels, notes and warnings. English by default. */
  readonly language?: Language;
}
