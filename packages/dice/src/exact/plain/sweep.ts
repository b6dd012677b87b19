// Rolls pools face by face: of the dice that are left, a binomial share shows the highest face that is left (Liu,
// "Icepool: Efficient Computation of Dice Pool Probabilities", 2022). Whatever is asked of the pools is summed on the way,
// so the table holds how many dice are left and those sums, and not the dice.
import { build, type Operand } from "../../build.ts";
import type { Expression, Statement } from "../../program.ts";
import { nodesOf } from "../../walk.ts";
import type { Native } from "../context.ts";
import type { Distribution } from "../distribution.ts";
import { binomial, cumulative } from "../keep.ts";
import { apply, type Block, type Writer } from "./writer.ts";

/** Dice, or rolls, that are alike. */
export interface Group {
  readonly count: Expression;
  readonly one: Distribution;
}

export interface Pool {
  readonly name: string;
  readonly groups: readonly Group[];
  readonly length: Expression;
  /** Where it was made. It is rolled there, just before it is first needed. */
  readonly block: Block;
  sweep?: Sweep;
}

/** Some neighbouring entries of a pool. */
export interface Ranks {
  readonly pool: Pool;
  readonly skipped: Expression;
  readonly length: Expression;
}

/** The sweep at one face, or at several that no sum tells apart. */
export interface Stage {
  readonly face: number;
  /** How many of these entries are above the face, and how many are not below it. */
  readonly reached: (ranks: Ranks) => [before: Expression, after: Expression];
  /** How many of them show it. */
  readonly shown: (ranks: Ranks) => Expression;
}

export interface Sum {
  readonly at: number;
  readonly gain: (stage: Stage) => Expression;
  /** Faces with the same key gain alike. Without it, none do. */
  readonly keyOf?: (face: number) => unknown;
  /** The same in one step, for when nothing else is asked. */
  readonly alone?: () => Expression | undefined;
}

const isZero = (node: Expression): boolean => node.kind === "number" && node.value === 0;
export const plus = (a: Expression, b: Expression): Expression => (isZero(a) ? b : isZero(b) ? a : apply(a, "+", b));
export const minus = (a: Expression, b: Expression): Expression => (isZero(b) ? a : apply(a, "-", b));
const NONE = build.value(0);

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

/** A group on its way down. */
class Descent {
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
    if (this.#top < 0) this.left = NONE;
    if (!hasFace || this.#top < 0) return [];
    const name = writer.lateName();
    this.left = build.value(name);
    return [
      build.assign(name, writer.native(hitsAmong(this.#atMost[this.#top], taken, isFirst ? omitted : 0), before)),
    ];
  }
}

export class Sweep {
  /** A sum can read what has not changed since then. */
  readonly time: number;
  readonly #writer: Writer;
  readonly #pools: readonly Pool[];
  readonly #sums = new Map<string, Sum & { readonly name: string }>();

  /** All the pools were made in one block, and none is rolled yet. */
  private constructor(writer: Writer, pools: readonly Pool[]) {
    this.#writer = writer;
    this.#pools = [...new Set(pools)];
    this.time = pools[0].block.time;
    for (const pool of pools) pool.sweep = this;
  }

  /** The sweep that rolls all these pools, if one does or still can. */
  static of(writer: Writer, pools: readonly Pool[]): Sweep | undefined {
    const [{ sweep: known, block }] = pools;
    if (pools.some((pool) => pool.sweep !== known || pool.block !== block)) return undefined;
    if (known) return known;
    const sweep = new Sweep(writer, pools);
    writer.later(block, () => sweep.#whole());
    return sweep;
  }

  /** Rolls pools of the present block here, and calls `round` at each of the faces, which must cover theirs. */
  static withRounds(
    writer: Writer,
    pools: readonly Pool[],
    faces: readonly number[],
    round: (stage: Stage) => void,
  ): void {
    const sweep = new Sweep(writer, pools);
    writer.later(writer.here, () => sweep.#starts());
    for (const { draws, stage } of sweep.#stages(faces)) {
      writer.later(writer.here, () => [...draws, ...sweep.#steps(stage)]);
      round(stage);
    }
  }

  /** The variable that holds the sum once the pools are rolled. Sums with one `key` are the same. */
  add(key: string, sum: Sum): Expression {
    const known = this.#sums.get(key) ?? { ...sum, name: this.#writer.lateName() };
    this.#sums.set(key, known);
    return build.value(known.name);
  }

  #whole(): Statement[] {
    const sums = [...this.#sums.values()];
    const alone = sums.length === 1 ? sums[0].alone?.() : undefined;
    if (sums.length === 0 || alone) return alone ? [build.assign(sums[0].name, alone)] : [];
    const all = facesOf(this.#pools, this.#writer);
    const keys = all.map((face) => sums.map(({ keyOf }) => (keyOf ? keyOf(face) : face)).join());
    const stages = [...this.#stages(all.filter((_, index) => keys[index] !== keys[index + 1]))];
    return [...this.#starts(), ...stages.flatMap(({ draws, stage }) => [...draws, ...this.#steps(stage)])];
  }

  #starts(): Statement[] {
    return [...this.#sums.values()].map(({ name }) => build.assign(name, 0));
  }

  #steps(stage: Stage): Statement[] {
    return [...this.#sums.values()].flatMap(({ name, gain, at }) => {
      const gained = gain(stage);
      this.#writer.count(isZero(gained) ? 0.1 : 1 + nodesOf(gained).length / 2);
      return isZero(gained) ? [] : build.assign(name, apply(name, "+", gained, at));
    });
  }

  *#stages(faces: readonly number[]): Generator<{ draws: Statement[]; stage: Stage }> {
    const descents = new Map(this.#pools.map((pool) => [pool, pool.groups.map((group) => new Descent(group))]));
    const leftOf = (all: readonly Descent[]): Expression => all.map(({ left }) => left).reduce(plus, NONE);
    for (const face of faces) {
      const draws: Statement[] = [];
      const lefts = new Map<Pool, Expression[]>();
      for (const [pool, before] of descents) {
        this.#writer.count(2 * before.length);
        const own = together(before);
        descents.set(pool, own);
        const left = leftOf(own);
        draws.push(...own.flatMap((descent) => descent.descend(face, this.#writer)));
        lefts.set(pool, [left, leftOf(own)]);
      }
      yield { draws, stage: stageOf(face, lefts) };
    }
  }
}

/** Joins the groups whose dice can no longer be told apart. */
function together(descents: readonly Descent[]): Descent[] {
  const distinct: Descent[] = [];
  for (const descent of descents) {
    const like = distinct.find((other) => other.isLike(descent));
    if (like) like.left = plus(like.left, descent.left);
    else distinct.push(descent);
  }
  return distinct;
}

export const isWhole = ({ pool, skipped, length }: Ranks): boolean => isZero(skipped) && length === pool.length;

/** `lefts` has the number of each pool's dice that are left before the face, and after it. */
function stageOf(face: number, lefts: ReadonlyMap<Pool, readonly Expression[]>): Stage {
  const reached: Stage["reached"] = (ranks) => {
    const { pool, skipped, length } = ranks;
    const [before, after] = (lefts.get(pool) ?? []).map((left) => {
      const passed = minus(minus(pool.length, skipped), left);
      return isWhole(ranks) ? passed : apply(isZero(skipped) ? passed : apply(passed, "max", 0), "min", length);
    });
    return [before, after];
  };
  const shown: Stage["shown"] = (ranks) => {
    const [more, fewer] = isWhole(ranks) ? (lefts.get(ranks.pool) ?? []) : reached(ranks).toReversed();
    return minus(more, fewer);
  };
  return { face, reached, shown };
}

/** Every value that the pools can show, highest first. */
export function facesOf(pools: readonly Pool[], writer: Writer): number[] {
  const all = pools.flatMap(({ groups }) => groups.map(({ one }) => one.values));
  writer.count(all.reduce((sum, { length }) => sum + length / 4, 0));
  return [...new Set(all.flatMap((values) => [...values]))].sort((a, b) => b - a);
}

export const times = (score: Operand, count: Expression, at: number): Expression => {
  const factor = build.value(score);
  if (factor.kind !== "number") return apply(factor, "*", count, at);
  return factor.value === 0 ? factor : factor.value === 1 ? count : apply(count, "*", factor, at);
};
