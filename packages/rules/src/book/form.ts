// A check as it was printed, before anyone's numbers are put in.

import type { Text } from "@kostka/base";
import { type Expression, printExpression } from "@kostka/dice";
import type { Game } from "../registry/games.ts";

/** `Akrobacie/Atletika (OBR/SIL)`: the best skill and the best attribute add up. */
export interface Pairing<Name> {
  readonly skills: readonly Name[];
  readonly attributes: readonly Name[];
}

/** What a variable of a side stands for. Of several pairings the best counts. */
export interface Term<Name> {
  readonly pairings: readonly Pairing<Name>[];
  /** A name by itself, with no attribute in brackets. */
  readonly isBare: boolean;
}

/** Words in a check that add nothing to the roll: a heading, a note, a label. */
export interface Aside {
  readonly words: string;
  /** They look as if they were meant to count. */
  readonly isDoubtful: boolean;
  /** They name the check or one of its results, so nobody expects them to count. */
  readonly isLabel?: boolean;
  /** The check as it would have to be written for them to be added. */
  readonly withPlus?: string;
}

/** One side of a check. Its names are words as written, until a binding says which value each one means. */
export interface BookSide<Name = string> {
  readonly expression: Expression;
  /** By the name of the variable in `expression`. */
  readonly terms: ReadonlyMap<string, Term<Name>>;
  /** The game's die is rolled though it is not written, as in `Akrobacie (OBR)`. */
  readonly impliesDie: boolean;
}

/** What reading finds besides the roll. */
export interface Remarks {
  readonly asides: Aside[];
  readonly warnings: Text[];
}

export interface BookForm extends Remarks {
  readonly game: Game;
  readonly left: BookSide;
  /** One difficulty or opponent, several thresholds, or nothing for a roll that stands alone. */
  readonly right: readonly BookSide[];
  /** What the DrD+ form calls the results: failure first, then one for each threshold. */
  readonly labels: readonly (string | undefined)[];
}

/** A stretch of a line, which errors point into. */
export interface Part {
  readonly line: string;
  readonly from: number;
  readonly to: number;
}

export const textOf = ({ line, from, to }: Part): string => line.slice(from, to);

export const PRINTED_DICE: Readonly<Record<Game, string>> = { hlidka: "1k10", drdplus: "2k6+" };
export const EXAMPLE_CHECKS: Readonly<Record<Game, string>> = {
  hlidka: "Akrobacie (OBR) vs. 8",
  drdplus: "Obr + 2k6+ ~ 12",
};

export function isGameDie(node: Expression, game: Game): boolean {
  return (node.kind === "dice" || node.kind === "openRoll") && printExpression(node) === PRINTED_DICE[game];
}

export interface Summand {
  readonly operator: "+" | "-";
  readonly operand: Expression;
}

export function summandsOf(expression: Expression): Summand[] {
  const isSum = expression.kind === "chain" && "+-".includes(expression.links[0].operator);
  return isSum
    ? [...summandsOf(expression.first), ...(expression.links as readonly Summand[])]
    : [{ operator: "+", operand: expression }];
}

export function namesOfSide<Name>({ terms }: BookSide<Name>): Name[] {
  return [...terms.values()].flatMap(({ pairings }) =>
    pairings.flatMap(({ attributes, skills }) => [...attributes, ...skills]),
  );
}
