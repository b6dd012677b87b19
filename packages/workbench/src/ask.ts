import { exactOutcomes } from "@kostka/analysis/outcomes";
import { attempt, flatten, locate, type Program, seededFaces, TOO_LARGE, trace, unwrap } from "@kostka/dice";
import { prepare } from "@kostka/rules";
import { answerOf } from "./answer.ts";
import { readOption, requestOf, settingOf } from "./options.ts";
import type { Answer, AskOptions, Request } from "./types.ts";

/** A loop that runs past its limit shows itself in one trial, long before the exact engine has spent its budget. */
function tryLoopsOnce(program: Program): void {
  if (!flatten(program.statements).some(({ kind }) => kind === "while")) return;
  const { problem } = attempt(() => trace(program, seededFaces(1)));
  if (problem && problem.code !== "trial-limit") unwrap({ problem });
}

/** Answers exactly within a budget of operations, and by simulation beyond it or when `trials` is given. */
export async function ask(request: Request, options: AskOptions = {}): Promise<Answer> {
  const setting = settingOf(options);
  const [trials, seed = 1, workers] = (["trials", "seed", "workers"] as const).map((name) =>
    readOption(name, options[name]),
  );
  const prepared = prepare(requestOf(request), setting.rules);
  try {
    tryLoopsOnce(prepared.program);
    if (trials === undefined) {
      const exact = attempt(() => exactOutcomes(prepared.program));
      if (exact.problem?.code !== TOO_LARGE) return answerOf(prepared, unwrap(exact), setting);
    }
    // Loaded late, so that an exact answer never waits for the simulator.
    const { simulatedAnswer } = await import("./simulated.ts");
    const { signal, onProgress } = options;
    return await simulatedAnswer(prepared, { trials: trials ?? "auto", seed, workers, signal, onProgress }, setting);
  } catch (error) {
    throw locate(error, { notation: prepared.plan.script });
  }
}
