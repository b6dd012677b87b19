// Turns `pool` and `rolls` into rows.
import { attempt } from "@kostka/base";
import { build } from "../../build.ts";
import { checkComputedDice, checkCount, faults } from "../../faults.ts";
import { LIMITS } from "../../limits.ts";
import {
  type ComputedDice,
  type Dice,
  type Expression,
  isDice,
  type Pool,
  type Program,
  type Rolls,
} from "../../program.ts";
import { rangesOf } from "../../ranges.ts";
import { mapChildren, namesIn } from "../../walk.ts";
import { type Budget, TOO_LARGE } from "../budget.ts";
import { type Distribution, point } from "../distribution.ts";
import type { Group } from "./descent.ts";
import type { Value } from "./frame.ts";
import { joined, type Row, rowOf, sorted } from "./lists.ts";
import { merged, rowOfRanks } from "./ranks.ts";
import { apply, choose, type Writer } from "./writer.ts";

/** What a pool needs of the program round it. */
export interface Surroundings {
  readonly writer: Writer;
  readonly evaluate: (node: Expression) => Value;
  /** Of an expression that reads no variable. */
  readonly distributionOf: (node: Expression) => Distribution;
}

/** The value, for good, after a check that may throw. An error waits until it is known to be reached. */
function checked(writer: Writer, check: (...values: number[]) => void, ...given: Expression[]): Expression[] {
  const held = given.map((value) => writer.copy(value));
  const numbers = held.flatMap((value) => (value.kind === "number" ? value.value : []));
  if (numbers.length === held.length && !attempt(() => check(...numbers)).problem) return held;
  const run = (values: Int32Array): Distribution => {
    check(...values);
    return point(0);
  };
  writer.copy(writer.native(run, ...held));
  // What follows is never reached, and must be easy to write.
  return numbers.length === held.length ? held.map(() => build.value(1)) : held;
}

function checkLength(length: number, at: number): void {
  if (length > LIMITS.entries) throw faults.poolLimit(at);
}

class PoolWriter {
  readonly groups: Group[] = [];
  /** The parts that cannot be rolled face by face. */
  readonly rows: Row[] = [];
  readonly #around: Surroundings;
  readonly #longest: number;

  constructor(around: Surroundings, longest: number) {
    this.#around = around;
    this.#longest = longest;
  }

  add(part: Expression): void {
    const { writer, evaluate } = this.#around;
    if (isDice(part)) this.#dice(part);
    else if (part.kind === "pool") for (const inner of part.parts) this.add(inner);
    else if (part.kind !== "rolls") this.rows.push(evaluate(part) as Row);
    else {
      const [count] = checked(writer, (length) => checkCount(part, length), evaluate(part.count) as Expression);
      this.#group(count, this.#withKnown(part.body), () => evaluate(part.body) as Expression);
    }
  }

  #dice(dice: Dice | ComputedDice): void {
    const { writer, evaluate } = this.#around;
    const check = (count: number, sides: number): void => {
      checkLength(count, dice.at);
      checkCount(dice.kind === "dice" ? dice : checkComputedDice(dice, count, sides), count);
    };
    const given = dice.kind === "dice" ? [dice.count] : [dice.count, dice.sides];
    const [count, sides] = checked(writer, check, ...given.map((node) => evaluate(node) as Expression));
    const one = { ...dice, count: build.value(1), ...(sides && { sides }) };
    this.#group(count, one, () => one);
  }

  #withKnown(node: Expression): Expression {
    if (node.kind !== "variable") return mapChildren(node, (child) => this.#withKnown(child));
    const value = this.#around.evaluate(node);
    return "kind" in value && value.kind === "number" ? value : node;
  }

  #group(count: Expression, roll: Expression, write: () => Expression): void {
    const { writer, distributionOf } = this.#around;
    const found = namesIn(roll).length === 0 ? attempt(() => distributionOf(roll)) : undefined;
    if (found && !found.problem) {
      this.groups.push({ count, one: found.value });
      return;
    }
    if (found?.problem.code === TOO_LARGE) writer.budget.giveUp();
    const entries = Array.from({ length: count.kind === "number" ? count.value : this.#longest }, (_, position) =>
      writer.copy(choose(apply(count, ">", position), writer.enclosed(write), 0)),
    );
    this.rows.push(rowOf(entries, count));
  }
}

/** The most entries of each pool in the program. One that is never reached has none. */
export function longestPools(program: Program, budget: Budget): (pool: Expression) => number {
  const { longest } = rangesOf(program, (nodes) => budget.spend(100 * nodes));
  return (pool) => longest.get(pool) ?? 0;
}

export function poolOf(node: Pool | Rolls, longest: number, around: Surroundings): Row {
  const { writer } = around;
  const parts = new PoolWriter(around, longest);
  parts.add(node);
  const { groups, rows } = parts;
  const [counts, lengths] = [groups.map(({ count }) => count), rows.map(({ length }) => length)];
  if (groups.length === 0 && rows.length === 1 && rows[0].ranks) return rows[0];
  if (groups.length + rows.length > 1)
    checked(writer, (length) => checkLength(length, node.at), joined("+", [...counts, ...lengths], 0));
  const length = writer.hold(joined("+", counts, 0));
  const pool = { name: writer.freshName(), groups, length, block: writer.here };
  const rolled = rowOfRanks(writer, { pool, skipped: build.value(0), length }, longest);
  if (rows.length === 0) return rolled;
  return merged(writer, groups.length === 0 ? rows : [rolled, ...rows], longest) ?? sorted(writer, rolled, ...rows);
}
