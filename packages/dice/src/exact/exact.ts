import { type Chance, tidy } from "@kostka/base";
import type { OutputInfo, Program } from "../program.ts";
import { withParametersAssigned } from "../program.ts";
import { type Range, rangesOf } from "../ranges.ts";
import { namesWritten } from "../walk.ts";
import { Budget } from "./budget.ts";
import { Context } from "./context.ts";
import { type Distribution, highest, lowest, sidesOf } from "./distribution.ts";
import { inlineVariables } from "./inline.ts";
import { Joint } from "./joint.ts";
import { StatementCompiler } from "./statements.ts";

export interface ExactOutput extends OutputInfo {
  readonly distribution: Distribution;
  /** No value outside it is possible, even beyond the cut of an endless tail. */
  readonly range: Range;
}

/** The distribution of each output. Throws an error coded `TOO_LARGE` when the budget runs out. */
export function exact(program: Program, budget: Budget = new Budget()): ExactOutput[] {
  const statements = inlineVariables(withParametersAssigned(program).statements);
  const ranges = rangesOf({ ...program, statements });
  const context = new Context(namesWritten(statements), ranges.endless, budget);
  const start = new Joint([], budget);
  start.add(context.variables, 1);
  const compiler = new StatementCompiler(context);
  compiler.block(statements, [], false)(start);
  return compiler.observations.map(({ distribution, complete }, index) => ({
    ...program.outputs[index],
    distribution,
    range: complete ? [lowest(distribution), highest(distribution)] : ranges.outputs[index],
  }));
}

/** Both sides of a yes-or-no output. Each is summed by itself, so the rarer one keeps all its digits. */
export function chancesOf({ distribution, range }: ExactOutput): { yes: Chance; no: Chance } {
  const { yes = 0, no = 0 } = sidesOf(distribution);
  const [canBeNo, canBeYes] = [range[0] <= 0, range[1] >= 1];
  return {
    yes: { probability: tidy(yes / (yes + no)), possible: canBeYes, certain: !canBeNo },
    no: { probability: tidy(no / (yes + no)), possible: canBeNo, certain: !canBeYes },
  };
}
