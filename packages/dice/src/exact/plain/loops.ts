// Writes out `for`: unrolled, as a `while`, or as one round for each face of its pools.
import { build } from "../../build.ts";
import type { Expression, FaceSpan, ForEach, ForFaces, ForRange, Statement } from "../../program.ts";
import { expressionsOf, flatten, namesWritten, nodesOf } from "../../walk.ts";
import type { Frame, Value } from "./frame.ts";
import { countOf, entriesOf, entryOf, joined, padded, type Row, rowOf } from "./lists.ts";
import { sweepFor } from "./ranks.ts";
import { facesOf, type Ranks, type Stage } from "./sweep.ts";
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

function facesBetween(span: FaceSpan, shown: readonly number[], writer: Writer): readonly number[] {
  if (span.only) return span.only;
  const [high, low] = [Math.max(span.high, shown.at(0) ?? -Infinity), Math.min(span.low, shown.at(-1) ?? Infinity)];
  writer.count(Math.max(0, high - low));
  return Array.from({ length: high - low + 1 }, (_, step) => high - step);
}

/** Each round is offered to the sweep that counts its face. Gives false if the rows are no such pools. */
function writeByFaces(loop: ForEach | ForFaces, rows: readonly Row[], around: Surroundings): boolean {
  const { writer, frame, write } = around;
  const all = rows.flatMap(({ ranks }) => ranks ?? []);
  if (all.length < rows.length) return false;
  const together = sweepFor(writer, all);
  const sweeps = all.flatMap((ranks) => together ?? sweepFor(writer, [ranks]) ?? []);
  if (sweeps.length < all.length) return false;
  const note = (face: number, read: (stage: Stage, ranks: Ranks) => Expression): Expression[] =>
    all.map((ranks, index) => sweeps[index].note(face, (stage) => read(stage, ranks)));
  const shown = facesOf(
    all.map(({ pool }) => pool),
    writer,
  );
  if (loop.kind === "forEach") {
    for (const face of shown) {
      const [count] = note(face, (stage, ranks) => stage.shown(ranks));
      const enter = (): void => frame.assign(loop.name, build.value(face));
      writer.bundle(sweeps[0].stopAt(face), () => countUp(loop, build.value(1), count, around, enter));
    }
    return true;
  }
  const { low, high } = loop.faces;
  const written = namesWritten(loop.body);
  for (const face of facesBetween(loop.faces, shown, writer)) {
    const counts = note(face, (stage, ranks) => stage.shown(ranks));
    // Beyond the faces that are sure, a round needs an entry as far out.
    const tests = [
      ...(face > high ? [note(face, ({ reached }, ranks) => apply(reached(ranks)[1], ">", 0))] : []),
      ...(face < low ? [note(face, ({ reached }, ranks) => apply(reached(ranks)[0], "<", ranks.length))] : []),
    ].map((each) => joined("max", each, 0));
    // Names that are only lent to a round let two loops with the same names run side by side.
    const values = new Map([
      [loop.name, build.value(face)],
      ...loop.counts.map((name, index) => [name, counts[index]] as const),
    ]);
    const lent = new Map([...values].filter(([name]) => face > low && !written.includes(name)));
    const round = (): void => {
      for (const [name, value] of values) if (!lent.has(name)) frame.assign(name, value);
      frame.lending(lent, () => write(loop.body));
    };
    writer.bundle(sweeps[0].stopAt(face), () =>
      writer.branch(joined("min", [build.value(1), ...tests], 0), round, () => {}),
    );
  }
  return true;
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
  if (writeByFaces(loop, values as Row[], around)) return;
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
