import { type Program, parse } from "@kostka/dice";
import { CHUNK } from "../src/chunk.ts";
import { Runner } from "../src/runner.ts";
import { pack } from "../src/task.ts";

export const runner = new Runner();

const FIRST_SCENE = { kind: "scene", at: 0, number: { kind: "number", at: 0, value: 1 } } as const;

/** A scene makes any program run one trial at a time. Without one, the columns take what they can. */
export const BACK_ENDS = {
  columns: (program: Program) => program,
  scalar: (program: Program) => ({ ...program, statements: [FIRST_SCENE, ...program.statements] }),
};

export const countsOf = (notation: string, trials: number, seed = 1, prepare = BACK_ENDS.columns) =>
  runner.run(prepare(parse(notation).program), { trials, seed }).outputs[0].counts;

/** Runs a stretch of a seed's trials, as a worker does. */
export const stretchesOf = (program: Program) => (seed: number, firstChunk: number, trials: number) =>
  runner.runTask({ programs: [pack(program)], seed, firstTrial: firstChunk * CHUNK, trials })[0];

/** How far a count may stray: Bernstein's bound for a false alarm once in a billion. It holds for rare values too. */
export function tolerance(probability: number, trials: number): number {
  const log = Math.log(2e9);
  return log / 3 + Math.sqrt((log / 3) ** 2 + 2 * log * trials * probability * Math.max(0, 1 - probability));
}

/** Pearson's chi-square as a standard normal score (Wilson and Hilferty). Values too rare to test share a cell. */
export function misfit(counts: Map<number, number>, chances: Iterable<[number, number]>, trials: number): number {
  const cells = [...chances]
    .map(([value, chance]) => ({ seen: counts.get(value) ?? 0, expected: chance * trials }))
    .filter(({ expected }) => expected >= 10);
  const rest = cells.reduce(
    (left, cell) => ({ seen: left.seen - cell.seen, expected: left.expected - cell.expected }),
    { seen: trials, expected: trials },
  );
  if (rest.seen > 0 || rest.expected > 1) cells.push({ seen: rest.seen, expected: Math.max(1, rest.expected) });
  const freedom = cells.length - 1;
  const statistic = cells.reduce((sum, { seen, expected }) => sum + (seen - expected) ** 2 / expected, 0);
  return (Math.cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
}
