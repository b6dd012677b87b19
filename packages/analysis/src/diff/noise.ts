// How far luck can carry a share of trials.
import type { BaselineCell } from "@kostka/rules";

/** With no `trials` it is exact. */
export type Estimated = Pick<BaselineCell, "chance" | "trials">;

/** A simulated chance has moved only if it passes the allowance by this many standard errors. */
const STANDARD_ERRORS = 5;

const surprise = (seen: number, chance: number): number => (seen === 0 ? 0 : seen * Math.log(seen / chance));

/**
 * The chances from which the share is within `z` standard errors, by the likelihood ratio and with half a hit to spare.
 * With many hits and misses it is the usual interval. Unlike that one, and Wilson's, it is not fooled by one rare hit.
 */
export function plausibleRange({ chance, trials }: Estimated, z: number): [low: number, high: number] {
  if (trials === undefined) return [chance, chance];
  if (trials === 0) return [0, 1];
  const endToward = (limit: 0 | 1): number => {
    const seen = chance + (limit - 0.5) / trials;
    if (seen <= 0 || seen >= 1) return limit;
    let [inside, outside]: number[] = [seen, limit];
    for (let step = 0; step < 60; step++) {
      const middle = (inside + outside) / 2;
      if (2 * trials * (surprise(seen, middle) + surprise(1 - seen, 1 - middle)) <= z * z) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  return [endToward(0), endToward(1)];
}

/** Five standard errors of the shift between two independent estimates. Each counts on its side toward the other. */
export function marginOfShift(before: Estimated, after: Estimated): number {
  const [lower, higher] = before.chance <= after.chance ? [before, after] : [after, before];
  return Math.hypot(
    plausibleRange(lower, STANDARD_ERRORS)[1] - lower.chance,
    higher.chance - plausibleRange(higher, STANDARD_ERRORS)[0],
  );
}
