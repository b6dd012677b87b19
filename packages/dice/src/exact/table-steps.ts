import type { Context } from "./context.ts";
import { Collector, type Distribution, NEGLIGIBLE, sidesOf } from "./distribution.ts";
import type { Evaluator } from "./expression.ts";
import { Joint } from "./joint.ts";

/** What a statement does to one state: rows of new values for the variables that it writes. */
export interface Outcomes {
  readonly size: number;
  readonly cells: Int32Array;
  readonly weights: Float64Array;
  readonly omitted: number;
}

/** Smaller tables are not worth pruning. */
const PRUNE_FROM = 50_000;

/** Replaces each row by its outcomes, and keeps the `live` columns. */
export function expand(
  table: Joint,
  written: readonly number[],
  outcomesOf: () => Outcomes,
  live: readonly number[],
  context: Context,
): Joint {
  const { variables, budget } = context;
  const result = new Joint(live, budget, table.size);
  const width = written.length;
  result.omitted = table.omitted;
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    const { size, cells, weights, omitted } = outcomesOf();
    const weight = table.weights[row];
    const floor = context.mayHideOutcomes && table.size * size > PRUNE_FROM ? NEGLIGIBLE : 0;
    let added = 0;
    let lost = weight * omitted;
    for (let outcome = 0; outcome < size; outcome++) {
      const share = weight * weights[outcome];
      if (share < floor) {
        lost += share;
        continue;
      }
      for (let column = 0; column < width; column++) variables[written[column]] = cells[outcome * width + column];
      result.add(variables, share);
      added++;
    }
    result.omitted += lost;
    budget.spend(table.costOf(1) + result.costOf(added) + 2 * size);
  }
  return result;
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
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    variables[slot] = value();
    result.add(variables, table.weights[row]);
  }
  result.omitted = table.omitted;
  return result;
}

/** Deals the rows out to `yes` and `no`. Says whether any row can go to `no`. */
export function split(table: Joint, condition: Evaluator, yes: Joint, no: Joint, context: Context): boolean {
  const { variables, budget } = context;
  budget.spend(table.size * condition.cost + table.costOf(table.size));
  let anyNo = false;
  no.omitted += table.omitted;
  for (let row = 0; row < table.size; row++) {
    table.load(row, variables);
    const weight = table.weights[row];
    if (condition.value) {
      const holds = condition.value() !== 0;
      (holds ? yes : no).add(variables, weight);
      anyNo ||= !holds;
      continue;
    }
    const truth = condition.distribution();
    budget.spend(no.costOf(1) + 3 * truth.values.length);
    const sides = sidesOf(truth);
    if (sides.yes !== undefined) yes.add(variables, weight * sides.yes);
    if (sides.no !== undefined) no.add(variables, weight * sides.no);
    anyNo ||= sides.no !== undefined;
    no.omitted += weight * truth.omitted;
  }
  return anyNo;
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
