import { type Chance, type Text, verbatim } from "@kostka/base";
import { type Budget, chancesOf, exact, type OutputInfo, type Pairs, type Program, pairsOf } from "@kostka/dice";
import { type Plan, reachesOf } from "@kostka/rules";

/** A simulated chance has its 95 % Wilson interval. */
export type Estimate = Chance & { readonly interval?: readonly [low: number, high: number] };

/** A program's results by name, in the script's order. */
export interface Outcomes {
  readonly chances: ReadonlyMap<string, Estimate>;
  /** The main distribution comes first. */
  readonly distributions: ReadonlyMap<string, Pairs>;
  /** The outputs whose own condition never held. */
  readonly absent: readonly string[];
  /** The mass cut from endless tails. */
  readonly omitted: number;
  /** The chance of the program's `given` statements, on which all the results are conditional. */
  readonly given?: Estimate;
  /** Set when the results come from trials. */
  readonly sample?: {
    readonly trials: number;
    readonly seed: number;
    /** Nobody asked for trials, but the exact answer was beyond the budget. */
    readonly wasTooLarge: boolean;
    /** More than 1 if there were too many values to count each by itself. */
    readonly binWidth: number;
  };
}

export type OutputResult = { readonly yes: Estimate; readonly no: Estimate } | { readonly pairs: Pairs } | undefined;

/** Gives results their names. A bare yes or no is `success` and `failure`, and a bare number is `result`. */
export function nameOutcomes(
  outputs: readonly OutputInfo[],
  results: readonly OutputResult[],
): Pick<Outcomes, "chances" | "distributions" | "absent"> {
  const absent: string[] = [];
  const chances = new Map<string, Estimate>();
  const distributions: [string, Pairs][] = [];
  results.forEach((result, index) => {
    const { name } = outputs[index];
    if (!result) absent.push(name ?? "result");
    else if ("pairs" in result) distributions[name === null ? "unshift" : "push"]([name ?? "result", result.pairs]);
    else if (name === null) chances.set("success", result.yes).set("failure", result.no);
    else chances.set(name, result.yes);
  });
  return { chances, distributions: new Map(distributions), absent };
}

export function exactOutcomes(program: Program, budget: Budget): Outcomes {
  const outputs = exact(program, budget);
  // Listing a value takes far more memory than computing it did.
  for (const { distribution } of outputs) budget.keep(70 * distribution.values.length);
  const results = outputs.map((output): OutputResult => {
    if (output.distribution.values.length === 0) return undefined;
    return output.yesNo ? chancesOf(output) : { pairs: pairsOf(output.distribution) };
  });
  const omitted = Math.max(...outputs.map(({ distribution }) => distribution.omitted));
  return { ...nameOutcomes(outputs, results), omitted, given: outputs.given };
}

/** The words for a result. One that a user's script names has only that name. */
export function labelOf({ labels }: Plan, name: string): Text {
  return Object.hasOwn(labels, name) ? labels[name] : verbatim(name);
}

export const IMPOSSIBLE: Chance = { probability: 0, possible: false, certain: false };

/** The chance of at least each of a plan's tiers, under its key. */
export function reachesIn({ chances }: Outcomes, tiers: NonNullable<Plan["tiers"]>): Map<string, Chance> {
  const reaches = reachesOf(tiers.map(({ key }) => chances.get(key) ?? IMPOSSIBLE));
  return new Map(tiers.map(({ key }, tier) => [key, reaches[tier]]));
}
