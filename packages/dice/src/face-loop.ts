// Which faces `for face, n in …` goes through.
import type { Bounds } from "./interval.ts";
import { LIMITS } from "./limits.ts";
import type { FaceSpan, Program, Statement } from "./program.ts";
import { rangesOf } from "./ranges.ts";
import { mapStatement, statementsIn } from "./walk.ts";

type Parts = Pick<Program, "parameters" | "functions" | "statements">;

export const NO_FACES: FaceSpan = { low: LIMITS.value, high: -LIMITS.value };

/** An end that is open, or too far to walk from, is left to the entries. */
function spanOf({ range, faces }: Bounds): FaceSpan {
  if (faces) {
    const only = [...faces].sort((a, b) => b - a);
    const [high, low] = [only[0], only[only.length - 1]];
    return high - low < only.length ? { low, high } : { low, high, only };
  }
  const ends = range.filter((end) => Math.abs(end) <= LIMITS.sides);
  return ends.length === 0 ? NO_FACES : { low: ends[0] + 0, high: ends[ends.length - 1] + 0 };
}

/** The same parts, with the faces of each loop filled in from what its lists can hold. */
export function withFaces<Linked extends Parts>(parts: Linked): Linked {
  if (!statementsIn(parts).some(({ kind }) => kind === "forFaces")) return parts;
  const { looped } = rangesOf(parts);
  const fill = (block: readonly Statement[]): Statement[] =>
    block.map((statement) => {
      const bounds = statement.kind === "forFaces" ? looped.get(statement) : undefined;
      return { ...mapStatement(statement, (node) => node, fill), ...(bounds && { faces: spanOf(bounds) }) };
    });
  const functions = parts.functions.map((routine) => ({ ...routine, body: fill(routine.body) }));
  return { ...parts, functions, statements: fill(parts.statements) };
}

/** The face of each round, for lists that hold these entries. */
export function* facesOfLoop({ low, high, only }: FaceSpan, entries: readonly number[]): Generator<number> {
  if (only) return yield* only;
  const last = Math.min(low, ...entries);
  for (let face = Math.max(high, ...entries); face >= last; face--) yield face;
}
