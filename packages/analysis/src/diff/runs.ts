import type { SimulationOptions } from "@kostka/simulator";

type OnProgress = (done: number, planned: number) => void;

/** How a gate or a check simulates. */
export interface RunOptions extends Pick<SimulationOptions, "seed" | "workers" | "signal"> {
  /** For each evening and each case that a gate watches. By default it depends on their size. */
  readonly trials?: number;
  /** Counts the trials of all the simulations together. `planned` grows when an intent needs more. */
  readonly onProgress?: (progress: { done: number; planned: number }) => void;
}

/** The simulations of one piece of work, one after another, with one count of progress. */
export class Runs {
  readonly options: RunOptions;
  #done = 0;
  #expected = 0;

  constructor(options: RunOptions) {
    this.options = options;
  }

  /** Tells of trials to come, so that progress does not start anew with each simulation. */
  expect(trials: number): void {
    this.#expected = Math.max(this.#expected, this.#done) + trials;
  }

  async run<T extends { readonly trials: number }>(simulate: (onProgress: OnProgress) => Promise<T>): Promise<T> {
    const { signal, onProgress } = this.options;
    signal?.throwIfAborted();
    const result = await simulate((done, planned) =>
      onProgress?.({ done: this.#done + done, planned: Math.max(this.#expected, this.#done + planned) }),
    );
    this.#done += result.trials;
    return result;
  }
}
