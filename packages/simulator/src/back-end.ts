import type { Loop } from "@kostka/dice";
import type { Column } from "./kernels.ts";

/** What depends on the parameters, and so is not compiled in. */
export interface Binding {
  readonly values: readonly number[];
  readonly endless: ReadonlySet<Loop>;
}

/** A program that is ready to roll. */
export interface BackEnd {
  bind(binding: Binding): void;
  /** The columns have no shared lists or counters. */
  readonly shared?: { load(values: Int32Array, counters: number): void; takeCounters(): Float64Array };
  /**
   * Rolls up to a chunk of trials, and returns how many of them passed every `given` statement. The columns can start
   * only where a chunk does.
   */
  runChunk(seed: number, firstTrial: number, trials: number): number;
}

/** Takes an output's values for the next trials. Only if `hasGaps` can some of them be `ABSENT`. */
export type Recorder = (output: number, column: Column, trials: number, hasGaps: boolean) => void;
