// Writes out `for`: unrolled, as a `while`, or within the sweep of its pools.
import { build } from "../../build.ts";
import type { Expression, FaceSpan, ForEach, ForFaces, ForRange, Statement } from "../../program.ts";
import { expressionsOf, flatten, namesRead, nodesOf } from "../../walk.ts";
import type { Frame, Value } from "./frame.ts";
import { countOf, entriesOf, entryOf, joined, padded, type Row, rowOf } from "./lists.ts";
import { facesOf, type Ranks, type Stage, Sweep } from "./sweep.ts";
import { apply, folded, ROOMY, type Writer } from "./writer.ts";

/** What a loop needs of the program round it. */
export interface Surroundings {
  readonly writer: Writer;
  readonly frame: Frame;
  readonly evaluate: (node: Expression) => Value;
  readonly isList: (node: Expression) => boolean;
  readonly write: (block: readonly Statement[]) => void;
}

type For = ForRange | ForEach | ForFaces;

/** A round for each number from one to another. */
function countUp(
  loop: For,
  from: Expression,
  last: Expression,
  around: Surroundings,
  enter: (index: Expression) => void,
): void {
  const { writer, frame, isList, write } = around;
  const { body, at } = loop;
  const to = writer.copy(last);
  const round = (index: Expression): void => {
    writer.count(1);
    enter(index);
    write(body);
  };
  if (from.kind === "number" && to.kind === "number") {
    // Unrolling tells which entry is meant. Without lists it would only hide that the rounds are alike.
    const inner = flatten(body);
    const nodes = inner.flatMap(expressionsOf).flatMap((node) => nodesOf(node));
    const hasLists = loop.kind !== "forRange" || inner.some(({ kind }) => kind === "store") || nodes.some(isList);
    if (hasLists && writer.size + (to.value - from.value) * (nodes.length + inner.length + 1) < ROOMY) {
      for (let index = from.value; index <= to.value; index++) round(build.value(index));
      return;
    }
  }
  const counter = writer.freshName();
  writer.assign(counter, from);
  writer.loop(
    at,
    [counter, ...frame.changedBy([loop])],
    () => apply(counter, "<=", to),
    () => {
      round(build.value(counter));
      writer.assign(counter, apply(counter, "+", 1, at));
    },
  );
}

/** The ranks of the rows, if the loop can run while their pools are being rolled. */
function toBeRolled(rows: readonly Row[], { body }: For, { writer, frame }: Surroundings): Ranks[] | undefined {
  const all = rows.flatMap(({ ranks }) =>
    ranks && !ranks.pool.sweep && ranks.pool.block === writer.here ? ranks : [],
  );
  return all.length === rows.length && !namesRead(body).some((name) => frame.isPool(name)) ? all : undefined;
}

function facesBetween(span: FaceSpan, shown: readonly number[], writer: Writer): readonly number[] {
  if (span.only) return span.only;
  const [high, low] = [Math.max(span.high, shown.at(0) ?? -Infinity), Math.min(span.low, shown.at(-1) ?? Infinity)];
  writer.count(Math.max(0, high - low));
  return Array.from({ length: high - low + 1 }, (_, step) => high - step);
}

function whileRolling(loop: ForEach | ForFaces, all: readonly Ranks[], around: Surroundings): void {
  const { writer, frame, write } = around;
  const pools = all.map(({ pool }) => pool);
  const shown = facesOf(pools, writer);
  if (loop.kind === "forEach") {
    const eachDie = (stage: Stage): void =>
      countUp(loop, build.value(1), stage.shown(all[0]), around, () =>
        frame.assign(loop.name, build.value(stage.face)),
      );
    Sweep.withRounds(writer, pools, shown, eachDie);
    return;
  }
  Sweep.withRounds(writer, pools, facesBetween(loop.faces, shown, writer), (stage) => {
    const { face } = stage;
    const inAny = (test: (ranks: Ranks) => Expression): Expression => joined("max", all.map(test), 0);
    // Beyond the faces that are sure, a round needs an entry as far out.
    const tests = [
      ...(face > loop.faces.high ? [inAny((ranks) => apply(stage.reached(ranks)[1], ">", 0))] : []),
      ...(face < loop.faces.low ? [inAny((ranks) => apply(stage.reached(ranks)[0], "<", ranks.length))] : []),
    ];
    const round = (): void => {
      frame.assign(loop.name, build.value(face));
      for (const [index, name] of loop.counts.entries()) frame.assign(name, stage.shown(all[index]));
      write(loop.body);
    };
    writer.branch(joined("min", [build.value(1), ...tests], 0), round, () => {});
  });
}

function overFaces(loop: ForFaces, rows: readonly Row[], around: Surroundings): void {
  const { writer, frame } = around;
  const { low, high, only } = loop.faces;
  const enter = (value: Expression): void => {
    const face = writer.copy(value);
    frame.assign(loop.name, face);
    for (const [index, name] of loop.counts.entries()) frame.assign(name, countOf(writer, [rows[index], face], "=="));
  };
  if (only) {
    const faces = rowOf(only.map((face) => build.value(face)));
    countUp(loop, build.value(1), faces.length, around, (index) => enter(entryOf(writer, faces, index, loop.at)));
    return;
  }
  const negated = (operand: Expression): Expression => folded({ kind: "unary", at: 0, operator: "-", operand });
  const reach = (operator: "min" | "max", end: number): Expression =>
    negated(joined(operator, [build.value(end), ...rows.flatMap((row) => padded(row, end))], 0));
  countUp(loop, reach("max", high), reach("min", low), around, (index) => enter(negated(index)));
}

export function writeFor(loop: For, around: Surroundings): void {
  const { writer, frame, evaluate } = around;
  const values = expressionsOf(loop).map(evaluate);
  if (loop.kind === "forRange") {
    const [from, to] = values as Expression[];
    countUp(loop, from, to, around, (index) => frame.assign(loop.name, index));
    return;
  }
  const ranks = toBeRolled(values as Row[], loop, around);
  if (ranks) {
    whileRolling(loop, ranks, around);
    return;
  }
  const rows = (values as Row[]).map((row) =>
    rowOf(
      entriesOf(row).map((entry) => writer.copy(entry)),
      writer.copy(row.length),
    ),
  );
  if (loop.kind === "forFaces") overFaces(loop, rows, around);
  else {
    const enter = (index: Expression): void => frame.assign(loop.name, entryOf(writer, rows[0], index, loop.at));
    countUp(loop, build.value(1), rows[0].length, around, enter);
  }
}
