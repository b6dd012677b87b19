// What can be told from the script that an answer was worked out from.
import { parse, print, rangesOf } from "@kostka/dice";
import { summariesOf } from "./present.ts";
import type { Answer, Explanation } from "./types.ts";

/** The reading with a line for each statement, for an editor. */
export function laidOut({ reading }: Pick<Explanation, "reading">): string {
  return print(parse(reading).program, "script");
}

/** For each numeric result, in order, the sides on which values are possible beyond those that it lists. */
export function cutSidesOf(answer: Answer): { below: boolean; above: boolean }[] {
  const { program } = parse(answer.reading);
  const ranges = rangesOf(program).outputs;
  return summariesOf(answer).map(({ name, distribution }) => {
    const [low, high] = ranges[program.outputs.findIndex((it) => !it.yesNo && (it.name ?? "result") === name)];
    return { below: low < distribution[0][0], above: high > distribution[distribution.length - 1][0] };
  });
}
