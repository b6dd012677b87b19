import { Evaluator } from "@kostka/analysis/evaluator";
import type { Simulator } from "@kostka/simulator";

/** Made when the first simulation needs it. Its workers then serve every later one, and do not keep Node alive. */
let simulator: Simulator | undefined;

async function lastingSimulator(): Promise<Simulator> {
  const { Simulator } = await import("@kostka/simulator");
  simulator ??= new Simulator();
  return simulator;
}

/** Each thing that a user asks for gets its own budget, and so the same answer whatever was asked before. */
export function newEvaluator(): Evaluator {
  return new Evaluator(lastingSimulator);
}
