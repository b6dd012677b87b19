// What one die does, and which dice of a term count. Every way of writing dice comes down to these.
import type { Range } from "./interval.ts";
import { LIMITS } from "./limits.ts";

/** An end of some faces that none reaches. It is no infinity, since a program must survive JSON. */
export const OPEN_END: number = LIMITS.value;

/** The faces from one number to another. */
export type Faces = Range;

/** The faces that call for another throw, and whether they do so only once. */
export interface Rethrow {
  readonly on: readonly Faces[];
  readonly once: boolean;
}

/** A throw is rerolled, then scored, and then may explode into another throw, whose score is added. */
export interface Die {
  readonly sides: number;
  /** What each side shows, if that is not its number. */
  readonly faces?: readonly number[];
  readonly reroll?: Rethrow;
  readonly explode?: Rethrow;
  /** A face counts as at least, and at most, this. */
  readonly bounds?: Range;
  /** A throw scores 1 if it counts as one of these, and else 0. */
  readonly passes?: Faces;
}

export interface Keep {
  readonly mode: "kh" | "kl" | "dh" | "dl";
  readonly count: number;
}

export const FATE_FACES: readonly number[] = [-1, 0, 1];

/** Whether the die just shows one number from 1 to its sides. */
export const isPlain = ({ faces, reroll, explode, bounds, passes }: Die): boolean =>
  !(faces || reroll || explode || bounds || passes);

/** Sides count from 1. */
export const faceOn = ({ faces }: Die, side: number): number => (faces ? faces[side - 1] : side);

const isAmong = (face: number, [low, high]: Faces): boolean => face >= low && face <= high;

export const callsFor = (rethrow: Rethrow | undefined, face: number): boolean =>
  rethrow?.on.some((faces) => isAmong(face, faces)) === true;

export function scoreOf({ bounds, passes }: Die, face: number): number {
  const counted = bounds ? Math.min(bounds[1], Math.max(bounds[0], face)) : face;
  return passes ? Number(isAmong(counted, passes)) : counted;
}

/** The lowest and the highest face. */
export function extremesOf({ sides, faces }: Die): Range {
  return faces ? [Math.min(...faces), Math.max(...faces)] : [1, sides];
}

/** No throw scores further from 0 than this. */
export function largestScore(die: Die): number {
  return die.passes ? 1 : Math.max(1, ...extremesOf(die).map((face) => Math.abs(scoreOf(die, face))));
}

/**
 * One face of each run of faces that are rerolled, explode and pass alike, from both its ends. They tell all about a
 * die's bounds, however many sides it has.
 */
export function tellingFaces({ sides, faces, reroll, explode, passes }: Die): readonly number[] {
  if (faces) return faces;
  const ends = [[1, sides], ...(reroll?.on ?? []), ...(explode?.on ?? []), passes ?? []].flat();
  return ends.flatMap((end) => [end - 1, end, end + 1]).filter((face) => face >= 1 && face <= sides);
}

/** The telling faces that a throw can end on, after its rerolls. */
export function finalFaces(die: Die): number[] {
  return tellingFaces(die).filter((face) => die.reroll?.once || !callsFor(die.reroll, face));
}

/** The ranks that are added up, counted from 0 at the highest die. `to` is the first that is not. */
export function keptRanks(count: number, keeps: readonly Keep[] = []): { from: number; to: number } {
  let [from, to] = [0, count];
  for (const { mode, count: chosen } of keeps) {
    const some = Math.min(chosen, to - from);
    if (mode === "kh") to = from + some;
    else if (mode === "kl") from = to - some;
    else if (mode === "dh") from += some;
    else to -= some;
  }
  return { from, to };
}

/** How many of `count` dice are added up. */
export function keptCount(count: number, keeps?: readonly Keep[]): number {
  if (count === Infinity) return keeps?.some(({ mode }) => mode[0] === "k") ? keptCount(2 ** 31, keeps) : count;
  const { from, to } = keptRanks(count, keeps);
  return to - from;
}

/** The first keep or drop that asks for more dice than are left, and how many those are. */
export function lackingKeep(count: number, keeps: readonly Keep[] = []): { asked: number; left: number } | undefined {
  return keeps
    .map((keep, done) => ({ asked: keep.count, left: keptCount(count, keeps.slice(0, done)) }))
    .find(({ asked, left }) => asked > left);
}
