// A check as it was printed, before anyone's numbers are put in.

import { foldName, type Text } from "@kostka/base";
import { type Expression, nodesOf, printExpression } from "@kostka/dice";
import type { GameSystem } from "../system/game-system.ts";
import { isSum } from "../system/sums.ts";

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
  /** Dice are written in it, or are in a setting or function that it names. */
  readonly rollsDice: boolean;
  /** The game's die is rolled though it is not written, as in `Akrobacie (OBR)`. */
  readonly impliesDie: boolean;
}

/** What reading finds besides the roll. */
export interface Remarks {
  readonly asides: Aside[];
  readonly warnings: Text[];
}

export interface BookForm extends Remarks {
  readonly game: GameSystem;
  readonly left: BookSide;
  /** One difficulty or opponent, several thresholds, or nothing for a roll that stands alone. */
  readonly right: readonly BookSide[];
  /** What the form with `~` calls the results: failure first, then one for each threshold. */
  readonly labels: readonly (string | undefined)[];
}

/** A stretch of a line, which errors point into. */
export interface Part {
  readonly line: string;
  readonly from: number;
  readonly to: number;
}

export const textOf = ({ line, from, to }: Part): string => line.slice(from, to);

export function isGameDie(node: Expression, game: GameSystem): boolean {
  const { die, dieSetting = "" } = game.printing;
  if (node.kind === "dice" || node.kind === "openRoll") return printExpression(node) === die;
  if ((node.kind !== "variable" && node.kind !== "call") || !node.name.includes(".")) return false;
  return [dieSetting, printExpression(game.die(0))].some((it) => foldName(it) === foldName(printExpression(node)));
}

/** Whether the game's die is in the expression, perhaps with an edge of its own, as in `hlidka.roll(1)`. */
export function holdsGameDie(expression: Expression, game: GameSystem): boolean {
  const die = game.die(0);
  return nodesOf(expression).some((node) =>
    isGameDie(node.kind === "call" && die.kind === "call" ? { ...node, arguments: die.arguments } : node, game),
  );
}

/** The game whose die the text holds, of those that always print it; otherwise the one that leaves it out. */
export function likelyGame(written: string, games: readonly GameSystem[]): GameSystem {
  const plain = written
    .toLowerCase()
    .replaceAll("⁺", "+")
    .replace(/d(?=\d)/g, "k");
  return (
    games.find(
      ({ id, printing }) => !printing.omitsDie && (plain.includes(printing.die) || plain.includes(`${id}.`)),
    ) ??
    games.find(({ printing }) => printing.omitsDie) ??
    games[0]
  );
}

export interface Summand {
  readonly operator: "+" | "-";
  readonly operand: Expression;
}

export function summandsOf(expression: Expression): Summand[] {
  return isSum(expression)
    ? [...summandsOf(expression.first), ...(expression.links as readonly Summand[])]
    : [{ operator: "+", operand: expression }];
}

export function namesOfSide<Name>({ terms }: BookSide<Name>): Name[] {
  return [...terms.values()].flatMap(({ pairings }) =>
    pairings.flatMap(({ attributes, skills }) => [...attributes, ...skills]),
  );
}

/** The numbers of a check whose difficulty, or each of whose thresholds, is a plain number. */
export function printedDifficulties({ right }: BookForm): { at: number; value: number }[] {
  const numbers = right.flatMap(({ expression, impliesDie }) => {
    const [{ operand }, ...others] = summandsOf(expression);
    return operand.kind === "number" && others.length === 0 && !impliesDie ? [operand] : [];
  });
  return numbers.length === right.length ? numbers : [];
}
