import { type Ranked, ranked } from "./ranked.ts";

export const BAND_BITS = 3;
/** The number of states in a band. `scatterBand` has a variable for each. */
export const BAND = 1 << BAND_BITS;
/** States are banded only if they share outcomes: together their numbers may span this many times their mean count. */
const MOST_SPREAD = 2;

/** The outcomes of several states side by side, so that each sum is read and written once for them all. */
export interface Band {
  /** All their outcomes, each weighing as much as it does for the state in which it is likeliest. */
  readonly outcomes: Ranked;
  /** For each of those, its weight in each state. Where it is impossible, -0 leaves an empty sum empty. */
  readonly weights: Float64Array;
  /** The same for each outcome and all that follow it, with what the state has omitted. */
  readonly rests: Float64Array;
}

/** Undefined if the states have too little in common. */
export function bandOf(states: readonly Ranked[]): Band | undefined {
  const lowest = Math.min(...states.map((it) => it.lowest));
  const span = Math.max(...states.map((it) => it.highest)) - lowest + 1;
  const mean = states.reduce((sum, { numbers }) => sum + numbers.length, 0) / BAND;
  if (span <= 0 || span > MOST_SPREAD * mean) return undefined;
  const byNumber = new Float64Array(span * BAND).fill(-0);
  const most = new Float64Array(span);
  states.forEach(({ numbers, weights }, state) => {
    for (let rank = 0; rank < numbers.length; rank++) {
      const place = numbers[rank] - lowest;
      byNumber[place * BAND + state] = weights[rank];
      most[place] = Math.max(most[place], weights[rank]);
    }
  });
  const outcomes = ranked({
    numbers: new Int32Array(span).map((_, place) => lowest + place),
    weights: most,
    omitted: 0,
  });
  const weights = new Float64Array(span * BAND);
  const rests = new Float64Array((span + 1) * BAND);
  rests.set(
    states.map(({ omitted }) => omitted),
    span * BAND,
  );
  for (let cell = weights.length - 1; cell >= 0; cell--) {
    weights[cell] = byNumber[(outcomes.numbers[Math.floor(cell / BAND)] - lowest) * BAND + (cell % BAND)];
    rests[cell] = rests[cell + BAND] + weights[cell];
  }
  return { outcomes, weights, rests };
}

/** `scatter` for the masses from `first` on. What it cuts is less than `floor` for each, on average. */
export function scatterBand(
  sums: Float64Array,
  band: Band,
  masses: Float64Array,
  first: number,
  floor: number,
): number {
  const { numbers, rests } = band.outcomes;
  const { weights } = band;
  const a = masses[first];
  const b = masses[first + 1];
  const c = masses[first + 2];
  const d = masses[first + 3];
  const e = masses[first + 4];
  const f = masses[first + 5];
  const g = masses[first + 6];
  const h = masses[first + 7];
  const mean = (a + b + c + d + e + f + g + h) / BAND;
  let rank = 0;
  for (let at = 0; rank < numbers.length && mean * rests[rank] >= floor; rank++, at += 8) {
    const front = a * weights[at] + b * weights[at + 1] + c * weights[at + 2] + d * weights[at + 3];
    const back = e * weights[at + 4] + f * weights[at + 5] + g * weights[at + 6] + h * weights[at + 7];
    sums[numbers[rank]] += front + back;
  }
  return rank;
}
