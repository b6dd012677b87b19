// Chooses how a loop is worked out, and turns its statements into a chain.
import type { Assignment, Expression, Loop, Statement } from "../../program.ts";
import { expressionsOf, namesWritten } from "../../walk.ts";
import { type Context, unite, without } from "../context.ts";
import { truthOf } from "../distribution.ts";
import { EffectTable, outcomesOf, UNCHANGED } from "../effect.ts";
import { Joint } from "../joint.ts";
import type { Slots, StatementCompiler } from "../statements.ts";
import { Chain, type Path } from "./chain.ts";
import { type Body, runLoop, type Step } from "./loop.ts";
import { Rounds } from "./rounds.ts";
import { Sweep } from "./sweep.ts";

/** A loop is swept only if bounds show that it has at most this many states. */
const MOST_SWEPT = 100_000;
/** Statements are joined only if their table is at most this large, and each of its rows serves this many states. */
const JOINED = { inputs: 5000, cells: 1e6, reuse: 4 };

export class LoopCompiler {
  readonly #loop: Loop;
  readonly #compiler: StatementCompiler;
  readonly #context: Context;

  constructor(loop: Loop, compiler: StatementCompiler, context: Context) {
    this.#loop = loop;
    this.#compiler = compiler;
    this.#context = context;
  }

  /** In one sweep if it can be, and otherwise round by round. The result has exactly the `live` columns, in that order. */
  step(live: Slots): Step {
    const [loop, compiler, context] = [this.#loop, this.#compiler, this.#context];
    const liveAtTest = compiler.liveBefore([loop], live);
    const liveInBody = compiler.liveBefore(loop.body, liveAtTest);
    const clocks = this.#clocksIn(loop.body);
    const { writes } = compiler.reachOf(loop.body, liveInBody);
    const isSmall = clocks.length === 0 && this.#statesOf(writes) <= MOST_SWEPT;
    let sweep = isSmall && !context.run.isEndless(loop) ? this.#sweep(loop, liveAtTest, live) : undefined;
    let body: Body | undefined;
    return (table) => {
      const swept = sweep?.run(table);
      if (swept) return swept;
      sweep = undefined;
      body ??= this.#round(loop.body, clocks, liveAtTest);
      const condition = compiler.expression(loop.condition);
      return runLoop(loop, { condition, body, liveInBody, liveAfter: live }, table, context);
    };
  }

  #statesOf(slots: Slots): number {
    const context = this.#context;
    return context.run.statesIn(
      this.#loop,
      slots.map((slot) => context.nameOf(slot)),
    );
  }

  #sweep({ condition, body, at }: Loop, liveAtTest: Slots, live: Slots): Sweep {
    const chain = new Chain(live, this.#context);
    const rolls = (node: Expression): boolean => !this.#compiler.expression(node).value;
    const alwaysRolls = rolls(condition) || body.some((it) => it.kind === "while" || expressionsOf(it).some(rolls));
    // No path may run in a circle, so where a round can pass without a roll, the test is a roll of nothing.
    const nothing = new EffectTable({ reads: [], writes: [], outcomes: () => UNCHANGED }, this.#context);
    const test: Path = alwaysRolls ? () => fork : chain.station(nothing, liveAtTest, () => fork);
    const fork = this.#fork(chain, condition, liveAtTest, this.#block(chain, body, liveAtTest, test), chain.end);
    return new Sweep(chain, test, at, this.#context);
  }

  /** By a chain for as long as that pays, and otherwise statement by statement. */
  #round(body: readonly Statement[], clocks: readonly Assignment[], liveAfter: Slots): Body {
    const [compiler, context] = [this.#compiler, this.#context];
    const { variables, budget } = context;
    const clockSlots = clocks.map(({ name }) => context.slotOf(name));
    const ticks = clocks.map(({ value }) => compiler.expression(value));
    const rest = body.filter((statement) => !clocks.includes(statement as Assignment));
    const live = without(liveAfter, clockSlots);
    const tick = (): Int32Array => {
      for (const [index, { value, cost }] of ticks.entries()) {
        budget.spend(cost);
        variables[clockSlots[index]] = value?.() ?? 0;
      }
      budget.spend(200 + variables.length);
      return variables.slice();
    };
    const byChain = (chain: Chain): Rounds =>
      new Rounds(chain, this.#block(chain, rest, live, chain.end), compiler.liveBefore(rest, live), tick, context);
    let rounds: Rounds | undefined = byChain(new Chain(live, context));
    let plain: Step | undefined;

    return (table, onward) => {
      if (rounds && (clocks.length === 0 || table.isKeyedBy(without(table.slots, clockSlots)))) {
        const result = new Joint(liveAfter, budget, table.size);
        if (rounds.run(table, result, onward)) return result;
        rounds = undefined;
      }
      plain ??= compiler.block(body, liveAfter);
      return plain(table);
    };
  }

  /** Assignments such as `n = n + 1` that nothing else in the body has to do with. States repeat apart from them. */
  #clocksIn(body: readonly Statement[]): Assignment[] {
    const [compiler, context] = [this.#compiler, this.#context];
    let clocks = body.flatMap((it) => (it.kind === "assign" && compiler.expression(it.value).value ? it : []));
    for (;;) {
      const chosen = new Set<Statement>(clocks);
      const rest = body.filter((statement) => !chosen.has(statement));
      context.budget.spend(500 * body.length);
      const shared = new Set([...compiler.liveBefore(rest, []), ...namesWritten(rest).map((it) => context.slotOf(it))]);
      const own = new Set(clocks.map(({ name }) => context.slotOf(name)));
      const apart = clocks.filter(
        ({ name, value }) =>
          !shared.has(context.slotOf(name)) && compiler.expression(value).reads.every((it) => own.has(it)),
      );
      if (apart.length === clocks.length) return clocks;
      clocks = apart;
    }
  }

  #block(chain: Chain, statements: readonly Statement[], liveAfter: Slots, after: Path): Path {
    const compiler = this.#compiler;
    // What is live before each statement, and after the last.
    const lives = [liveAfter];
    for (const statement of statements.toReversed())
      lives.push(compiler.liveBefore([statement], lives[lives.length - 1]));
    lives.reverse();
    const runs: [from: number, to: number][] = [];
    for (let from = 0; from < statements.length; from = runs[runs.length - 1][1]) {
      runs.push([from, this.#endOfRun(statements, lives, from)]);
    }
    return runs.reduceRight((next, [from, to]) => {
      if (to === from + 1) return this.#statement(chain, statements[from], lives[to], next);
      return chain.station(compiler.effectOfAll(statements.slice(from, to), lives[to]), lives[to], next);
    }, after);
  }

  /** A roll such as a wound is joined with the statements that use it, if they concern only a small part of the state. */
  #endOfRun(statements: readonly Statement[], lives: readonly Slots[], from: number): number {
    const first = statements[from];
    if (first.kind !== "assign" || this.#compiler.expression(first.value).value) return from + 1;
    const slot = this.#context.slotOf(first.name);
    this.#context.budget.spend(20 * statements.length * lives[from].length);
    const to = lives.findIndex((live, index) => index > from && !live.includes(slot));
    if (to <= from + 1) return from + 1;
    const { reads, writes } = this.#compiler.reachOf(statements.slice(from, to), lives[to]);
    const [inputs, outputs, others] = [reads, writes, without(lives[from], reads)].map((it) => this.#statesOf(it));
    return inputs <= JOINED.inputs && inputs * outputs <= JOINED.cells && others >= JOINED.reuse ? to : from + 1;
  }

  #statement(chain: Chain, statement: Statement, live: Slots, next: Path): Path {
    const compiler = this.#compiler;
    const { variables, budget } = this.#context;
    if (statement.kind === "branch") {
      const arms = [statement.yes, statement.no];
      const [yes, no] = arms.map((arm) => this.#block(chain, arm, live, next));
      return this.#fork(
        chain,
        statement.condition,
        unite(...arms.map((arm) => compiler.liveBefore(arm, live))),
        yes,
        no,
      );
    }
    if (statement.kind === "assign") {
      const { value, cost } = compiler.expression(statement.value);
      const slot = this.#context.slotOf(statement.name);
      if (value) {
        return () => {
          budget.spend(cost);
          variables[slot] = value();
          return next;
        };
      }
    }
    return chain.station(compiler.effectOf(statement, live), live, next);
  }

  #fork(chain: Chain, condition: Expression, live: Slots, yes: Path, no: Path): Path {
    const { variables, budget, spareSlot } = this.#context;
    const { value, cost, reads, afresh } = this.#compiler.expression(condition);
    if (value) {
      return () => {
        budget.spend(cost);
        return value() ? yes : no;
      };
    }
    const effect = { reads, writes: [spareSlot], outcomes: () => outcomesOf(truthOf(afresh(), budget)) };
    return chain.station(new EffectTable(effect, this.#context), live, () => (variables[spareSlot] ? yes : no));
  }
}
