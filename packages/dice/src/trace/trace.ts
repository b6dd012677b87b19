import type { FaceSource } from "../faces.ts";
import { LIMITS } from "../limits.ts";
import { withParametersAssigned } from "../parameters.ts";
import type { Program } from "../program.ts";
import { endlessLoops } from "../ranges.ts";
import { locateIn } from "../sources.ts";
import { Interpreter, type Setting } from "./interpreter.ts";
import type { Step } from "./step.ts";
import { Thrower } from "./thrower.ts";

/** One roll of a program, with all that happened in it. */
export interface Trace {
  /** One for each of the program's outputs: undefined where its `given` does not hold, and for all when `rejected`. */
  readonly outputs: readonly (number | undefined)[];
  /** A `given` statement did not hold, and ended the roll. Roll again for one that counts. */
  readonly rejected: boolean;
  /** Every face, in the order thrown. */
  readonly faces: readonly number[];
  readonly steps: readonly Step[];
  /** Dice and operations, as they count towards the limit for a trial. */
  readonly work: number;
}

const ALL_STEPS = ["dice", "assign", "assignList", "store", "tally", "call"] as const;

/** Rolls a program once, die by die. It is plain on purpose: the other two engines are tested against it. */
export function trace(program: Program, source: FaceSource): Trace {
  return tracerFor(program)(source);
}

/** The same for many rolls of one program. `record` names the kinds of steps to keep; the fewer, the quicker. */
export function tracerFor(
  program: Program,
  { record = ALL_STEPS }: { readonly record?: readonly Step["kind"][] } = {},
): (source: FaceSource) => Trace {
  const whole = withParametersAssigned(program);
  const setting: Setting = {
    program,
    functions: new Map(whole.functions.map((routine) => [routine.name, routine])),
    endless: endlessLoops(whole),
    records: Object.fromEntries(record.map((kind) => [kind, true])),
    notations: new Map(),
  };
  return (source) => {
    const thrower = new Thrower(source, program.mostSteps ?? LIMITS.trialSteps);
    const tracer = new Interpreter(thrower, setting);
    try {
      const rejected = !tracer.run(whole.statements);
      const outputs = rejected ? program.outputs.map(() => undefined) : tracer.outputs;
      return { outputs, rejected, faces: thrower.faces, steps: tracer.steps, work: tracer.work };
    } catch (error) {
      throw locateIn(program, error);
    }
  };
}
