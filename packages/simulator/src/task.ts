import type { Program } from "@kostka/dice";

/** A program in two parts, so that those which differ only in their parameters' values can share compiled code. */
export interface PackedProgram {
  /** The program as JSON, with 0 for each parameter. A string crosses to a worker quickly, and is its key there. */
  readonly shape: string;
  readonly values: readonly number[];
  /** In a comparison, the index of the output that is paired. */
  readonly paired?: number;
}

/** A stretch of a seed's trials, at most 2^31, for one program or for a base and its variants. */
export interface Task {
  readonly programs: readonly PackedProgram[];
  readonly seed: number;
  readonly firstChunk: number;
  readonly trials: number;
}

/** These two bound the programs that a worker needs at one time, and so the size of its cache. */
export const MOST_PROGRAMS_IN_TASK = 8;
export const MOST_RUNS_AT_ONCE = 2;

export function pack(program: Program): PackedProgram {
  const parameters = program.parameters.map((parameter) => ({ ...parameter, value: 0 }));
  return {
    shape: JSON.stringify({ ...program, parameters }),
    values: program.parameters.map(({ value }) => value),
  };
}

export function packForComparison(program: Program, output: string | null): PackedProgram {
  const paired = program.outputs.findIndex(({ name, yesNo }) => name === output && yesNo);
  if (paired < 0) throw new RangeError(`A compared program has no yes/no output named ${output}.`);
  return { ...pack(program), paired };
}
