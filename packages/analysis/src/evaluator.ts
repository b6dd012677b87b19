import { attempt, unwrap } from "@kostka/base";
import { Budget, type Pairs, type Program, print, TOO_LARGE } from "@kostka/dice";
import type { ComparisonOptions, SimulationOptions, Simulator, Tally } from "@kostka/simulator";
import { Culprits } from "./culprits.ts";
import { exactUnlessRunaway } from "./loop-probe.ts";
import { exactOutcomes, type Outcomes } from "./outcomes.ts";

/** About twenty seconds of exact work, for a whole sheet or search. */
const OPERATIONS = 2e10;
/** What a program costs before the engine starts to count. */
const SET_UP = 100_000;
/** All that a program gets once a function that it calls has failed after more than this. */
const SECOND_CHANCE = 2e7;
const MEMORY = { programs: 2000, valuesInOne: 300 };

export interface Evaluation extends Omit<SimulationOptions, "trials" | "onProgress"> {
  /** Simulates this many trials, even where an exact answer is possible. */
  readonly trials?: number;
  /** `soFar` must be called before this returns. */
  readonly onProgress?: (progress: { done: number; planned: number; soFar: () => Outcomes }) => void;
}

/**
 * Runs programs for one piece of work. It holds all of them to one budget, so that no analysis can run on and on, and
 * remembers small results for as long as it lives.
 */
export class Evaluator {
  readonly #simulator: () => Promise<Simulator>;
  #operations: number;
  #known = new Map<string, Outcomes>();
  #culprits = new Culprits();

  /** The simulator is asked for only when it is needed, so that an exact answer never waits for it to load. */
  constructor(simulator: () => Promise<Simulator>, operations = OPERATIONS) {
    this.#simulator = simulator;
    this.#operations = operations;
  }

  /** An evaluator for a part of the work, with a budget of its own. What either has worked out, both know. */
  allowing(operations = OPERATIONS): Evaluator {
    const part = new Evaluator(this.#simulator, operations);
    part.#known = this.#known;
    part.#culprits = this.#culprits;
    return part;
  }

  /** Throws an error coded `TOO_LARGE` if the program alone, or all the work together, is beyond the budget. */
  exact(program: Program): Outcomes {
    const key = print(program);
    const outcomes = this.#known.get(key) ?? this.#withinBudget(program, (budget) => exactOutcomes(program, budget));
    if (this.#known.size >= MEMORY.programs) this.#known.clear();
    if ([...outcomes.distributions.values()].every(({ length }) => length <= MEMORY.valuesInOne))
      this.#known.set(key, outcomes);
    return outcomes;
  }

  /** The exact values of a program with one result. A yes or no counts as 1 or 0. */
  distributionOf(program: Program): Pairs {
    const outputs = program.outputs.map((output) => ({ ...output, yesNo: false }));
    const [pairs] = this.#withinBudget(program, (budget) =>
      exactOutcomes({ ...program, outputs }, budget),
    ).distributions.values();
    return pairs;
  }

  /** Exact where the budget allows and no trials are asked for, and simulated otherwise. */
  async evaluate(program: Program, { trials, onProgress, ...run }: Evaluation): Promise<Outcomes> {
    if (trials === undefined) {
      const exact = attempt(() => this.#withinBudget(program, (budget) => exactUnlessRunaway(program, budget)));
      if (exact.problem?.code !== TOO_LARGE) return unwrap(exact);
    }
    const { sampledOutcomes } = await import("./sampled.ts");
    const options = { ...run, trials: trials ?? "auto" } as const;
    const tally = await this.simulate(program, {
      ...options,
      onProgress:
        onProgress &&
        ((part, planned) => {
          if (part.kept > 0)
            onProgress({ done: part.trials, planned, soFar: () => sampledOutcomes(program, part, options) });
        }),
    });
    return sampledOutcomes(program, tally, options);
  }

  /** The bare counts, for a program that has no exact answer. */
  async simulate(program: Program, options: SimulationOptions): Promise<Tally> {
    return (await this.#simulator()).run(program, options);
  }

  /** Rolls a program and its variants with the same dice. */
  async compare(
    base: Program,
    variants: readonly Program[],
    options: ComparisonOptions,
  ): ReturnType<Simulator["compare"]> {
    return (await this.#simulator()).compare(base, variants, options);
  }

  /** Charges for work done on the results. */
  spend(operations: number): void {
    new Budget(this.#operations).spend(operations);
    this.#operations -= operations;
  }

  #withinBudget(program: Program, work: (budget: Budget) => Outcomes): Outcomes {
    const most = this.#culprits.areCalledBy(program) ? SECOND_CHANCE : new Budget().left;
    const allowance = Math.min(this.#operations, most);
    const budget = new Budget(allowance);
    const result = attempt(() => {
      budget.spend(SET_UP);
      return work(budget);
    });
    const spent = allowance - Math.max(0, budget.left);
    this.#operations -= spent;
    if (result.problem && spent > SECOND_CHANCE) this.#culprits.blame(program, result.problem);
    return unwrap(result);
  }
}
