// One kind of dice in a pool, from its highest face down.
import { build } from "../../build.ts";
import type { Expression, Statement } from "../../program.ts";
import type { Native } from "../context.ts";
import type { Distribution } from "../distribution.ts";
import { binomial, cumulative } from "../keep.ts";
import { plus, type Writer } from "./writer.ts";

/** Dice, or rolls, that are alike. */
export interface Group {
  readonly count: Expression;
  readonly one: Distribution;
}

/** How many of some dice hit, when each does with the odds `hit` to `miss`. */
export function hitsAmong(hit: number, miss: number, omitted: number): Native {
  return ([count], run) => {
    run.budget.spend(300 + 30 * count);
    run.mayHideOutcomes ||= omitted > 0;
    const values = new Int32Array(count + 1);
    for (let hits = 0; hits <= count; hits++) values[hits] = hits;
    return { values, weights: binomial(count, hit, miss), omitted: count * omitted };
  };
}

export class Descent {
  left: Expression;
  readonly #one: Distribution;
  readonly #atMost: Float64Array;
  /** The index of its highest face that is still to come. */
  #top: number;

  constructor({ count, one }: Group) {
    this.left = count;
    this.#one = one;
    this.#atMost = cumulative(one.weights);
    this.#top = one.values.length - 1;
  }

  /** A k12 that showed no 11 or 12 is a k10. */
  isLike(other: Descent): boolean {
    const [top, { values, weights, omitted }] = [this.#top, this.#one];
    if (top !== other.#top || top < 0 || omitted + other.#one.omitted > 0) return false;
    const ratio = other.#atMost[top] / this.#atMost[top];
    for (let face = top; face >= 0; face--) {
      const isSame = Math.abs(weights[face] * ratio - other.#one.weights[face]) <= 1e-14 * other.#one.weights[face];
      if (!isSame || values[face] !== other.#one.values[face]) return false;
    }
    return true;
  }

  /** Takes away the dice that show `lowest` or more. */
  descend(lowest: number, writer: Writer): Statement[] {
    const { values, weights, omitted } = this.#one;
    const [before, isFirst] = [this.left, this.#top === values.length - 1];
    let [taken, hasFace] = [0, false];
    for (; this.#top >= 0 && values[this.#top] >= lowest; hasFace = true) taken += weights[this.#top--];
    if (this.#top < 0) this.left = build.value(0);
    if (!hasFace || this.#top < 0) return [];
    const name = writer.lateName();
    this.left = build.value(name);
    return [
      build.assign(name, writer.native(hitsAmong(this.#atMost[this.#top], taken, isFirst ? omitted : 0), before)),
    ];
  }
}

/** Joins the groups whose dice can no longer be told apart. */
export function together(descents: readonly Descent[]): Descent[] {
  const distinct: Descent[] = [];
  for (const descent of descents) {
    const like = distinct.find((other) => other.isLike(descent));
    if (like) like.left = plus(like.left, descent.left);
    else distinct.push(descent);
  }
  return distinct;
}
