import type { Budget } from "../budget.ts";
import type { EffectTable } from "../effect.ts";
import { BAND, BAND_BITS, type Band, bandOf, scatterBand } from "./band.ts";
import { type Ranked, ranked, scatter } from "./ranked.ts";

/** In place of the count of a band that has been spread. */
const DONE = -1;
/** Bands only save time, so they must not use up the memory that a script may need. */
const MOST_BANDED_CELLS = 200_000;

/** Turns the masses of a roll's inputs into the masses of its outcomes, for one group at a time. */
export class Spreader {
  /** By the outcome's number. The caller takes them, from `lowest` to `highest`, and leaves them empty. */
  sums = new Float64Array(0);
  lowest = 0;
  highest = 0;
  /** What the latest `spread` has cut, and how many outcomes it has followed. */
  lost = 0;
  followed = 0;
  /** For each input. */
  readonly outcomes: Ranked[] = [];
  readonly #effect: EffectTable;
  readonly #budget: Budget;
  /** For each `BAND` inputs in a row. It is made when all of them first have mass. */
  readonly #bands = new Map<number, Band | undefined>();
  #bandedCells = 0;
  /** For each input, its mass; those that have been given one; and how many those are in each band. */
  #masses = new Float64Array(0);
  #inputs = new Int32Array(0);
  #count = 0;
  #filled = new Int32Array(0);

  constructor(effect: EffectTable, budget: Budget) {
    this.#effect = effect;
    this.#budget = budget;
  }

  /** Works out the inputs that are new, which changes the variables. */
  learn(): void {
    const outcomes = this.outcomes;
    for (const known = this.#effect.learn(); outcomes.length < known.length; ) {
      const { length } = known[outcomes.length].numbers;
      this.#budget.spend(1000 + 100 * length);
      this.#budget.keep(600 + 20 * length);
      outcomes.push(ranked(known[outcomes.length]));
    }
    const { size } = this.#effect.written;
    if (this.sums.length < size) this.sums = new Float64Array(2 * size).fill(-0);
    if (this.#inputs.length >= outcomes.length) return;
    this.#masses = new Float64Array(2 * outcomes.length);
    this.#inputs = new Int32Array(2 * outcomes.length);
    this.#filled = new Int32Array(2 * outcomes.length);
  }

  /** Each input at most once between two calls of `spread`. */
  put(input: number, mass: number): void {
    this.#masses[input] = mass;
    this.#inputs[this.#count++] = input;
    this.#filled[input >> BAND_BITS]++;
  }

  /** Leaves out an input's lightest outcomes, up to about `floor`. */
  spread(floor: number): void {
    const { sums } = this;
    const masses = this.#masses;
    const inputs = this.#inputs;
    const filled = this.#filled;
    const count = this.#count;
    let lowest = sums.length;
    let highest = -1;
    let lost = 0;
    let alone = 0;
    let banded = 0;
    for (let index = 0; index < count; index++) {
      const input = inputs[index];
      const place = input >> BAND_BITS;
      if (filled[place] === DONE) continue;
      const band = filled[place] === BAND ? this.#bandAt(place) : undefined;
      const outcomes = band ? band.outcomes : this.outcomes[input];
      if (band) {
        const first = place * BAND;
        const taken = scatterBand(sums, band, masses, first, floor);
        for (let state = 0; state < BAND; state++) lost += masses[first + state] * band.rests[taken * BAND + state];
        banded += taken * BAND;
        filled[place] = DONE;
      } else {
        const taken = scatter(sums, outcomes, masses[input], floor);
        lost += masses[input] * (outcomes.omitted + outcomes.rests[taken]);
        alone += taken;
      }
      if (outcomes.lowest < lowest) lowest = outcomes.lowest;
      if (outcomes.highest > highest) highest = outcomes.highest;
    }
    for (let index = 0; index < count; index++) filled[inputs[index] >> BAND_BITS] = 0;
    this.#count = 0;
    this.lowest = lowest;
    this.highest = highest;
    this.lost = lost;
    this.followed = alone + banded;
    this.#budget.spend(30 * count + 1.5 * alone + banded);
  }

  #bandAt(place: number): Band | undefined {
    const known = this.#bands.get(place);
    if (known || this.#bands.has(place) || this.#bandedCells > MOST_BANDED_CELLS) return known;
    const band = bandOf(this.outcomes.slice(place * BAND, (place + 1) * BAND));
    const cells = band?.weights.length ?? 0;
    this.#bandedCells += cells;
    this.#budget.spend(1000 + 30 * cells);
    this.#budget.keep(50 + 20 * cells);
    this.#bands.set(place, band);
    return band;
  }
}
