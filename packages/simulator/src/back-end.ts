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
  /** Rolls the first `trials` trials of a chunk, and returns how many of them passed every `given` statement. */
  runChunk(seed: number, chunk: number, trials: number): number;
}

/** Takes an output's values for the next trials. Only if `hasGaps` can some of them be `ABSENT`. */
export type Recorder = (output: number, column: Column, trials: number, hasGaps: boolean) => void;
