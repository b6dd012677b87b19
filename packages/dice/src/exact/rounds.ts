// Turns the body of a loop into a chain.
import type { Assignment, Statement } from "../program.ts";
import { namesWritten } from "../walk.ts";
import { Chain, type Path } from "./chain.ts";
import { type Context, without } from "./context.ts";
import { truthOf } from "./distribution.ts";
import { EffectTable, outcomesOf } from "./effect.ts";
import { Joint } from "./joint.ts";
import type { Step } from "./loop.ts";
import type { Slots, StatementCompiler } from "./statements.ts";

/** One round of a loop: by a chain for as long as that pays, and otherwise statement by statement. */
export function roundOf(
  body: readonly Statement[],
  liveAfter: Slots,
  compiler: StatementCompiler,
  context: Context,
): Step {
  const { variables, budget } = context;
  const clocks = clocksIn(body, compiler, context);
  const clockSlots = clocks.map(({ name }) => context.slotOf(name));
  const rest = body.filter((statement) => !clocks.includes(statement as Assignment));
  const live = without(liveAfter, clockSlots);
  let chained: { chain: Chain; start: Path } | undefined = chainOf(rest, live, compiler, context);
  let plain: Step | undefined;

  return (table) => {
    if (chained && (clocks.length === 0 || table.isKeyedBy(without(table.slots, clockSlots)))) {
      table.load(0, variables);
      for (const [index, { value }] of clocks.entries()) {
        const { value: tick, cost } = compiler.expression(value);
        budget.spend(cost);
        variables[clockSlots[index]] = tick?.() ?? 0;
      }
      budget.spend(200 + variables.length);
      const result = new Joint(liveAfter, budget, table.size);
      if (chained.chain.run(chained.start, table, result, variables.slice())) return result;
      chained = undefined;
    }
    plain ??= compiler.block(body, liveAfter);
    return plain(table);
  };
}

/** Assignments such as `n = n + 1` that nothing else in the body has to do with. States repeat apart from them. */
function clocksIn(body: readonly Statement[], compiler: StatementCompiler, context: Context): Assignment[] {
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

function chainOf(
  body: readonly Statement[],
  liveAtEnd: Slots,
  compiler: StatementCompiler,
  context: Context,
): { chain: Chain; start: Path } {
  const { variables, budget, spareSlot } = context;
  const chain = new Chain(compiler.liveBefore(body, liveAtEnd), liveAtEnd, context);

  function block(statements: readonly Statement[], liveAfter: Slots, after: Path): Path {
    let [live, next] = [liveAfter, after];
    for (const statement of statements.toReversed()) {
      next = pathOf(statement, live, next);
      live = compiler.liveBefore([statement], live);
    }
    return next;
  }

  function pathOf(statement: Statement, live: Slots, next: Path): Path {
    if (statement.kind === "branch") {
      const { value, cost, reads, afresh } = compiler.expression(statement.condition);
      const [yes, no] = [block(statement.yes, live, next), block(statement.no, live, next)];
      if (value) {
        return () => {
          budget.spend(cost);
          return value() ? yes : no;
        };
      }
      const effect = new EffectTable(
        { reads, writes: [spareSlot], outcomes: () => outcomesOf(truthOf(afresh(), budget)) },
        context,
      );
      const inArms = new Set([statement.yes, statement.no].flatMap((arm) => compiler.liveBefore(arm, live)));
      return chain.station(effect, [...inArms], () => (variables[spareSlot] ? yes : no));
    }
    const { value, cost = 0 } = statement.kind === "assign" ? compiler.expression(statement.value) : {};
    if (!value || statement.kind !== "assign") return chain.station(compiler.effectOf(statement, live), live, next);
    const slot = context.slotOf(statement.name);
    return () => {
      budget.spend(cost);
      variables[slot] = value();
      return next;
    };
  }

  return { chain, start: block(body, liveAtEnd, chain.end) };
}
