// Puts numbers into one side of a check, and parts its dice from its bonus.

import { text, verbatim } from "@kostka/base";
import { applyOperator, type Expression, exact, mapChildren, printExpression } from "@kostka/dice";
import type { StatName } from "../system/attributes.ts";
import type { Side } from "../system/check.ts";
import { bestOnly, type Modifier, ONLY_BEST_SKILL, totalOf } from "../system/modifiers.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { joined } from "../system/sums.ts";
import { type BookSide, isGameDie, type Pairing, summandsOf, type Term } from "./form.ts";

/** Gives a name's value, or undefined for one that counts 0. It throws for a name that must be there. */
export type Lookup = (name: StatName) => Modifier | undefined;

export interface ResolvedSide extends Side {
  readonly modifiers: readonly Modifier[];
}

const BONUS = verbatim("Bonus");

function pairingModifiers({ skills, attributes }: Pairing<StatName>, lookUp: Lookup): Modifier[] {
  const had = (names: readonly StatName[]): Modifier[] => names.flatMap((name) => lookUp(name) ?? []);
  const lacking = skills.filter((skill) => lookUp(skill) === undefined);
  return [
    ...bestOnly(had(attributes), text("only the best attribute counts", "platí jen nejlepší atribut")),
    ...bestOnly(had(skills), ONLY_BEST_SKILL),
    ...lacking.map(({ name }) => ({ label: verbatim(name), value: 0, ignoredBecause: text("untrained", "neovládá") })),
  ];
}

function termModifiers({ pairings }: Term<StatName>, lookUp: Lookup): Modifier[] {
  const options = pairings.map((pairing) => pairingModifiers(pairing, lookUp));
  const totals = options.map(totalOf);
  const best = totals.indexOf(Math.max(...totals));
  const ignoredBecause = text("only the best choice counts", "platí jen nejlepší možnost");
  return options.flatMap((modifiers, index) =>
    index === best ? modifiers : modifiers.map((modifier) => ({ ...modifier, ignoredBecause })),
  );
}

function fixedValue(value: Expression, book: Rulebook): number {
  if (value.kind === "number") return value.value;
  // Plain arithmetic is most of what a sheet asks, and starting the engine for it would take most of the time.
  if (value.kind === "chain") {
    return value.links.reduce(
      (sum, { operator, operand, at }) => applyOperator(operator, sum, fixedValue(operand, book), at),
      fixedValue(value.first, book),
    );
  }
  return exact(book.programOf(value))[0].distribution.values[0];
}

/** The side's expression with a number in place of each name. */
export function withNumbers({ expression, terms }: BookSide<StatName>, lookUp: Lookup): Expression {
  const fill = (node: Expression): Expression => {
    const term = node.kind === "variable" && terms.get(node.name);
    return term
      ? { kind: "number", at: node.at, value: totalOf(termModifiers(term, lookUp)) }
      : mapChildren(node, fill);
  };
  return fill(expression);
}

/** The game's printed die stands for the ruleset's. */
export function resolveSide(side: BookSide<StatName>, book: Rulebook, lookUp: Lookup): ResolvedSide {
  const withDie = (node: Expression): Expression =>
    isGameDie(node, book.system) ? book.die : mapChildren(node, withDie);
  let dice = side.impliesDie ? book.die : undefined;
  const modifiers: Modifier[] = [];
  for (const { operator, operand } of summandsOf(side.expression)) {
    const filled = (): Expression => withNumbers({ ...side, expression: operand }, lookUp);
    const signed = (modifier: Modifier): Modifier => ({
      ...modifier,
      value: applyOperator(operator, 0, modifier.value, operand.at),
    });
    const term = operand.kind === "variable" && side.terms.get(operand.name);
    if (term) modifiers.push(...termModifiers(term, lookUp).map(signed));
    else if (book.scope.isRandom(operand)) dice = joined(dice, operator, withDie(filled()));
    else {
      const label = operand.kind === "number" ? BONUS : verbatim(printExpression(operand).replaceAll("_", " "));
      modifiers.push(signed({ label, value: fixedValue(filled(), book) }));
    }
  }
  return { dice, bonus: totalOf(modifiers), modifiers };
}
