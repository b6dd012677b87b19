import { applyOperator, applyUnary, checkValue, lookUp, positionOf } from "../arithmetic.ts";
import { isPlain, keptRanks } from "../die.ts";
import { checkComputedDice, checkCount, faults } from "../faults.ts";
import type { Dice, Expression, Link, Logic, Repeat } from "../program.ts";
import { childrenOf } from "../walk.ts";
import { fixedCall, randomCall } from "./calls.ts";
import { combine } from "./combine.ts";
import { type Context, unite } from "./context.ts";
import { generalSummer, openRoll, plainSummer, type Summer, singleDie } from "./dice.ts";
import { bind, bytesOf, type Distribution, mapValues, point, sidesOf, truthOf, yesOrNo } from "./distribution.ts";
import { keepSome } from "./keep.ts";

/** An expression made ready to evaluate for the context's current variables. */
export interface Evaluator {
  readonly reads: readonly number[];
  /** What one call costs, apart from work on distributions, which pays for itself. */
  readonly cost: number;
  /** Present when there are no dice in the expression. */
  readonly value?: () => number;
  readonly distribution: () => Distribution;
  /** The same without the memory, for a caller that has its own. */
  readonly afresh: () => Distribution;
}

type Compile = (node: Expression) => Evaluator;

/** Makes evaluators. Each random part is computed once for each combination of the variables that it reads. */
export function expressionCompiler(context: Context): Compile {
  const compiled = new Map<Expression, Evaluator>();
  return function compile(node): Evaluator {
    const evaluator = compiled.get(node) ?? build(node, compile, context);
    compiled.set(node, evaluator);
    return evaluator;
  };
}

function build(node: Expression, compile: Compile, context: Context): Evaluator {
  // An entry's parts are its index and then what it chooses from.
  const parts =
    node.kind === "entry" ? [node.index, ...childrenOf(node.list)] : node.kind === "summary" ? [] : childrenOf(node);
  const children = parts.map(compile);
  const reads = node.kind === "variable" ? [context.slotOf(node.name)] : unite(...children.map((it) => it.reads));
  const values = children.flatMap((child) => child.value ?? []);
  const value = values.length === children.length ? fixedValue(node, values, context) : undefined;
  if (value) {
    const cost = costOf(node, children, context);
    const distribution = (): Distribution => {
      context.budget.spend(150 + cost);
      return point(value());
    };
    return { reads, cost, value, distribution, afresh: distribution };
  }
  const compute = randomValue(
    node,
    children.map((child) => child.distribution),
    context,
  );
  const distribution = context.memoize(reads, compute, bytesOf);
  // A roll that reads nothing may have been inlined, and is then asked for twice.
  return { reads, cost: 30 + 4 * reads.length, distribution, afresh: reads.length === 0 ? distribution : compute };
}

function costOf(node: Expression, children: readonly Evaluator[], { run }: Context): number {
  const costs = children.map((child) => child.cost);
  if (node.kind === "entry") return 8 + costs[0] + Math.max(0, ...costs.slice(1));
  return costs.reduce((sum, cost) => sum + cost, node.kind === "call" ? 8 + run.calleeOf(node.name).cost : 8);
}

function fixedValue(node: Expression, parts: (() => number)[], context: Context): (() => number) | undefined {
  const [first, second, third] = parts;
  switch (node.kind) {
    case "number":
      return () => node.value;
    case "variable": {
      const [{ variables }, slot] = [context, context.slotOf(node.name)];
      return () => variables[slot];
    }
    case "chain": {
      const { links } = node;
      if (links.length === 1) return fixedLink(links[0], first, second);
      return () => {
        let value = first();
        for (let index = 0; index < links.length; index++) {
          value = applyOperator(links[index].operator, value, parts[index + 1](), links[index].at);
        }
        return value;
      };
    }
    case "unary":
      return () => applyUnary(node.operator, first());
    case "logic": {
      const decisive = node.operator === "or";
      return () => {
        for (let index = 0; index < parts.length; index++)
          if ((parts[index]() !== 0) === decisive) return Number(decisive);
        return Number(!decisive);
      };
    }
    case "choice":
      return () => (first() ? second() : third());
    case "table":
      return () => lookUp(node, first());
    case "entry":
      return () => parts[1 + positionOf(first(), parts.length - 1, node.at)]();
    case "summary":
      return () => {
        throw faults.emptyList(node.at);
      };
    case "call":
      return fixedCall(context.run.calleeOf(node.name), parts);
    default:
      return undefined;
  }
}

/** Loop conditions are evaluated for every row of every round, so the commonest operators are chosen beforehand. */
function fixedLink({ operator, at }: Link, left: () => number, right: () => number): () => number {
  switch (operator) {
    case "<":
      return () => (left() < right() ? 1 : 0);
    case ">":
      return () => (left() > right() ? 1 : 0);
    case "+":
      return () => checkValue(left() + right(), at);
    default:
      return () => applyOperator(operator, left(), right(), at);
  }
}

function randomValue(node: Expression, parts: (() => Distribution)[], context: Context): () => Distribution {
  const { budget } = context;
  const [first, second, third] = parts;
  switch (node.kind) {
    case "dice":
      return dice(node, first, context);
    case "computedDice":
      return () => {
        const counts = first();
        const withSides = (sides: number): Dice => checkComputedDice(node, 1, sides);
        return bind(second(), (sides) => dice(withSides(sides), () => counts, context)(), budget);
      };
    case "repeat":
      return repeat(node, first, second, context);
    case "chain":
      return () =>
        node.links.reduce(
          (sum, link, index) => combine(link.operator, sum, parts[index + 1](), link.at, budget),
          first(),
        );
    case "unary":
      return () => mapValues(first(), (value) => applyUnary(node.operator, value), budget);
    case "logic":
      return () => logic(node, parts, context);
    case "choice":
      return () => bind(truthOf(first(), budget), (yes) => (yes ? second() : third()), budget);
    case "table":
      return () => mapValues(first(), (index) => lookUp(node, index), budget);
    case "entry":
      return () => bind(first(), (index) => parts[1 + positionOf(index, parts.length - 1, node.at)](), budget);
    case "call":
      return () =>
        randomCall(
          context.run.calleeOf(node.name),
          parts.map((part) => part()),
          context,
        );
    default:
      return () => {
        context.run.mayHideOutcomes = true;
        return openRoll(budget);
      };
  }
}

/** An operand is evaluated only if the ones before it can leave the matter open. */
function logic({ operator }: Logic, parts: (() => Distribution)[], context: Context): Distribution {
  let open: number | undefined = 1;
  let decided: number | undefined;
  let omitted = 0;
  for (const part of parts) {
    if (open === undefined) break;
    const truth = truthOf(part(), context.budget);
    const { yes, no } = sidesOf(truth);
    const [decides, goesOn] = operator === "or" ? [yes, no] : [no, yes];
    if (decides !== undefined) decided = (decided ?? 0) + open * decides;
    omitted += open * truth.omitted;
    open = goesOn === undefined ? undefined : open * goesOn;
  }
  return operator === "or" ? yesOrNo(decided, open, omitted) : yesOrNo(open, decided, omitted);
}

function forEachCount(node: Dice | Repeat, counts: Distribution, roll: Summer, { budget }: Context): Distribution {
  for (const count of counts.values) checkCount(node, count);
  return bind(counts, (count) => (count === 0 ? point(0) : roll(count)), budget);
}

function dice(node: Dice, counts: () => Distribution, context: Context): () => Distribution {
  const { budget } = context;
  const { die, keeps, at } = node;
  let one: Distribution | undefined;
  let sumOf = isPlain(die) ? plainSummer(die.sides, budget) : undefined;
  const roll: Summer = (count) => {
    const selection = { count, ...keptRanks(count, keeps) };
    const isWhole = selection.to - selection.from === count;
    if (sumOf && isWhole) return sumOf(count);
    one ??= singleDie(die, at, budget);
    context.run.mayHideOutcomes ||= one.omitted > 0;
    if (!isWhole) return keepSome(one, selection, at, budget);
    sumOf = generalSummer(one, at, budget);
    return sumOf(count);
  };
  return () => forEachCount(node, counts(), roll, context);
}

function repeat(
  node: Repeat,
  counts: () => Distribution,
  body: () => Distribution,
  context: Context,
): () => Distribution {
  const { budget } = context;
  const summers = new WeakMap<Distribution, Summer>();
  const roll: Summer = (count) => {
    const one = body();
    const from = node.mode === "best" ? 0 : count - 1;
    if (node.mode !== "repeat") return keepSome(one, { count, from, to: from + 1 }, node.at, budget);
    const sumOf = summers.get(one) ?? generalSummer(one, node.at, budget);
    summers.set(one, sumOf);
    return sumOf(count);
  };
  return () => forEachCount(node, counts(), roll, context);
}
