// Rolls pools face by face: of the dice that are left, a binomial share shows the highest face that is left (Liu,
// "Icepool: Efficient Computation of Dice Pool Probabilities", 2022). Whatever is asked of the pools is summed on the way,
// so the table holds how many dice are left and those sums, and not the dice.
import { remember } from "@kostka/base";
import { build } from "../../build.ts";
import type { Expression, Statement } from "../../program.ts";
import { namesRead, nodesOf } from "../../walk.ts";
import { Descent, type Group, together } from "./descent.ts";
import { Hoister } from "./hoist.ts";
import { apply, type Block, type Bundle, isZero, minus, plus, type Writer } from "./writer.ts";

export interface Pool {
  readonly name: string;
  readonly groups: readonly Group[];
  readonly length: Expression;
  /** Where it was made. It is rolled there, just before it is first needed. */
  readonly block: Block;
  /** Of a pool that only merges others: those, each once. Its groups are theirs. */
  readonly members?: readonly Pool[];
  sweep?: Sweep;
}

export const membersOf = (pool: Pool): readonly Pool[] => pool.members ?? [pool];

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

const NONE = build.value(0);

/** The variables that are set at one face, and how. Statements that need no later face may run right after that. */
type Stop = Map<string, (stage: Stage) => Expression>;

export class Sweep {
  /** A sum can read what has not changed since then. */
  readonly time: number;
  readonly #writer: Writer;
  readonly #pools: readonly Pool[];
  readonly #sums = new Map<string, Sum & { readonly name: string }>();
  readonly #stops = new Map<number, Stop>();

  /** All the pools were made in one block, and none is rolled yet. */
  private constructor(writer: Writer, pools: readonly Pool[]) {
    this.#writer = writer;
    this.#pools = [...new Set(pools)];
    this.time = pools[0].block.time;
    for (const pool of pools) pool.sweep = this;
  }

  /** The sweep that rolls all these pools, if one does or still can. */
  static of(writer: Writer, asked: readonly Pool[]): Sweep | undefined {
    const pools = asked.flatMap(membersOf);
    const [{ sweep: known, block }] = pools;
    if (pools.some((pool) => pool.sweep !== known || pool.block !== block)) return undefined;
    if (known) return known;
    const sweep = new Sweep(writer, pools);
    block.parts.push((following) => sweep.#before(following));
    return sweep;
  }

  /** The variable that holds the sum once the pools are rolled. Sums with one `key` are the same. */
  add(key: string, sum: Sum): Expression {
    const known = this.#sums.get(key) ?? { ...sum, name: this.#writer.lateName() };
    this.#sums.set(key, known);
    return build.value(known.name);
  }

  stopAt(face: number): Stop {
    return remember(this.#stops, face, () => new Map());
  }

  /** A variable that holds what `read` gives at one face. */
  note(face: number, read: (stage: Stage) => Expression): Expression {
    const name = this.#writer.lateName();
    this.stopAt(face).set(name, read);
    return build.value(name);
  }

  /** The sweep's own statements, and those that follow it. */
  #before(following: readonly (Statement | Bundle)[]): (Statement | Bundle)[] {
    const [writer, sums, stops] = [this.#writer, [...this.#sums.values()], this.#stops];
    if (stops.size === 0 && sums.length === 0) return [...following];
    const alone = stops.size === 0 && sums.length === 1 ? sums[0].alone?.() : undefined;
    if (alone) return [build.assign(sums[0].name, alone), ...following];
    const all = [...new Set([...facesOf(this.#pools, writer), ...stops.keys()])].sort((a, b) => b - a);
    const keys = all.map((face) =>
      stops.has(face) ? `at ${face}` : sums.map(({ keyOf }) => keyOf?.(face) ?? face).join(),
    );
    const late = [...sums.map(({ name }) => name), ...[...stops.values()].flatMap((stop) => [...stop.keys()])];
    const stages = [...this.#stages(all.filter((_, index) => keys[index] !== keys[index + 1]))];
    const steps = stages.map(({ draws, stage }) => [...draws, ...this.#steps(stage)]);
    const hoister = new Hoister(writer, following, late, namesRead(steps.flat()));
    const own = sums.map(({ name }) => build.assign(name, 0));
    for (const [index, { stage }] of stages.entries()) {
      own.push(...steps[index]);
      const stop = stops.get(stage.face);
      if (!stop) continue;
      for (const [name, read] of stop) own.push(build.assign(name, read(stage)));
      own.push(...hoister.take(stop, stop.keys()));
    }
    return [...own, ...hoister.rest];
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

export const isWhole = ({ pool, skipped, length }: Ranks): boolean => isZero(skipped) && length === pool.length;

/** `lefts` has the number of each pool's dice that are left before the face, and after it. */
function stageOf(face: number, lefts: ReadonlyMap<Pool, readonly Expression[]>): Stage {
  const leftsOf = (pool: Pool): Expression[] =>
    membersOf(pool)
      .map((member) => [...(lefts.get(member) ?? [])])
      .reduce((sums, more) => sums.map((sum, when) => plus(sum, more[when])));
  const reached: Stage["reached"] = (ranks) => {
    const { pool, skipped, length } = ranks;
    const [before, after] = leftsOf(pool).map((left) => {
      const passed = minus(minus(pool.length, skipped), left);
      return isWhole(ranks) ? passed : apply(isZero(skipped) ? passed : apply(passed, "max", 0), "min", length);
    });
    return [before, after];
  };
  const shown: Stage["shown"] = (ranks) => {
    const [more, fewer] = isWhole(ranks) ? leftsOf(ranks.pool) : reached(ranks).toReversed();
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
