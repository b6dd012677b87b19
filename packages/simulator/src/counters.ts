import type { Column } from "./kernels.ts";
import type { Instruction, Machine } from "./machine.ts";

export type Report = (value: number, count: number) => void;

/** Counts one output chunk after chunk. `flush` reports whatever it still holds. */
export interface Counter {
  readonly count: Instruction;
  readonly flush: () => void;
}

const WINDOW = 16_384;
/** What a value outside the window costs by the time that it is in an answer. */
const STRAY_WORK = 2500;

export function yesNoCounter(machine: Machine, column: Column, report: Report): Counter {
  let [yes, all] = [0, 0];
  return {
    count(lanes, mask) {
      machine.charge(lanes);
      yes += machine.kernels.countYes(column, mask, lanes);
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
export function numberCounter(machine: Machine, column: Column, report: Report): Counter {
  const { histogram, lowest, highest } = machine.kernels;
  const bins = machine.allocate(WINDOW);
  const strays = machine.allocate();
  let base: number | undefined;
  return {
    count(lanes, mask) {
      base ??= Math.floor((lowest(column, mask, lanes) + highest(column, mask, lanes) - WINDOW) / 2);
      machine.charge(3 * lanes);
      const strayCount = histogram(column, lanes, bins, base, WINDOW, strays);
      if (strayCount === 0) return;
      // By the chunk's own spread: the window differs from worker to worker, and the work counted must not.
      if (highest(column, mask, lanes) - lowest(column, mask, lanes) >= WINDOW) machine.charge(STRAY_WORK * lanes);
      for (const value of machine.view(strays, strayCount)) report(value, 1);
    },
    flush() {
      const counts = machine.view(bins, WINDOW);
      for (let bin = 0; bin < WINDOW; bin++) if (counts[bin] !== 0) report((base ?? 0) + bin, counts[bin]);
      counts.fill(0);
    },
  };
}
