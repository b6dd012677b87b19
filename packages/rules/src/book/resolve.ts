import {
  applyOperator,
  type Expression,
  exact,
  isRandom,
  type Link,
  mapChildren,
  namesIn,
  parseExpression,
  printExpression,
  printTerm,
  text,
  verbatim,
} from "@kostka/dice";
import type { Plan } from "../catalogue/question.ts";
import { dieOf, extend, planCheck, planTiers, type Side } from "../check.ts";
import type { Game } from "../games.ts";
import { ONLY_BEST_SKILL } from "../hlidka/general-rules.ts";
import { refuse } from "../input.ts";
import { bestOnly, type Modifier, totalOf, unlessZero } from "../modifiers.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import { type BookForm, type BookSide, isGameDie } from "./recognise.ts";
import { type Stat, type StatName, statName } from "./stats.ts";

/** Gives a name's value, or undefined for a skill that counts 0. It throws for a name that must be there. */
export type Lookup = (name: StatName) => Stat | undefined;

export interface ResolvedSide extends Side {
  readonly modifiers: readonly Modifier[];
}

const BONUS = verbatim("Bonus");

export function namesOfSide(side: BookSide, game: Game): StatName[] {
  return side.kind === "named"
    ? [...side.attributes, ...side.skills]
    : namesIn(side.expression).map((name) => statName(game, name));
}

function namedModifiers({ skills, attributes, bonus }: BookSide & { kind: "named" }, lookUp: Lookup): Modifier[] {
  const had = (names: readonly StatName[]): Modifier[] =>
    names.flatMap((name) => lookUp(name) ?? []).map(({ label, value }) => ({ label, value }));
  const lacking = skills.filter((skill) => lookUp(skill) === undefined);
  return [
    ...bestOnly(had(attributes), text("only the best attribute counts", "platí jen nejlepší atribut")),
    ...bestOnly(had(skills), ONLY_BEST_SKILL),
    ...lacking.map(({ name }) => ({ label: verbatim(name), value: 0, ignoredBecause: text("untrained", "neovládá") })),
    ...unlessZero(BONUS, bonus),
  ];
}

function termsOf(expression: Expression): Pick<Link, "operator" | "operand">[] {
  const isSum = expression.kind === "chain" && "+-".includes(expression.links[0].operator);
  return isSum ? [...termsOf(expression.first), ...expression.links] : [{ operator: "+", operand: expression }];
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
    statements: [{ kind: "output", at: 0, name: null, value }],
    outputs: [{ name: null, yesNo: false }],
  });
  return distribution.values[0];
}

/** Puts a character's numbers and the ruleset's die into one side, and parts the dice from the bonus. */
export function resolveSide(side: BookSide, game: Game, rules: Ruleset, lookUp: Lookup): ResolvedSide {
  if (side.kind === "named") {
    const modifiers = namedModifiers(side, lookUp);
    return { dice: dieOf(rules, game), bonus: totalOf(modifiers), modifiers };
  }
  const fill = (node: Expression): Expression => {
    if (node.kind === "variable")
      return { kind: "number", at: node.at, value: lookUp(statName(game, node.name))?.value ?? 0 };
    return isGameDie(node, game) ? parseExpression(dieOf(rules, game)).expression : mapChildren(node, fill);
  };
  const dice: string[] = [];
  const modifiers: Modifier[] = [];
  for (const { operator, operand } of termsOf(side.expression)) {
    if (isRandom(operand)) {
      const term = isGameDie(operand, game) ? dieOf(rules, game) : printTerm(fill(operand));
      dice.push(dice.length > 0 ? `${operator} ${term}` : operator === "-" ? `0 - ${term}` : term);
      continue;
    }
    const stat = operand.kind === "variable" ? lookUp(statName(game, operand.name)) : undefined;
    const written = operand.kind === "number" ? BONUS : verbatim(printExpression(operand).replaceAll("_", " "));
    modifiers.push({
      label: stat?.label ?? written,
      value: applyOperator(operator, 0, stat?.value ?? fixedValue(fill(operand)), operand.at),
    });
  }
  return { dice: dice.join(" ") || undefined, bonus: totalOf(modifiers), modifiers };
}

/** Plans a book form whose sides are resolved. `extras` are advantage and the GM's modifier. */
export function planBookForm(
  form: BookForm,
  left: ResolvedSide,
  right: readonly ResolvedSide[],
  extras: readonly Modifier[],
  rules: Ruleset,
): Plan {
  const roll = { dice: left.dice ?? dieOf(rules, form.game), bonus: left.bonus + totalOf(extras) };
  const labels = form.labels.map((label) => (label === undefined ? undefined : verbatim(label)));
  const opposing = right.length === 1 && right[0].dice !== undefined ? right[0].modifiers : [];
  const modifiers = [
    ...left.modifiers,
    ...extras,
    ...opposing.map((it) => ({ ...it, label: text(`Opponent: ${it.label.en}`, `Protivník: ${it.label.cs}`) })),
  ];
  if (right.length === 1) {
    const [failure, success] = labels;
    const plan = planCheck({ game: form.game, roll, against: right[0] }, rules);
    return extend(plan, {
      modifiers,
      warnings: form.warnings,
      labels: { ...(failure && { failure }), ...(success && { success }) },
    });
  }
  if (right.some(({ dice }) => dice !== undefined)) {
    throw refuse(
      "random-threshold",
      "Several thresholds must be numbers, not rolls.",
      "Více prahů musí být čísla, ne hody.",
    );
  }
  const tiers = right.map(({ bonus }, index) => ({ from: bonus, label: labels[index + 1] }));
  return extend(planTiers(roll, tiers, { label: labels[0] }), { modifiers, warnings: form.warnings });
}
