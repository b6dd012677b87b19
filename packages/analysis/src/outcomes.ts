import type { Chance } from "@kostka/base";
import { Budget, chancesOf, exact, type OutputInfo, type Pairs, type Program, pairsOf, parse } from "@kostka/dice";
import { type Plan, reachesOf } from "@kostka/rules";

/** A program's results by name, in the script's order. */
export interface Outcomes {
  readonly chances: ReadonlyMap<string, Chance>;
  /** The main distribution comes first. */
  readonly distributions: ReadonlyMap<string, Pairs>;
  readonly omitted: number;
}

export type OutputResult = { readonly yes: Chance; readonly no: Chance } | { readonly pairs: Pairs };

/** Gives results their names. A bare yes or no is `success` and `failure`, and a bare number is `result`. */
export function nameOutcomes(
  outputs: readonly OutputInfo[],
  results: readonly OutputResult[],
  omitted: number,
): Outcomes {
  const chances = new Map<string, Chance>();
  const distributions: [string, Pairs][] = [];
  results.forEach((result, index) => {
    const { name } = outputs[index];
    if ("pairs" in result) distributions[name === null ? "unshift" : "push"]([name ?? "result", result.pairs]);
    else if (name === null) chances.set("success", result.yes).set("failure", result.no);
    else chances.set(name, result.yes);
  });
  return { chances, distributions: new Map(distributions), omitted };
}

export function exactOutcomes(program: Program, budget: Budget = new Budget()): Outcomes {
  const outputs = exact(program, budget);
  // Listing a value takes far more memory than computing it did.
  for (const { distribution } of outputs) budget.keep(70 * distribution.values.length);
  return nameOutcomes(
    outputs,
    outputs.map((output) => (output.yesNo ? chancesOf(output) : { pairs: pairsOf(output.distribution) })),
    Math.max(...outputs.map(({ distribution }) => distribution.omitted)),
  );
}

/** Drops the trials that an output marks with -1, and rescales the rest. Undefined if none is left. */
export function whenApplicable(pairs: Pairs): Pairs | undefined {
  const applicable = pairs.filter(([value]) => value !== -1);
  const mass = applicable.reduce((sum, [, probability]) => sum + probability, 0);
  return mass > 0 ? applicable.map(([value, probability]) => [value, probability / mass]) : undefined;
}

export const IMPOSSIBLE: Chance = { probability: 0, possible: false, certain: false };

/** The chance of at least each of a plan's tiers, under its key. */
export function reachesIn({ chances }: Outcomes, tiers: NonNullable<Plan["tiers"]>): Map<string, Chance> {
  const reaches = reachesOf(tiers.map(({ key }) => chances.get(key) ?? IMPOSSIBLE));
  return new Map(tiers.map(({ key }, tier) => [key, reaches[tier]]));
}

/** Small results of recent scripts. Sheets and charts ask the same few over and over, keystroke after keystroke. */
const recent = new Map<string, Outcomes>();
const MOST_RECENT = 2000;
const MOST_REMEMBERED_VALUES = 300;
/** What a script costs before the engine starts to count: parsing and compiling. */
const SET_UP = 100_000;

/** Solves many scripts exactly, within one budget for all of them, so that no analysis can run on and on. */
export class Solver {
  #operations: number;

  constructor(operations = 2e10) {
    this.#operations = operations;
  }

  solve(script: string): Outcomes {
    const known = recent.get(script);
    if (known) return known;
    const allowance = Math.min(this.#operations, new Budget().left);
    const budget = new Budget(allowance);
    try {
      budget.spend(SET_UP);
      const outcomes = exactOutcomes(parse(script).program, budget);
      if (recent.size >= MOST_RECENT) recent.clear();
      if ([...outcomes.distributions.values()].every(({ length }) => length <= MOST_REMEMBERED_VALUES))
        recent.set(script, outcomes);
      return outcomes;
    } finally {
      this.#operations -= allowance - Math.max(0, budget.left);
    }
  }

  chance(script: string, name = "success"): Chance {
    return this.solve(script).chances.get(name) ?? IMPOSSIBLE;
  }

  distribution(expression: string): Pairs {
    return this.solve(`0 + (${expression})`).distributions.get("result") ?? [];
  }

  /** Charges for work done on the results. */
  spend(operations: number): void {
    new Budget(this.#operations).spend(operations);
    this.#operations -= operations;
  }
}
