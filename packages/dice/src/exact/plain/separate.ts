import { build } from "../../build.ts";
import type { Expression, Statement } from "../../program.ts";
import { childrenOf, expressionsOf, mapChildren, mapStatement, namesWritten, nodesOf } from "../../walk.ts";
import { isEntry } from "./frame.ts";
import { isUnsure, type Use, usesIn } from "./uses.ts";
import type { Writer } from "./writer.ts";

/** Keeps the tree that moving builds shallow enough for the call stack. */
const MOST_DEPTH = 200;

/** Statements that depend on each other and on nothing else, or only on variables that no longer change. */
interface Group {
  /** Where they stand in the block. */
  readonly members: number[];
  /** Its variables that are still to be read. */
  readonly live: Set<string>;
  /** It depends on something before the block, or something depends on where it stands. */
  isPinned: boolean;
  depth: number;
  /** What it has been turned into. */
  value?: Expression;
}

/** What is still to happen to a variable's value. With no entry, nothing. Outputs do not depend on each other. */
type Fate = "onceInEachOutput" | "read";

/** A statement, with what the rest of its block means for it. */
interface Line {
  readonly statement: Statement;
  readonly uses: ReadonlyMap<string, Use>;
  /** The fate of each variable that it reads or writes. */
  readonly after: ReadonlyMap<string, Fate | undefined>;
  /** The variables that it surely writes. */
  readonly sets: ReadonlySet<string>;
  /** If it changes an entry of a list: the numbers that it reads and that never change again, such as a spell's damage. */
  readonly settled: readonly string[];
}

function linesOf(writer: Writer, block: readonly Statement[], liveAfter: Iterable<string>): Line[] {
  const { flows } = writer;
  const fates = new Map<string, Fate>();
  const changing = new Set<string>();
  for (const name of liveAfter) fates.set(name, "read");
  const lines = block.toReversed().map((written): Line => {
    const { needs, sets } = flows.of(written);
    const writes = namesWritten([written]);
    const after = new Map([...needs, ...writes].map((name) => [name, fates.get(name)]));
    let statement = written;
    if (written.kind === "while" || written.kind === "branch") {
      writer.count(fates.size / 20);
      const live = [...fates.keys(), ...(written.kind === "while" ? needs : [])];
      statement = mapStatement(
        written,
        (node) => node,
        (inner) => separate(writer, inner, live),
      );
    }
    const uses = usesIn(written, flows);
    for (const name of writes) changing.add(name);
    for (const name of sets) fates.delete(name);
    for (const [name, { count }] of uses) {
      const isLight = written.kind === "output" && count === 1 && fates.get(name) !== "read";
      fates.set(name, isLight ? "onceInEachOutput" : "read");
    }
    const settled = writes.some(isEntry) ? [...needs].filter((name) => !isEntry(name) && !changing.has(name)) : [];
    return { statement, uses, after, sets, settled };
  });
  return lines.reverse();
}

/**
 * Takes statements that make one value, which is read once, out of the block and puts them where it is read. Then
 * `a = 100k100; b = 100k100; a > b` needs no table of every pair, nor do the entries of a list that never meet.
 */
export function separate(writer: Writer, block: readonly Statement[], liveAfter: Iterable<string>): Statement[] {
  const result: (Statement | undefined)[] = [];
  const groups = new Map<string, Group>();
  /** Variables that several groups read, which does not join them. */
  const shared = new Set<string>();
  for (const { statement, uses, after, sets, settled } of linesOf(writer, block, liveAfter)) {
    const isOutput = statement.kind === "output";
    const own: Group = { members: [], live: new Set(), isPinned: isOutput || statement.kind === "given", depth: 0 };
    const moved = new Set<string>();
    const fillings = new Map<Expression | undefined, Expression>();
    for (const [name, { count, isSure, part }] of uses) {
      const group = groups.get(name);
      const isLast = sets.has(name) || (isOutput ? after.get(name) !== "read" : after.get(name) === undefined);
      if (!group || group.isPinned || group.live.size > 1 || count > 1 || !isLast || group.depth > MOST_DEPTH) continue;
      group.value ??= takeOut(writer, group, name, isSure, result);
      moved.add(name);
      fillings.set(part, withValue(writer, part ?? group.value, name, group.value));
      own.depth = Math.max(own.depth, group.depth + 3);
    }
    own.depth += Math.max(...expressionsOf(statement).map(depthOf));
    const fill = (node: Expression): Expression => fillings.get(node) ?? mapChildren(node, fill);
    own.members.push(result.push(moved.size > 0 ? mapStatement(statement, fill, (inner) => inner) : statement) - 1);

    for (const name of settled.filter((it) => !moved.has(it) && after.get(it) === "read")) {
      shared.add(name);
      const source = groups.get(name);
      if (source) source.isPinned = true;
    }
    const touched = [...after].filter(([name]) => !(shared.has(name) && settled.includes(name)));
    // A variable that is written only perhaps goes on depending on its old value.
    const inputs = touched.filter(([name, fate]) => (uses.has(name) ? !moved.has(name) : fate && !sets.has(name)));
    const group = inputs.reduce((joined, [name]) => join(joined, groups.get(name), groups), own);
    for (const [name, fate] of touched) {
      if (moved.has(name) && !sets.has(name)) continue;
      groups.get(name)?.live.delete(name);
      groups.set(name, group);
      if (fate) group.live.add(name);
    }
  }
  return result.filter((statement) => statement !== undefined);
}

/** The smaller joins the larger. With no `other`, the group depends on something before the block. */
function join(group: Group, other: Group | undefined, groups: Map<string, Group>): Group {
  if (!other) group.isPinned = true;
  if (!other || other === group) return group;
  const [small, large] = group.members.length <= other.members.length ? [group, other] : [other, group];
  for (const member of small.members) large.members.push(member);
  for (const name of small.live) {
    large.live.add(name);
    groups.set(name, large);
  }
  large.isPinned ||= small.isPinned;
  large.depth = Math.max(large.depth, small.depth);
  return large;
}

function takeOut(
  writer: Writer,
  group: Group,
  name: string,
  isSure: boolean,
  block: (Statement | undefined)[],
): Expression {
  const members = group.members.sort((a, b) => a - b);
  const body = members.flatMap((index) => block[index] ?? []);
  for (const index of members) block[index] = undefined;
  const value =
    body.length === 1 && body[0].kind === "assign" ? body[0].value : writer.outline(body, build.value(name));
  // Where it is read, it may never be rolled, and its errors must still be found.
  if (!isSure) block[members[members.length - 1]] = build.assign(writer.freshName(), value);
  return value;
}

/** A part with a roll in the place of its one variable. If it reads that more than once, the roll gets a table there. */
function withValue(writer: Writer, part: Expression, name: string, value: Expression): Expression {
  const nodes = nodesOf(part);
  const isPlain = nodes.filter(({ kind }) => kind === "variable").length === 1;
  if (!isPlain || nodes.some(isUnsure)) return writer.outline([build.assign(name, value)], part);
  const fill = (node: Expression): Expression => (node.kind === "variable" ? value : mapChildren(node, fill));
  return fill(part);
}

const depthOf = (node: Expression): number => 1 + childrenOf(node).reduce((most, it) => Math.max(most, depthOf(it)), 0);
