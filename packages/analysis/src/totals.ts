import { type Chance, remember, tidy } from "@kostka/base";
import { momentsOf, type Pairs, type Program, rangesOf, withParametersAssigned } from "@kostka/dice";
import type { Evaluator } from "./evaluator.ts";

/** The exact distribution of one roll, for an analysis that holds it against many limits. */
export class Totals {
  readonly pairs: Pairs;
  readonly mean: number;
  /** These are infinite where the roll is open-ended, though `pairs` ends. */
  readonly least: number;
  readonly most: number;
  readonly #evaluator: Evaluator;
  readonly #tails = new Map<number, Chance>();

  /** The program must have one result. */
  constructor(program: Program, evaluator: Evaluator) {
    this.pairs = evaluator.distributionOf(program);
    this.mean = momentsOf(this.pairs).mean;
    const [[low, high]] = rangesOf(withParametersAssigned(program)).outputs;
    this.least = low === -Infinity ? low : this.pairs[0][0];
    this.most = high === Infinity ? high : this.pairs[this.pairs.length - 1][0];
    this.#evaluator = evaluator;
  }

  /** The chance of a total from `from` to just under `next`. */
  between(from: number, next: number): Chance {
    const { pairs, least, most } = this;
    this.#evaluator.spend(5 * pairs.length);
    if (least >= from && most < next) return { probability: 1, possible: true, certain: true };
    let [sum, isListed] = [0, false];
    for (const pair of pairs) {
      if (pair[0] < from || pair[0] >= next) continue;
      sum += pair[1];
      isListed = true;
    }
    const [first, last] = [pairs[0][0], pairs[pairs.length - 1][0]];
    const isInCutTail = (least < first && from < first) || (most > last && next > last + 1);
    return { probability: Math.min(1, tidy(sum)), possible: isListed || isInCutTail, certain: false };
  }

  atLeast(total: number): Chance {
    return this.#tails.get(total) ?? remember(this.#tails, total, () => this.between(total, Infinity));
  }
}
