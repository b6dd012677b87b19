import type { Program } from "@kostka/dice";

/**
 * All that decides a program's code. Its parameters are 0, its counters rounded up to a power of two, and its shared
 * lists empty, but these are their lengths.
 */
export interface Shape {
  readonly program: Program;
  readonly lengths: readonly number[];
}

/** A program in two parts, so that those which differ only in the values of parameters and shared lists can share compiled code. */
export interface PackedProgram {
  /** A `Shape` as JSON. A string crosses to a worker quickly, and is its key there. */
  readonly shape: string;
  readonly values: readonly number[];
  /** The values of the shared lists, one list after another. */
  readonly shared: Int32Array;
  readonly counters: number;
  /** In a comparison, the index of the output that is paired. */
  readonly paired?: number;
}

/** A stretch of a seed's trials, at most 2^31, for one program or for a base and its variants. */
export interface Task {
  readonly programs: readonly PackedProgram[];
  readonly seed: number;
  /** The first of a chunk, unless the programs have their own `mostSteps`. */
  readonly firstTrial: number;
  readonly trials: number;
}

/** These two bound the programs that a worker needs at one time, and so the size of its cache. */
export const MOST_PROGRAMS_IN_TASK = 8;
export const MOST_RUNS_AT_ONCE = 2;

export function pack(program: Program): PackedProgram {
  const parameters = program.parameters.map((parameter) => ({ ...parameter, value: 0 }));
  const lengths = program.shared.map(({ values }) => values.length);
  const shared = new Int32Array(lengths.reduce((sum, length) => sum + length, 0));
  let start = 0;
  for (const { values } of program.shared) {
    shared.set(values, start);
    start += values.length;
  }
  const emptied = program.shared.map(({ name }) => ({ name, values: [] }));
  const room = program.counters && 2 ** Math.ceil(Math.log2(program.counters));
  return {
    counters: program.counters,
    shape: JSON.stringify({
      program: { ...program, parameters, shared: emptied, counters: room },
      lengths,
    } satisfies Shape),
    shared,
    values: program.parameters.map(({ value }) => value),
  };
}

export function packForComparison(program: Program, output: string | null): PackedProgram {
  const paired = program.outputs.findIndex(({ name, yesNo }) => name === output && yesNo);
  if (paired < 0) throw new RangeError(`A compared program has no yes/no output named ${output}.`);
  return { ...pack(program), paired };
}
