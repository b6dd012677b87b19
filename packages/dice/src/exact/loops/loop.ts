import { faults } from "../../faults.ts";
import type { Loop } from "../../program.ts";
import type { Context } from "../context.ts";
import { TAIL } from "../distribution.ts";
import type { Evaluator } from "../expression.ts";
import { Joint } from "../joint.ts";
import { split } from "../table-steps.ts";

export type Step = (table: Joint) => Joint;

/** A loop that has cost `CHEAP` operations is cut at this mass, well within the promised absolute 1e-12. */
const COSTLY_TAIL = 1e-15;
const CHEAP = 5e6;
/** The most states that are remembered in order to notice that nothing new can happen. */
const MOST_REMEMBERED = 20_000;

/** Tells when a loop has stopped reaching new states. */
class StateLog {
  readonly #states: Joint;

  constructor(slots: readonly number[], { budget }: Context) {
    this.#states = new Joint(slots, budget);
  }

  repeats(table: Joint): boolean {
    const before = this.#states.size;
    if (before > MOST_REMEMBERED) return false;
    this.#states.addAll(table);
    return this.#states.size === before;
  }
}

interface LoopParts {
  readonly condition: Evaluator;
  readonly body: Step;
  /** The variables that matter when the body starts, and after the loop. */
  readonly liveInBody: readonly number[];
  readonly liveAfter: readonly number[];
}

/** Rescales `running` to what is left of `before`, so that rounding cannot pile up over thousands of rounds. */
function conserve(running: Joint, before: number, gone: number): number {
  const staying = running.mass();
  if (staying <= gone) return staying;
  const mass = before - gone * (before / (staying + gone));
  running.scale(mass / staying);
  return mass;
}

/** Runs all states round by round, until none is left or the rest weighs too little to matter. */
export function runLoop(loop: Loop, parts: LoopParts, entering: Joint, context: Context): Joint {
  const { budget } = context;
  const { condition, body, liveInBody, liveAfter } = parts;
  const finished = new Joint(liveAfter, budget);
  const everSeen = new StateLog(liveInBody, context);
  let seenSinceExit: StateLog | undefined;
  const budgetAtStart = budget.left;
  let table = entering;
  let mass = entering.mass() + entering.omitted;
  let isNothingNew = false;

  for (;;) {
    const running = new Joint(liveInBody, budget, table.size);
    const left = split(table, condition, running, finished, context);
    if (running.size === 0) return finished;
    const anyLeft = left !== undefined;
    mass = conserve(running, mass, (left ?? 0) + table.omitted);

    seenSinceExit = anyLeft ? undefined : (seenSinceExit ?? new StateLog(liveInBody, context));
    // With a cut tail in play, the way out may lie beyond the cut; the budget decides then.
    if (seenSinceExit?.repeats(running) && table.omitted === 0) throw faults.endlessLoop(loop.at);
    isNothingNew ||= everSeen.repeats(running);
    const tail = budgetAtStart - budget.left > CHEAP ? COSTLY_TAIL : TAIL;
    if (mass < tail && anyLeft) {
      context.run.mayHideOutcomes ||= !isNothingNew;
      finished.omitted += mass;
      return finished;
    }
    table = body(running);
    if (context.run.isEndless(loop)) throw faults.endlessLoop(loop.at);
  }
}
