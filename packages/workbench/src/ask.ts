import { exactOutcomes, type Outcomes } from "@kostka/analysis/outcomes";
import { attempt, locate, unwrap } from "@kostka/base";
import { Budget, flatten, isPastWorkLimit, type Program, seededFaces, TOO_LARGE, tracerFor } from "@kostka/dice";
import { prepare } from "@kostka/rules";
import { answerOf } from "./answer.ts";
import { readOption, requestOf, settingOf } from "./options.ts";
import type { Answer, AskOptions, Request } from "./types.ts";

/** About a quarter of a second of exact work. */
const SHORT_WORK = 2.5e8;
const SEARCH = { trials: 400, faces: 50_000 };

/**
 * The exact outcomes, or nothing if they are too large. A loop that passes a limit shows itself in a few traced trials
 * long before the budget is spent, so one is traced first, and more once the work drags on.
 */
function solve(program: Program): Outcomes | undefined {
  const budget = new Budget();
  if (flatten(program.statements).some(({ kind }) => kind === "while")) {
    const [traceOnce, source] = [tracerFor(program), seededFaces(1)];
    const { problem } = attempt(() => traceOnce(source));
    // What is too long to roll once cannot be simulated either, but it may have a quick exact answer.
    if (problem && isPastWorkLimit(problem)) return solveWithin(program, new Budget(SHORT_WORK)) ?? unwrap({ problem });
    if (problem) return unwrap({ problem });
    budget.after(SHORT_WORK, () => {
      for (let trial = 0, faces = 0; trial < SEARCH.trials && faces < SEARCH.faces; trial++) {
        const result = attempt(() => traceOnce(source));
        if (result.problem && isPastWorkLimit(result.problem)) return;
        const { faces: thrown, steps } = unwrap(result);
        faces += Math.max(thrown.length, steps.length / 2);
      }
    });
  }
  return solveWithin(program, budget);
}

function solveWithin(program: Program, budget: Budget): Outcomes | undefined {
  const exact = attempt(() => exactOutcomes(program, budget));
  return exact.problem?.code === TOO_LARGE ? undefined : unwrap(exact);
}

/** Answers exactly within a budget of operations, and by simulation beyond it or when `trials` is given. */
export async function ask(request: Request, options: AskOptions = {}): Promise<Answer> {
  options.signal?.throwIfAborted();
  const setting = settingOf(options);
  const [trials, seed = 1, workers] = (["trials", "seed", "workers"] as const).map((name) =>
    readOption(name, options[name]),
  );
  const prepared = prepare(requestOf(request), setting.rules);
  try {
    const outcomes = trials === undefined ? solve(prepared.program) : undefined;
    if (outcomes) return answerOf(prepared, outcomes, setting);
    // Loaded late, so that an exact answer never waits for the simulator.
    const { simulatedAnswer } = await import("./simulated.ts");
    const { signal, onProgress } = options;
    return await simulatedAnswer(prepared, { trials: trials ?? "auto", seed, workers, signal, onProgress }, setting);
  } catch (error) {
    throw locate(error, { notation: prepared.plan.script });
  }
}
