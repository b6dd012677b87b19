import { type Chance, tidy } from "@kostka/base";
import { build } from "../build.ts";
import { faults } from "../faults.ts";
import { ANY, canBeNo, canBeYes, type Range } from "../interval.ts";
import { withLists } from "../link/lists.ts";
import {
  type Expression,
  type Given,
  isPool,
  type Output,
  type OutputInfo,
  type Program,
  type Routine,
} from "../program.ts";
import { type ProgramRanges, rangesOf } from "../ranges.ts";
import { locateIn } from "../sources.ts";
import { hasNode, namesRead, namesWritten, statementsIn } from "../walk.ts";
import { Budget } from "./budget.ts";
import { compileCallee } from "./callee.ts";
import { type Callee, Context, type Run } from "./context.ts";
import { type Distribution, highest, lowest, sidesOf } from "./distribution.ts";
import { Joint } from "./joint.ts";
import type { Step } from "./loops/loop.ts";
import { type PlainProgram, plainProgram } from "./plain/plain.ts";
import { longestPools } from "./plain/pools.ts";
import { applyGiven, type Observation, type Odds, observeOutput } from "./results.ts";
import { StatementCompiler } from "./statements.ts";

export interface ExactOutput extends OutputInfo {
  /** With `given`, it is conditional on that, and has no values if no such case was found. */
  readonly distribution: Distribution;
  /** No value outside it is possible, even beyond the cut of an endless tail. */
  readonly range: Range;
  /** For `output x = v given c`, the chance of c. What `distribution` omits is not divided by it. */
  readonly given?: Chance;
}

type ExactOutputs = ExactOutput[] & { readonly given?: Chance };

/**
 * The distribution of each output. If the program has `given` statements, the list also has `given`, the chance that
 * they all hold, and everything in it is conditional on them. Throws an error coded `TOO_LARGE` when the budget runs out.
 */
export function exact(program: Program, budget: Budget = new Budget()): ExactOutputs {
  if (hasEffects(program)) budget.giveUp();
  try {
    return hasNode(program, isPool) ? solveWithPools(program, budget) : solveAll(program, budget);
  } catch (error) {
    throw locateIn(program, error);
  }
}

/** Whether a call can do more than give a value, or a function can end early. */
function hasEffects(program: Program): boolean {
  const { shared, counters } = program;
  return (
    shared.length > 0 || counters > 0 || statementsIn(program).some(({ kind }) => kind === "do" || kind === "return")
  );
}

function solveWithPools(written: Program, budget: Budget): ExactOutputs {
  // A variable gets a place for every entry that it may hold, so it matters how many dice a name can stand for.
  const program = { ...written, ...withLists(written, longestPools(written, budget)) };
  const all = program.statements.filter(({ kind }) => kind === "output");
  const asking = all.filter((output) => program.lists.some(({ name }) => namesRead([output]).includes(name)));
  if (asking.length < 2) return solveAll(program, budget);
  // Results do not depend on each other, and one sweep for all would carry every combination of them.
  const parts = all.map((output, index) => {
    const statements = program.statements.filter((it) => it.kind !== "output" || it === output);
    return solveAll({ ...program, statements, outputs: [program.outputs[index]] }, budget);
  });
  return Object.assign(parts.flat(), parts[0].given && { given: parts[0].given });
}

function solveAll(written: Program, budget: Budget): ExactOutputs {
  const distributionOf = (node: Expression): Distribution => {
    const outputs = [{ name: null, yesNo: false }];
    return solveAll({ ...written, lists: [], statements: [build.output(null, node)], outputs }, budget)[0].distribution;
  };
  const program = plainProgram(written, budget, distributionOf);
  let found: ProgramRanges | undefined;
  const ranges = (): ProgramRanges => (found ??= rangesOf(program, (nodes) => budget.spend(100 * nodes)));
  // Bounds cannot see through natives, nor beyond the last face that a sweep lists.
  const outputRanges = (): Range[] => (program.natives.size > 0 ? rangesOf(written) : ranges()).outputs;
  const chanceOf = (statement: Output | Given, odds: Odds): Chance =>
    chanceFrom(odds, () => ranges().conditions.get(statement));
  const context = new Context(namesWritten(program.statements), runOf(program, budget, ranges));
  const observations: Observation[] = [];
  const conditions: Chance[] = [];

  const compiler: StatementCompiler = new StatementCompiler(context, (statement, live): Step => {
    if (statement.kind === "given") {
      const condition = compiler.expression(statement.condition);
      return (table) => {
        if (!canBeYes(ranges().conditions.get(statement) ?? ANY)) throw faults.impossibleCondition(statement.at);
        const { kept, odds } = applyGiven(statement, condition, table, live, context);
        conditions.push(chanceOf(statement, odds));
        return kept;
      };
    }
    const [value, given] = [
      compiler.expression(statement.value),
      statement.given && compiler.expression(statement.given),
    ];
    return (table) => {
      observations.push(observeOutput(statement, value, given, table, context));
      return table;
    };
  });
  const start = new Joint([], budget);
  start.add(context.variables, 1);
  compiler.block(program.statements, [])(start);

  const outputs = observations.map(
    ({ statement, distribution, complete, odds }, index): ExactOutput => ({
      ...program.outputs[index],
      distribution,
      range:
        complete && distribution.values.length > 0
          ? [lowest(distribution), highest(distribution)]
          : outputRanges()[index],
      ...(odds && { given: chanceOf(statement, odds) }),
    }),
  );
  if (conditions.length === 0) return outputs;
  const probability = tidy(conditions.reduce((product, chance) => product * chance.probability, 1));
  return Object.assign(outputs, {
    given: { probability, possible: true, certain: conditions.every((it) => it.certain) },
  });
}

function runOf({ functions, natives }: PlainProgram, budget: Budget, ranges: () => ProgramRanges): Run {
  const routines = new Map(functions.map((routine) => [routine.name, routine]));
  const callees = new Map<string, Callee>();
  const compile = (name: string): Callee => {
    const { native, arity } = natives.get(name) ?? {};
    if (!native) return compileCallee(routines.get(name) as Routine, run);
    const variables = new Int32Array(arity ?? 0);
    return { variables, cost: 30, distribution: () => native(variables, run) };
  };
  const calleeOf = (name: string): Callee => {
    const callee = callees.get(name) ?? compile(name);
    callees.set(name, callee);
    return callee;
  };
  const run: Run = {
    budget,
    calleeOf,
    mayHideOutcomes: false,
    isEndless: (loop) => ranges().endless.has(loop),
    statesIn: (loop, names) =>
      names.reduce((product, name) => {
        const [low, high] = ranges().inBodies.get(loop)?.get(name)?.range ?? ANY;
        return product * (high - low + 1);
      }, 1),
  };
  return run;
}

function chanceFrom({ yes, no, complete }: Odds, rangeOf: () => Range | undefined): Chance {
  const mayHide = (canBe: (range: Range) => boolean): boolean => !complete && canBe(rangeOf() ?? ANY);
  return {
    probability: tidy((yes ?? 0) / ((yes ?? 0) + (no ?? 0))),
    possible: yes !== undefined || mayHide(canBeYes),
    certain: no === undefined && !mayHide(canBeNo),
  };
}

/** Both sides of a yes-or-no output. Each is summed by itself, so the rarer one keeps all its digits. */
export function chancesOf({ distribution, range }: ExactOutput): { yes: Chance; no: Chance } {
  const { yes = 0, no = 0 } = sidesOf(distribution);
  const [mayFail, mayHold] = [canBeNo(range), canBeYes(range)];
  return {
    yes: { probability: tidy(yes / (yes + no)), possible: mayHold, certain: !mayFail },
    no: { probability: tidy(no / (yes + no)), possible: mayFail, certain: !mayHold },
  };
}
