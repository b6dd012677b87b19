import { type Context, without } from "./context.ts";
import { Collector, type Distribution, sidesOf } from "./distribution.ts";
import type { Evaluator } from "./expression.ts";
import { Joint } from "./joint.ts";

function put(target: Joint, isNew: boolean, variables: Int32Array, weight: number): void {
  if (isNew) target.append(variables, weight);
  else target.add(variables, weight);
}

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
    put(result, staysApart, variables, table.weights[row]);
  }
  result.omitted = table.omitted;
  return result;
}

/** Deals the rows out to `yes` and `no`. Returns the mass that did not go to `yes`, if any row can go to `no`. */
export function split(table: Joint, condition: Evaluator, yes: Joint, no: Joint, context: Context): number | undefined {
  const { variables, budget } = context;
  const newInYes = yes.size === 0 && table.isKeyedBy(yes.slots);
  const newInNo = no.size === 0 && table.isKeyedBy(no.slots);
  budget.spend(table.size * condition.cost + (newInYes ? table.copyCostOf(2 * table.size) : table.costOf(table.size)));
  const { value } = condition;
  let refusals = 0;
  let refused = 0;
  no.omitted += table.omitted;
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    const weight = table.weights[row];
    if (value) {
      if (value() !== 0) put(yes, newInYes, variables, weight);
      else {
        put(no, newInNo, variables, weight);
        refusals++;
        refused += weight;
      }
      continue;
    }
    const truth = condition.distribution();
    budget.spend(20 + 3 * truth.values.length);
    const sides = sidesOf(truth);
    if (sides.yes !== undefined) put(yes, newInYes, variables, weight * sides.yes);
    if (sides.no !== undefined) {
      put(no, newInNo, variables, weight * sides.no);
      refusals++;
    }
    refused += weight * ((sides.no ?? 0) + truth.omitted);
    no.omitted += weight * truth.omitted;
  }
  if (!newInNo) budget.spend(no.costOf(refusals));
  return refusals > 0 ? refused : undefined;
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
