import type { Column } from "./kernels.ts";
import type { Machine } from "./machine.ts";

export type Report = (value: number, count: number) => void;

/** Counts one output chunk after chunk. `flush` reports whatever it still holds. */
export interface Counter {
  readonly count: (column: Column, lanes: number) => void;
  readonly flush: () => void;
}

/** Stands in a column for a trial that lacks the output. It is past the limit of values. */
export const ABSENT = -(2 ** 31);

/** Bins in the kernels' memory: for one output, and for all of a program's outputs if that leaves each its share. */
const WINDOW = { most: 16_384, fewest: 128, inAll: 2 ** 20 };
/** What a value outside the window costs by the time that it is in an answer. */
const STRAY_WORK = 2500;

export function yesNoCounter(machine: Machine, report: Report): Counter {
  let [yes, all] = [0, 0];
  return {
    count(column, lanes) {
      machine.charge(lanes);
      yes += machine.kernels.countYes(column, lanes);
      all += lanes;
    },
    flush() {
      if (yes > 0) report(1, yes);
      if (all > yes) report(0, all - yes);
      [yes, all] = [0, 0];
    },
  };
}

/** Values near the first chunk's are counted in the kernels' memory; the rest are reported one by one. */
export function numberCounter(machine: Machine, report: Report, outputs: number, strays: Column): Counter {
  const { histogram, lowest, highest } = machine.kernels;
  const size = Math.max(WINDOW.fewest, Math.min(WINDOW.most, Math.floor(WINDOW.inAll / outputs)));
  const bins = machine.allocate(size);
  let base: number | undefined;
  return {
    count(column, lanes) {
      const mask = machine.firstLanes(lanes);
      base ??= Math.floor((lowest(column, mask, lanes) + highest(column, mask, lanes) - size) / 2);
      machine.charge(3 * lanes);
      const strayCount = histogram(column, lanes, bins, base, size, strays);
      if (strayCount === 0) return;
      // By the chunk's own spread: the window differs from worker to worker, and the work counted must not.
      if (highest(column, mask, lanes) - lowest(column, mask, lanes) >= WINDOW.most) machine.charge(STRAY_WORK * lanes);
      for (const value of machine.view(strays, strayCount)) report(value, 1);
    },
    flush() {
      if (base === undefined) return;
      const counts = machine.view(bins, size);
      for (let bin = 0; bin < size; bin++) if (counts[bin] !== 0) report(base + bin, counts[bin]);
      counts.fill(0);
      base = undefined;
    },
  };
}
