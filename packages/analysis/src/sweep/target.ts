// Which of several runs hits a target. A sweep asks it of the runs given, and the solver of those that it closes in on.
import { type Bound, meetsBound } from "@kostka/rules";
import type { Estimate } from "../outcomes.ts";

type Limits = Omit<Bound, "subject">;

/** An exact chance meets 100 % only if it is certain, and 0 % only if it is impossible, whatever it rounds to. */
export function meets(chance: Estimate, bound: Limits): boolean {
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

/**
 * The run that meets the bound most narrowly, and of equals the last. If none meets it, the one that comes nearest.
 * At least one run must have the chance.
 */
export function narrowest(
  chances: readonly (Estimate | undefined)[],
  bound: Limits,
): { run: number; isMet: boolean; isSettled: boolean } {
  const runs = chances.flatMap((chance, run) => (chance ? [{ chance, run }] : []));
  const meeting = runs.filter(({ chance }) => meets(chance, bound));
  const { run } = (meeting.length > 0 ? meeting : runs).reduce((best, next) =>
    areEqual(next.chance, best.chance) || gapOf(next.chance, bound) <= gapOf(best.chance, bound) ? next : best,
  );
  return { run, isMet: meeting.length > 0, isSettled: !runs.some(({ chance }) => straddles(chance, bound)) };
}
