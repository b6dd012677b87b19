/** Counts by value. If they would outgrow constant memory, neighbouring values share a bin of width 2^shift. */
export interface Histogram {
  shift: number;
  counts: Map<number, number>;
}

export interface Tally {
  trials: number;
  work: number;
  /** One for each output of the program. A yes or no counts as 1 or 0. */
  readonly outputs: Histogram[];
}

/** Enough for every face of the largest die. */
const MOST_BINS = 2 ** 20;

export function emptyTally(outputs: number): Tally {
  return { trials: 0, work: 0, outputs: Array.from({ length: outputs }, () => ({ shift: 0, counts: new Map() })) };
}

/** The width depends only on which values were seen, not on their order, so any number of workers agree on it. */
export function addCount(histogram: Histogram, value: number, count: number, mostBins: number): void {
  const bin = value >> histogram.shift;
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
  return outputs <= 2 ? MOST_BINS : Math.floor(MOST_BINS / outputs);
}

export function mergeInto(total: Tally, part: Tally): void {
  const mostBins = binsPerOutput(total.outputs.length);
  total.trials += part.trials;
  total.work += part.work;
  part.outputs.forEach(({ shift, counts }, index) => {
    const histogram = total.outputs[index];
    while (histogram.shift < shift) widen(histogram);
    for (const [bin, count] of counts) addCount(histogram, bin << shift, count, mostBins);
  });
}

/** Rising values with their shares of the trials. A wide bin stands at its middle. */
export function sharesOf({ shift, counts }: Histogram, trials: number): [number, number][] {
  const middle = (2 ** shift) >> 1;
  return Array.from(Int32Array.from(counts.keys()).sort(), (bin) => [
    (bin << shift) + middle,
    (counts.get(bin) ?? 0) / trials,
  ]);
}
