import { attempt, unwrap } from "@kostka/base";
import { Budget, flatten, isPastWorkLimit, type Program, seededFaces, TOO_LARGE, tracerFor } from "@kostka/dice";
import { exactOutcomes, type Outcomes } from "./outcomes.ts";

/** About a quarter of a second of exact work. */
const SHORT_WORK = 2.5e8;
const SEARCH = { trials: 400, faces: 50_000 };

function hasLoop({ statements, functions }: Program): boolean {
  return flatten([...statements, ...functions.flatMap(({ body }) => body)]).some(({ kind }) => kind === "while");
}

/**
 * The exact outcomes. A loop that passes a limit shows itself in a few traced trials long before the budget is spent,
 * so one is traced first, and more once the work drags on.
 */
export function exactUnlessRunaway(program: Program, budget: Budget): Outcomes {
  if (!hasLoop(program)) return exactOutcomes(program, budget);
  const [traceOnce, source] = [tracerFor(program), seededFaces(1)];
  const { problem } = attempt(() => traceOnce(source));
  if (problem && isPastWorkLimit(problem)) {
    // What is too long to roll once cannot be simulated either, but it may have a quick exact answer.
    const quick = attempt(() => exactOutcomes(program, new Budget(SHORT_WORK)));
    return unwrap(quick.problem?.code === TOO_LARGE ? { problem } : quick);
  }
  if (problem) return unwrap({ problem });
  budget.after(SHORT_WORK, () => {
    for (let trial = 0, faces = 0; trial < SEARCH.trials && faces < SEARCH.faces; trial++) {
      const result = attempt(() => traceOnce(source));
      if (result.problem && isPastWorkLimit(result.problem)) return;
      const { faces: thrown, steps } = unwrap(result);
      faces += Math.max(thrown.length, steps.length / 2);
    }
  });
  return exactOutcomes(program, budget);
}
