import { attempt } from "@kostka/base";
import { chancesOf, exact, type Program, parse, tracerFor } from "../src/index.ts";

export const solve = (notation: string) => exact(parse(notation).program)[0];
export const chance = (notation: string) => chancesOf(solve(notation)).yes;
export const problemIn = (notation: string) => attempt(() => solve(notation)).problem;

export function tableOf(notation: string): Map<number, number> {
  const { values, weights } = solve(notation).distribution;
  return new Map(Array.from(values, (value, index) => [value, weights[index]]));
}

export const relativeError = (found: number | undefined, expected: number) => Math.abs((found ?? 0) / expected - 1);

/** Traces every sequence of faces, like an odometer. Gives nothing if there are more than `most`. */
export function enumerate(program: Program, most: number) {
  const outputs = program.outputs.map(() => new Map<number, number>());
  const trace = tracerFor(program, { record: [] });
  let kept = 0;
  const errors = new Set<string>();
  const path: { face: number; sides: number }[] = [];
  for (let traced = 0; traced < most; traced++) {
    let thrown = 0;
    const result = attempt(() =>
      trace((sides) => {
        path[thrown] ??= { face: 1, sides };
        return path[thrown++].face;
      }),
    );
    // Each other face of each of these throws begins one more sequence.
    if (path.reduce((count, { sides }) => count + sides - 1, 1) > most) return undefined;
    const weight = path.reduce((product, { sides }) => product / sides, 1);
    if (result.problem) errors.add(result.problem.code);
    else if (!result.value.rejected) {
      kept += weight;
      for (const [index, value] of result.value.outputs.entries()) {
        if (value !== undefined) outputs[index].set(value, (outputs[index].get(value) ?? 0) + weight);
      }
    }
    while (path.length > 0 && path[path.length - 1].face === path[path.length - 1].sides) path.pop();
    if (path.length === 0) return { outputs, errors, kept };
    path[path.length - 1].face++;
  }
  return undefined;
}
