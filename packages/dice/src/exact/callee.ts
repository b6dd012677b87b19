import type { Routine, Statement } from "../program.ts";
import { namesWritten } from "../walk.ts";
import { type Callee, Context, type Run } from "./context.ts";
import { bytesOf, type Distribution, point } from "./distribution.ts";
import { Joint } from "./joint.ts";
import { StatementCompiler } from "./statements.ts";
import { observe } from "./table-steps.ts";

/** A function with no dice that costs more than this is remembered, or calls of calls could double without end. */
const CHEAP = 400;

/** A function is worked out once for each combination of its arguments. One with no dice and no loop is just run. */
export function compileCallee({ parameters, body, result }: Routine, run: Run): Callee {
  const context = new Context([...parameters, ...namesWritten(body)], run);
  const { variables, budget } = context;
  const slots = parameters.map((_, slot) => slot);
  const compiler = new StatementCompiler(context);
  const evaluator = compiler.expression(result);
  const lookUpCost = 30 + 6 * slots.length;

  const [direct, last] = [directly(body, compiler, context), evaluator.value];
  if (direct && last) {
    const cost = direct.cost + evaluator.cost;
    const compute = (): number => {
      direct.run();
      return last();
    };
    const paid = (): number => {
      budget.spend(cost);
      return compute();
    };
    const value = cost > CHEAP ? context.memoize(slots, paid, () => 40 + 8 * slots.length) : compute;
    return { variables, cost: cost > CHEAP ? lookUpCost : cost, value, distribution: () => point(value()) };
  }

  const step = compiler.block(body, evaluator.reads);
  const compute = (): Distribution => {
    if (body.length === 0) return evaluator.afresh();
    budget.spend(2000);
    const start = new Joint(slots, budget);
    start.append(variables, 1);
    return observe(step(start), evaluator, context);
  };
  return { variables, cost: lookUpCost, distribution: context.memoize(slots, compute, bytesOf) };
}

function directly(
  block: readonly Statement[],
  compiler: StatementCompiler,
  context: Context,
): { cost: number; run: () => void } | undefined {
  const { variables } = context;
  const steps: (() => void)[] = [];
  let cost = 0;
  for (const statement of block) {
    if (statement.kind !== "assign" && statement.kind !== "branch") return undefined;
    const { value, cost: own } = compiler.expression(
      statement.kind === "assign" ? statement.value : statement.condition,
    );
    if (!value) return undefined;
    cost += own + 8;
    if (statement.kind === "assign") {
      const slot = context.slotOf(statement.name);
      steps.push(() => {
        variables[slot] = value();
      });
      continue;
    }
    const [yes, no] = [statement.yes, statement.no].map((arm) => directly(arm, compiler, context));
    if (!yes || !no) return undefined;
    cost += Math.max(yes.cost, no.cost);
    steps.push(() => (value() ? yes : no).run());
  }
  const run = (): void => {
    for (const step of steps) step();
  };
  return { cost, run };
}
