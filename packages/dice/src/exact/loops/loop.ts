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

  get isFull(): boolean {
    return this.#states.size > MOST_REMEMBERED;
  }

  repeats(table: Joint): boolean {
    if (this.isFull) return false;
    const before = this.#states.size;
    this.#states.addAll(table);
    return this.#states.size === before;
  }
}

/** Lets a body go on from round to round by itself, with no table in between. */
export interface Onward {
  /** The loop's condition, which has no dice, and what it costs. */
  readonly test: () => number;
  readonly cost: number;
  /** Takes the rows that fail the test, and the mass that is cut. */
  readonly finished: Joint;
  /** Books a round, and gives the factor for the mass that stays. Undefined if the round must end in a table. */
  readonly book: (staying: number, gone: number) => number | undefined;
}

export type Body = (table: Joint, onward?: Onward) => Joint;

interface LoopParts {
  readonly condition: Evaluator;
  readonly body: Body;
  /** The variables that matter when the body starts, and after the loop. */
  readonly liveInBody: readonly number[];
  readonly liveAfter: readonly number[];
}

/** What is left of `before`. The rest is rescaled to that, so that rounding cannot pile up over thousands of rounds. */
const conserved = (before: number, staying: number, gone: number): number =>
  staying <= gone ? staying : before - gone * (before / (staying + gone));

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
  const book = (staying: number, gone: number): number | undefined => {
    const after = conserved(mass, staying, gone);
    if (after < COSTLY_TAIL) return undefined;
    mass = after;
    return mass / staying;
  };
  const onward = condition.value && { test: condition.value, cost: condition.cost, finished, book };

  for (;;) {
    const running = new Joint(liveInBody, budget, table.size);
    const left = split(table, condition, running, finished, context);
    if (running.size === 0) return finished;
    const anyLeft = left !== undefined;
    const staying = running.mass();
    mass = conserved(mass, staying, (left ?? 0) + table.omitted);
    if (mass !== staying) running.scale(mass / staying);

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
    // While rows keep leaving, and the log has nothing more to tell, no table needs looking at.
    table = body(running, anyLeft && (isNothingNew || everSeen.isFull) ? onward : undefined);
    if (context.run.isEndless(loop)) throw faults.endlessLoop(loop.at);
  }
}
