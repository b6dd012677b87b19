/** Counts by value. If they would outgrow constant memory, neighbouring values share a bin of width 2^shift. */
export interface Histogram {
  /** The kept trials in which the output exists, which is the sum of the counts. Shares and intervals divide by this. */
  trials: number;
  shift: number;
  counts: Map<number, number>;
}

/**
 * What a run counted. `trials` were rolled and `kept` of them passed every `given` statement, so `kept / trials`
 * estimates the chance of the conditions. An output with its own `given` exists in `outputs[i].trials` of the kept
 * trials, and any other in all of them. Either number can be 0, and the caller decides whether that is an error.
 */
export interface Tally {
  trials: number;
  kept: number;
  work: number;
  /** One for each output of the program. A yes or no counts as 1 or 0. */
  readonly outputs: Histogram[];
  /** What `tally` added up in all the trials, kept or not. Its index 1 is at 0 here. Exact up to 2^53. */
  counters: Float64Array;
  /** All 0, unless this is the tally of a variant in a comparison. */
  readonly pairs: Pairs;
}

/** One yes/no output of a variant beside the base's, trial by trial. */
export interface Pairs {
  /** The trials in which both programs have the output. */
  trials: number;
  /** Yes in the variant and no in the base. */
  gained: number;
  /** Yes in the base and no in the variant. */
  lost: number;
}

/** Enough for every face of the largest die. */
const MOST_BINS = 2 ** 20;
const FEWEST_BINS = 1024;

export function emptyTally(outputs: number, counters = 0): Tally {
  return {
    trials: 0,
    kept: 0,
    work: 0,
    outputs: Array.from({ length: outputs }, () => ({ trials: 0, shift: 0, counts: new Map() })),
    counters: new Float64Array(counters),
    pairs: { trials: 0, gained: 0, lost: 0 },
  };
}

/** The width depends only on which values were seen, not on their order, so any number of workers agree on it. */
export function addCount(histogram: Histogram, value: number, count: number, mostBins: number): void {
  const bin = value >> histogram.shift;
  histogram.trials += count;
  histogram.counts.set(bin, (histogram.counts.get(bin) ?? 0) + count);
  while (histogram.counts.size > mostBins) widen(histogram);
}

function widen(histogram: Histogram): void {
  const counts = new Map<number, number>();
  for (const [bin, count] of histogram.counts) counts.set(bin >> 1, (counts.get(bin >> 1) ?? 0) + count);
  histogram.counts = counts;
  histogram.shift++;
}

/** A script with more outputs shares the bins among them. */
export function binsPerOutput(outputs: number): number {
  return outputs <= 2 ? MOST_BINS : Math.max(FEWEST_BINS, Math.floor(MOST_BINS / outputs));
}

export function mergeInto(total: Tally, part: Tally): void {
  const mostBins = binsPerOutput(total.outputs.length);
  total.trials += part.trials;
  total.kept += part.kept;
  total.work += part.work;
  for (let index = 0; index < part.counters.length; index++) total.counters[index] += part.counters[index];
  for (const key of ["trials", "gained", "lost"] as const) total.pairs[key] += part.pairs[key];
  part.outputs.forEach(({ shift, counts }, index) => {
    const histogram = total.outputs[index];
    while (histogram.shift < shift) widen(histogram);
    for (const [bin, count] of counts) addCount(histogram, bin << shift, count, mostBins);
  });
}

/** Rising values with their shares of `trials`, by default those in which the output exists. A wide bin stands at its middle. */
export function sharesOf(histogram: Histogram, trials: number = histogram.trials): [number, number][] {
  const { shift, counts } = histogram;
  const middle = (2 ** shift) >> 1;
  return Array.from(Int32Array.from(counts.keys()).sort(), (bin) => [
    (bin << shift) + middle,
    (counts.get(bin) ?? 0) / trials,
  ]);
}
