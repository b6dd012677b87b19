// Which run hits a target, for a sweep and for the solver alike.
import { type Bound, meetsBound } from "@kostka/rules";
import { lastWhere } from "../game-odds.ts";
import { type Estimate, IMPOSSIBLE } from "../outcomes.ts";

type Limits = Omit<Bound, "subject">;

/** An exact chance meets 100 % only if it is certain, and 0 % only if it is impossible, whatever it rounds to. */
function meets(chance: Estimate, bound: Limits): boolean {
  const onlyLooksIt = (bound.least === 1 && !chance.certain) || (bound.most === 0 && chance.possible);
  return meetsBound(bound, chance.probability) && (chance.interval !== undefined || !onlyLooksIt);
}

/** How far a chance is from the nearer limit, on either side of it. */
function gapOf({ probability }: Estimate, { least, most }: Limits): number {
  return Math.min(...[least, most].flatMap((limit) => (limit === undefined ? [] : Math.abs(probability - limit))));
}

/** Equal chances may differ in their last digits. */
const areEqual = (a: Estimate, b: Estimate): boolean =>
  Math.abs(a.probability - b.probability) <= 1e-12 * Math.max(a.probability, b.probability);

/** Whether the interval lies on both sides of a limit. */
function straddles({ interval }: Estimate, { least = 0, most = 1 }: Limits): boolean {
  if (!interval) return false;
  const [low, high] = interval;
  return (least > 0 && low < least && high >= least) || (most < 1 && high > most && low <= most);
}

/** Runs by their numbers. At least one has the chance. */
export interface Runs {
  readonly first: number;
  readonly last: number;
  chanceAt(run: number): Estimate | undefined;
  /** The chance never rises from one run to the next, and the bound is a lower one. A few dozen runs then decide. */
  readonly isFalling?: boolean;
}

function candidatesOf({ first, last, chanceAt, isFalling }: Runs, bound: Limits): number[] {
  if (!isFalling) return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  const isMet = (run: number): boolean => meets(chanceAt(run) ?? IMPOSSIBLE, bound);
  return [Math.max(first, lastWhere(first, last, isMet))];
}

/** The run that meets the bound most narrowly, and of equals the last. If none meets it, the one that comes nearest. */
export function findRun(all: Runs, bound: Limits): { run: number; isMet: boolean; isSettled: boolean } {
  const runs = candidatesOf(all, bound).flatMap((run) => {
    const chance = all.chanceAt(run);
    return chance ? [{ chance, run }] : [];
  });
  const meeting = runs.filter(({ chance }) => meets(chance, bound));
  const { run } = (meeting.length > 0 ? meeting : runs).reduce((best, next) =>
    areEqual(next.chance, best.chance) || gapOf(next.chance, bound) <= gapOf(best.chance, bound) ? next : best,
  );
  return { run, isMet: meeting.length > 0, isSettled: !runs.some(({ chance }) => straddles(chance, bound)) };
}
