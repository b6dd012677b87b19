import type { Branch, Expression, Given, Loop, Output, Statement } from "../program.ts";
import { flatten, namesWritten } from "../walk.ts";
import { casesOf } from "./cases.ts";
import { type Context, unite, without } from "./context.ts";
import { EffectTable, type Outcomes, outcomesOf, UNCHANGED } from "./effect.ts";
import { Expansion } from "./expansion.ts";
import { type Evaluator, expressionCompiler } from "./expression.ts";
import { Joint } from "./joint.ts";
import { LoopCompiler } from "./loops/compile.ts";
import type { Step } from "./loops/loop.ts";
import { Flows } from "./plain/flow.ts";
import { assignFixed, split } from "./table-steps.ts";

export type Slots = readonly number[];

/** Turns statements into steps from table to table. A table carries only the variables that are still to be read. */
export class StatementCompiler {
  readonly expression: (node: Expression) => Evaluator;
  readonly #context: Context;
  /** The loops that stand in other loops. */
  readonly #inner = new Set<Statement>();
  readonly #effects = new Map<Statement, EffectTable>();
  readonly #flows = new Flows();
  readonly #stepOfResult: ((statement: Output | Given, live: Slots) => Step) | undefined;

  /** `stepOfResult` is for the top level, which alone has outputs and `given`. */
  constructor(context: Context, stepOfResult?: (statement: Output | Given, live: Slots) => Step) {
    this.#context = context;
    this.expression = expressionCompiler(context);
    this.#stepOfResult = stepOfResult;
  }

  block(statements: readonly Statement[], liveAfter: Slots): Step {
    let live = liveAfter;
    const steps: Step[] = [];
    for (const statement of statements.toReversed()) {
      steps.push(this.#statement(statement, live));
      live = this.liveBefore([statement], live);
    }
    return (table) => steps.reduceRight((current, step) => step(current), table);
  }

  #statement(statement: Statement, live: Slots): Step {
    const context = this.#context;
    if (statement.kind === "branch") return this.#branch(statement, live);
    if (statement.kind === "while" && !this.#inner.has(statement)) return this.#loop(statement, live);
    if (this.#stepOfResult && (statement.kind === "output" || statement.kind === "given")) {
      return this.#stepOfResult(statement, live);
    }
    if (statement.kind === "assign") {
      const slot = context.slotOf(statement.name);
      const { value, cost } = this.expression(statement.value);
      if (value) {
        return (table) => {
          context.budget.spend(table.size * cost);
          return assignFixed(table, slot, value, live, context);
        };
      }
    }
    const expansion = new Expansion(this.effectOf(statement, live), live, context);
    return (table) => expansion.apply(table);
  }

  /** For a roll, or for a loop in a loop: the same few states come round again, so it is worked out once for each. */
  effectOf(statement: Statement, live: Slots): EffectTable {
    const effect = this.#effects.get(statement) ?? this.#newEffect(statement, live);
    this.#effects.set(statement, effect);
    return effect;
  }

  /** What statements read, and which of the `live` variables they write. */
  reachOf(statements: readonly Statement[], live: Slots): { reads: Slots; writes: Slots } {
    const written = unite(namesWritten(statements).map((name) => this.#context.slotOf(name)));
    const writes = written.filter((slot) => live.includes(slot));
    return { reads: this.liveBefore(statements, writes), writes };
  }

  /** Several statements as one effect. */
  effectOfAll(statements: readonly Statement[], live: Slots): EffectTable {
    const { reads, writes } = this.reachOf(statements, live);
    return this.#tabulate(this.block(statements, writes), reads, writes);
  }

  #newEffect(statement: Statement, live: Slots): EffectTable {
    const context = this.#context;
    const { reads, writes } = this.reachOf([statement], live);
    if (statement.kind === "assign") {
      const { afresh } = this.expression(statement.value);
      const outcomes = (): Outcomes => {
        const distribution = afresh();
        // A roll that nothing reads is evaluated only for its errors.
        return writes.length > 0 ? outcomesOf(distribution) : UNCHANGED;
      };
      const caseOf = casesOf(statement.value, this.expression, context);
      return new EffectTable({ reads, writes, outcomes, caseOf }, context);
    }
    if (statement.kind !== "while") throw new Error(`A plain program has no "${statement.kind}" here.`);
    return this.#tabulate(this.#loop(statement, writes), reads, writes);
  }

  /** The step's result must have exactly the columns `writes`, in that order. */
  #tabulate(step: Step, reads: Slots, writes: Slots): EffectTable {
    const context = this.#context;
    const { variables, budget } = context;
    const outcomes = (): Outcomes => {
      const start = new Joint(reads, budget);
      start.append(variables, 1);
      const { size, cells, weights, omitted } = step(start);
      budget.spend(2000);
      budget.keep(200 + 8 * size);
      return { size, cells, weights: weights.slice(0, size), omitted };
    };
    return new EffectTable({ reads, writes, outcomes }, context);
  }

  #loop(loop: Loop, live: Slots): Step {
    for (const statement of flatten(loop.body)) if (statement.kind === "while") this.#inner.add(statement);
    return new LoopCompiler(loop, this, this.#context).step(live);
  }

  #branch(statement: Branch, live: Slots): Step {
    const context = this.#context;
    const condition = this.expression(statement.condition);
    const arms = [statement.yes, statement.no].map((block) => ({
      step: this.block(block, live),
      needs: this.liveBefore(block, live),
    }));
    return (table) => {
      const [yes, no] = arms.map(({ needs }) => new Joint(needs, context.budget, table.size >> 1));
      split(table, condition, yes, no, context);
      const parts = [yes, no].map((part, arm) => (part.size === 0 ? part : arms[arm].step(part)));
      const result = new Joint(live, context.budget, Math.max(parts[0].size, parts[1].size));
      for (const part of parts) result.addAll(part);
      return result;
    };
  }

  liveBefore(statements: readonly Statement[], liveAfter: Slots): Slots {
    const context = this.#context;
    const { needs, sets } = this.#flows.ofBlock(statements);
    context.budget.spend((60 + sets.size) * liveAfter.length);
    const slotsOf = (names: ReadonlySet<string>): Slots => [...names].map((name) => context.slotOf(name));
    return unite(slotsOf(needs), without(liveAfter, slotsOf(sets)));
  }
}
