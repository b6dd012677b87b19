import { type Context, without } from "./context.ts";
import { Collector, type Distribution, sidesOf } from "./distribution.ts";
import type { Evaluator } from "./expression.ts";
import { Joint } from "./joint.ts";

/** An assignment with no dice in it: each row becomes one row. */
export function assignFixed(
  table: Joint,
  slot: number,
  value: () => number,
  live: readonly number[],
  context: Context,
): Joint {
  const { variables, budget } = context;
  const result = new Joint(live, budget, table.size);
  const staysApart = table.isKeyedBy(without(live, [slot]));
  budget.spend(staysApart ? table.copyCostOf(2 * table.size) : table.costOf(table.size));
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    variables[slot] = value();
    if (staysApart) result.append(variables, table.weights[row]);
    else result.add(variables, table.weights[row]);
  }
  result.omitted = table.omitted;
  return result;
}

/** In a list of shares, a row that cannot go that way. */
const NONE = -1;

function sharesOfFixed(
  table: Joint,
  value: () => number,
  yes: Float64Array,
  no: Float64Array,
  variables: Int32Array,
): void {
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    (value() !== 0 ? yes : no)[row] = table.weights[row];
  }
}

/** Returns the mass that the condition's cut tails lose. */
function sharesOfRandom(
  table: Joint,
  condition: Evaluator,
  yes: Float64Array,
  no: Float64Array,
  { variables, budget }: Context,
): number {
  let lost = 0;
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    const weight = table.weights[row];
    const truth = condition.distribution();
    budget.spend(20 + 3 * truth.values.length);
    const sides = sidesOf(truth);
    if (sides.yes !== undefined) yes[row] = weight * sides.yes;
    if (sides.no !== undefined) no[row] = weight * sides.no;
    lost += weight * truth.omitted;
  }
  return lost;
}

/** Adds the rows that have a share to `target`. Returns their mass, if there are any. */
function deal(table: Joint, shares: Float64Array, target: Joint, { budget }: Context): number | undefined {
  const isDirect = target.size === 0 && table.isKeyedBy(target.slots);
  const part = isDirect ? target : new Joint(target.slots, budget);
  part.appendWhere(table, shares);
  budget.spend(part.copyCostOf(part.size));
  if (!isDirect) target.mergeRepeats(part);
  return part.size > 0 ? part.mass() : undefined;
}

/** Deals the rows out to `yes` and `no`. Returns the mass that did not go to `yes`, if any row can go to `no`. */
export function split(table: Joint, condition: Evaluator, yes: Joint, no: Joint, context: Context): number | undefined {
  context.budget.spend(300 + table.size * condition.cost + table.copyCostOf(table.size));
  const yesShares = new Float64Array(table.size).fill(NONE);
  const noShares = yesShares.slice();
  let lost = 0;
  if (condition.value) sharesOfFixed(table, condition.value, yesShares, noShares, context.variables);
  else lost = sharesOfRandom(table, condition, yesShares, noShares, context);
  deal(table, yesShares, yes, context);
  const refused = deal(table, noShares, no, context);
  no.omitted += table.omitted + lost;
  return refused === undefined ? undefined : refused + lost;
}

/** The distribution of an expression over all the rows. */
export function observe(table: Joint, evaluator: Evaluator, { variables, budget }: Context): Distribution {
  budget.spend(table.size * (evaluator.cost + 30));
  if (table.size === 1) {
    table.load(0, variables);
    const { values, weights, omitted } = evaluator.distribution();
    budget.spend(8 * values.length);
    return { values, weights: weights.map((weight) => weight * table.weights[0]), omitted: omitted + table.omitted };
  }
  const collector = new Collector(budget);
  collector.omitted = table.omitted;
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    if (evaluator.value) collector.add(evaluator.value(), table.weights[row]);
    else collector.addAll(evaluator.distribution(), table.weights[row]);
  }
  return collector.finish();
}
