// Puts numbers into one side of a check, and parts its dice from its bonus.

import { text, verbatim } from "@kostka/base";
import {
  applyOperator,
  type Expression,
  exact,
  isRandom,
  mapChildren,
  parseExpression,
  printExpression,
  printTerm,
} from "@kostka/dice";
import { ONLY_BEST_SKILL } from "../hlidka/general-rules.ts";
import type { Game } from "../registry/games.ts";
import type { Ruleset } from "../registry/ruleset.ts";
import { dieOf, type Side } from "../system/check.ts";
import { bestOnly, type Modifier, totalOf } from "../system/modifiers.ts";
import { type BookSide, isGameDie, type Pairing, summandsOf, type Term } from "./form.ts";
import type { StatName } from "./stat-names.ts";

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

function fixedValue(value: Expression): number {
  if (value.kind === "number") return value.value;
  // Plain arithmetic is most of what a sheet asks, and starting the engine for it would take most of the time.
  if (value.kind === "chain") {
    return value.links.reduce(
      (sum, { operator, operand, at }) => applyOperator(operator, sum, fixedValue(operand), at),
      fixedValue(value.first),
    );
  }
  const [{ distribution }] = exact({
    parameters: [],
    functions: [],
    lists: [],
    sources: [],
    statements: [{ kind: "output", at: 0, name: null, value }],
    outputs: [{ name: null, yesNo: false }],
  });
  return distribution.values[0];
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
export function resolveSide(side: BookSide<StatName>, game: Game, rules: Ruleset, lookUp: Lookup): ResolvedSide {
  const die = dieOf(rules, game);
  const withDie = (node: Expression): Expression =>
    isGameDie(node, game) ? parseExpression(die).expression : mapChildren(node, withDie);
  const dice = side.impliesDie ? [die] : [];
  const modifiers: Modifier[] = [];
  for (const { operator, operand } of summandsOf(side.expression)) {
    const filled = (): Expression => withNumbers({ ...side, expression: operand }, lookUp);
    const signed = (modifier: Modifier): Modifier => ({
      ...modifier,
      value: applyOperator(operator, 0, modifier.value, operand.at),
    });
    const term = operand.kind === "variable" && side.terms.get(operand.name);
    if (term) modifiers.push(...termModifiers(term, lookUp).map(signed));
    else if (isRandom(operand)) {
      const written = isGameDie(operand, game) ? die : printTerm(withDie(filled()));
      dice.push(dice.length > 0 ? `${operator} ${written}` : operator === "-" ? `0 - ${written}` : written);
    } else {
      const label = operand.kind === "number" ? BONUS : verbatim(printExpression(operand).replaceAll("_", " "));
      modifiers.push(signed({ label, value: fixedValue(filled()) }));
    }
  }
  return { dice: dice.join(" ") || undefined, bonus: totalOf(modifiers), modifiers };
}
