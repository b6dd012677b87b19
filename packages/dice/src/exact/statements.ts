import type { Assignment, Branch, Expression, Given, Loop, Output, Statement } from "../program.ts";
import { namesWritten } from "../walk.ts";
import { type Context, unite, without } from "./context.ts";
import { Expansion, type Outcomes } from "./expansion.ts";
import { type Evaluator, expressionCompiler } from "./expression.ts";
import { Joint } from "./joint.ts";
import { runLoop, type Step } from "./loop.ts";
import { Flows } from "./plain/flow.ts";
import { assignFixed, split } from "./table-steps.ts";

type Slots = readonly number[];

/** Turns statements into steps from table to table. A table carries only the variables that are still to be read. */
export class StatementCompiler {
  readonly expression: (node: Expression) => Evaluator;
  readonly #context: Context;
  readonly #flows = new Flows();
  readonly #stepOfResult: ((statement: Output | Given, live: Slots) => Step) | undefined;

  /** `stepOfResult` is for the top level, which alone has outputs and `given`. */
  constructor(context: Context, stepOfResult?: (statement: Output | Given, live: Slots) => Step) {
    this.#context = context;
    this.expression = expressionCompiler(context);
    this.#stepOfResult = stepOfResult;
  }

  block(statements: readonly Statement[], liveAfter: Slots, inLoop: boolean): Step {
    let live = liveAfter;
    const steps: Step[] = [];
    for (const statement of statements.toReversed()) {
      steps.push(this.#statement(statement, live, inLoop));
      live = this.#liveBefore([statement], live);
    }
    return (table) => steps.reduceRight((current, step) => step(current), table);
  }

  #statement(statement: Statement, live: Slots, inLoop: boolean): Step {
    if (statement.kind === "assign") return this.#assignment(statement, live);
    if (statement.kind === "while" || statement.kind === "branch") {
      // A branch with no dice in its condition only sorts the rows; what is worth reusing lies inside it.
      const onlySorts = statement.kind === "branch" && this.expression(statement.condition).value !== undefined;
      return inLoop && !onlySorts ? this.#reused(statement, live) : this.#compound(statement, live, inLoop);
    }
    if (this.#stepOfResult && (statement.kind === "output" || statement.kind === "given")) {
      return this.#stepOfResult(statement, live);
    }
    throw new Error(`A plain program has no "${statement.kind}" here.`);
  }

  #assignment({ name, value }: Assignment, live: Slots): Step {
    const context = this.#context;
    const slot = context.slotOf(name);
    const { value: fixed, afresh, cost, reads } = this.expression(value);
    if (fixed) {
      return (table) => {
        context.budget.spend(table.size * cost);
        return assignFixed(table, slot, fixed, live, context);
      };
    }
    const isRead = live.includes(slot);
    const outcomes = (): Outcomes => {
      const { values, weights, omitted } = afresh();
      // A roll that nothing reads is evaluated only for its errors.
      return isRead ? { size: values.length, cells: values, weights, omitted } : UNCHANGED;
    };
    const expansion = new Expansion({ reads, writes: isRead ? [slot] : [], outcomes }, live, context);
    return (table) => expansion.apply(table);
  }

  /** Inside a loop the same few states come round again, so a branch or inner loop is worked out once for each. */
  #reused(statement: Branch | Loop, live: Slots): Step {
    const context = this.#context;
    const { variables, budget } = context;
    const allWritten = unite(namesWritten([statement]).map((name) => context.slotOf(name)));
    const written = allWritten.filter((slot) => live.includes(slot));
    const inputs = this.#liveBefore([statement], written);
    const step = this.#compound(statement, written, true);
    const outcomes = (): Outcomes => {
      const start = new Joint(inputs, budget);
      start.append(variables, 1);
      const saved = variables.slice();
      const { size, cells, weights, omitted } = step(start);
      variables.set(saved);
      budget.spend(2000 + variables.length);
      budget.keep(200 + 8 * size);
      return { size, cells, weights: weights.slice(0, size), omitted };
    };
    const expansion = new Expansion({ reads: inputs, writes: written, outcomes }, live, context);
    return (table) => expansion.apply(table);
  }

  /** The step's result has exactly the `live` columns, in that order. */
  #compound(statement: Branch | Loop, live: Slots, inLoop: boolean): Step {
    const context = this.#context;
    const condition = this.expression(statement.condition);
    if (statement.kind === "while") {
      const liveAtTest = this.#liveBefore([statement], live);
      const body = this.block(statement.body, liveAtTest, true);
      const parts = { condition, body, liveInBody: this.#liveBefore(statement.body, liveAtTest), liveAfter: live };
      return (table) => runLoop(statement, parts, table, context);
    }
    const arms = [statement.yes, statement.no].map((block) => ({
      step: this.block(block, live, inLoop),
      needs: this.#liveBefore(block, live),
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

  #liveBefore(statements: readonly Statement[], liveAfter: Slots): Slots {
    const context = this.#context;
    const { needs, sets } = this.#flows.ofBlock(statements);
    context.budget.spend((60 + sets.size) * liveAfter.length);
    const slotsOf = (names: ReadonlySet<string>): Slots => [...names].map((name) => context.slotOf(name));
    return unite(slotsOf(needs), without(liveAfter, slotsOf(sets)));
  }
}

const UNCHANGED: Outcomes = { size: 1, cells: new Int32Array(0), weights: Float64Array.of(1), omitted: 0 };
