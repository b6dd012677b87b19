import type { Attempt, Problem, Text } from "@kostka/base";

/** An attribute or a skill. A cell that cannot be read harms nothing until a roll asks for it. */
export type Stat = { readonly name: string; readonly isAttribute: boolean } & (
  | {
      /** Shows the base too, where the value came from one. */
      readonly label: Text;
      readonly value: number;
      readonly problem?: undefined;
    }
  | { readonly problem: Problem }
);

/** By the key that every spelling of a name shares. */
export type Stats = ReadonlyMap<string, Stat>;

/** A name with a number, or with a cell as it was typed. */
export type NamedCell = readonly [name: string, cell: number | string];

/** The least damage that knocks out and that kills, where the numbers for it are there. */
export interface Limits {
  readonly knockOut?: number;
  readonly death?: number;
}

/** Whoever rolls or is harmed, in any game: a member of a party, an opponent, or the values given with a check. */
export interface Actor {
  readonly name: string;
  /** Where its numbers stand in the input, for errors. */
  readonly path: readonly (string | number)[];
  readonly stats: Stats;
  /** A problem here matters only where something does harm. */
  readonly limits: Attempt<Limits>;
  readonly warnings: readonly Text[];
  /** Why none of its numbers can be had. */
  readonly problem?: Problem;
}
