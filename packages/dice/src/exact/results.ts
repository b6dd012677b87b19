import { faults } from "../faults.ts";
import type { Given, Output } from "../program.ts";
import type { Context } from "./context.ts";
import type { Distribution } from "./distribution.ts";
import type { Evaluator } from "./expression.ts";
import { Joint } from "./joint.ts";
import { observe, split } from "./table-steps.ts";

/** The chances that a condition holds and that it fails. Undefined for a side that no row takes. */
export interface Odds {
  readonly yes: number | undefined;
  readonly no: number | undefined;
  /** No possible side is missing. */
  readonly complete: boolean;
}

export interface Observation {
  readonly statement: Output;
  readonly distribution: Distribution;
  /** No possible value is missing from the distribution. */
  readonly complete: boolean;
  readonly odds?: Odds;
}

/** What was cut from endless tails may be at most this share of what a `given` statement keeps. */
const MOST_UNSEEN = 1e-9;
const NOTHING: Distribution = { values: new Int32Array(0), weights: new Float64Array(0), omitted: 0 };

/** The rows where a condition holds, with weights that add up to 1 again, unless they are too light to scale. */
function where(
  table: Joint,
  condition: Evaluator,
  live: readonly number[],
  context: Context,
): { kept: Joint; odds: Odds } {
  const [kept, rest] = [new Joint(live, context.budget), new Joint([], context.budget)];
  split(table, condition, kept, rest, context);
  const [yes, no] = [kept, rest].map((part) => (part.size > 0 ? part.mass() : undefined));
  kept.omitted = rest.omitted;
  if (yes !== undefined && yes > 1e-300) kept.scale(1 / yes);
  else kept.size = 0;
  return { kept, odds: { yes, no, complete: !context.run.mayHideOutcomes } };
}

export function observeOutput(
  statement: Output,
  value: Evaluator,
  given: Evaluator | undefined,
  table: Joint,
  context: Context,
): Observation {
  const { kept, odds } = given ? where(table, given, value.reads, context) : { kept: table, odds: undefined };
  const distribution = kept.size > 0 ? observe(kept, value, context) : NOTHING;
  return { statement, distribution, complete: !context.run.mayHideOutcomes, odds };
}

/** A condition that holds only near or beyond the cut of a tail is too much for this engine. */
export function applyGiven(
  { at }: Given,
  condition: Evaluator,
  table: Joint,
  live: readonly number[],
  context: Context,
): { kept: Joint; odds: Odds } {
  const { kept, odds } = where(table, condition, live, context);
  if (odds.yes === undefined && odds.complete) throw faults.impossibleCondition(at);
  kept.omitted /= odds.yes ?? 1;
  if (kept.size === 0 || kept.omitted > MOST_UNSEEN) context.budget.giveUp();
  return { kept, odds };
}
