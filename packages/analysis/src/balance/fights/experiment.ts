// What the measures of fights share.
import type { Bout, Endings, ModelNumbers } from "@kostka/rules";
import { wilsonInterval } from "@kostka/simulator/wilson";

/** A measure as the fights that it needs, and how to read it from their endings, which come in the same order. */
export interface Experiment<Result> {
  readonly bouts: readonly Bout[];
  read(endings: readonly Endings[]): Result;
}

/** A simulated chance to win, in which a draw counts as half. The interval is of 95 %. */
export interface Score {
  readonly chance: number;
  readonly interval: readonly [low: number, high: number];
  /** The share of draws. */
  readonly drawn: number;
  readonly fights: number;
}

export function scoreOf(endings: readonly Endings[]): Score {
  const sum = (key: keyof Endings): number => endings.reduce((total, it) => total + it[key], 0);
  const [drawn, fights] = [sum("drawn"), sum("won") + sum("drawn") + sum("lost")];
  if (fights === 0) return { chance: 0.5, interval: [0, 1], drawn: 0, fights };
  const points = sum("won") + drawn / 2;
  return { chance: points / fights, interval: wilsonInterval(points, fights), drawn: drawn / fights, fights };
}

/** The same endings as the foe saw them. */
export function reversed({ won, drawn, lost }: Endings): Endings {
  return { won: lost, drawn, lost: won };
}

export function raised(numbers: ModelNumbers, keys: readonly string[], by: number): ModelNumbers {
  return { ...numbers, ...Object.fromEntries(keys.map((key) => [key, numbers[key] + by])) };
}

/** The x at which straight lines between the points first rise to `level`, or null if they never do. */
export function crossing(points: readonly (readonly [x: number, y: number])[], level: number): number | null {
  const index = points.findIndex(([, y]) => y >= level);
  if (index <= 0) return index < 0 ? null : points[0][0];
  const [[x0, y0], [x1, y1]] = [points[index - 1], points[index]];
  return x0 + ((x1 - x0) * (level - y0)) / (y1 - y0);
}
