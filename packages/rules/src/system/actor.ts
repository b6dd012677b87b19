import { type Attempt, type Problem, refuse, type Text, unwrap } from "@kostka/base";
import type { Attributes } from "./attributes.ts";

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
  /** As written, for what is no number, such as a weapon. */
  readonly cells: readonly NamedCell[];
  /** As read from the game's character file. */
  readonly character?: object;
  /** A problem here matters only where something does harm. */
  readonly limits: Attempt<Limits>;
  readonly warnings: readonly Text[];
  /** Why none of its numbers can be had. */
  readonly problem?: Problem;
}

/** The value under the first of these names that has one. It throws for a cell that cannot be read. */
export function statOf(stats: Stats, attributes: Pick<Attributes, "find">, ...names: string[]): number | undefined {
  const found = names.map((name) => stats.get(attributes.find(name).key)).find(Boolean);
  return found && unwrap<number>(found);
}

/** An attribute that must be there. `purpose` says for what, in Czech after "pro". */
export function neededStat(
  { name, stats }: Actor,
  attributes: Pick<Attributes, "find">,
  attribute: string,
  purpose: Text,
  hint?: Text,
): number {
  const value = statOf(stats, attributes, attribute);
  if (value !== undefined) return value;
  throw refuse(
    "missing-attribute",
    `${name} has no ${attribute}, which ${purpose.en} needs.${hint ? ` ${hint.en}` : ""}`,
    `Postavě ${name} chybí ${attribute} pro ${purpose.cs}.${hint ? ` ${hint.cs}` : ""}`,
    attribute,
  );
}
