import { build } from "../../build.ts";
import type { Expression, Statement } from "../../program.ts";
import { childrenOf, expressionsOf, mapChildren, mapStatement, namesWritten, nodesOf } from "../../walk.ts";
import type { Writer } from "./writer.ts";

/** Keeps the tree that moving builds shallow enough for the call stack. */
const MOST_DEPTH = 200;

/** Statements that depend on each other and on nothing else. */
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

/** The largest parts of a statement that read one variable and no other. A repeated part counts twice. */
type Uses = Map<string, { count: number; isSure: boolean; part?: Expression }>;

/**
 * Takes statements that make one value, which is read once, out of the block and puts them where it is read. Then
 * `a = 100k100; b = 100k100; a > b` needs no table of every pair, nor do the entries of a list that never meet.
 */
export function separate(writer: Writer, block: readonly Statement[], liveAfter: Iterable<string>): Statement[] {
  const { flows } = writer;
  const fates = new Map<string, Fate>();
  for (const name of liveAfter) fates.set(name, "read");
  const steps = block.toReversed().map((written) => {
    const { needs, sets } = flows.of(written);
    const touched = new Set([...needs, ...namesWritten([written])]);
    const after = new Map([...touched].map((name) => [name, fates.get(name)]));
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
    const uses = usesIn(writer, written);
    for (const name of sets) fates.delete(name);
    for (const name of needs) {
      const isLight = written.kind === "output" && uses.get(name)?.count === 1 && fates.get(name) !== "read";
      fates.set(name, isLight ? "onceInEachOutput" : "read");
    }
    return { statement, needs, sets, uses, after };
  });

  const result: (Statement | undefined)[] = [];
  const groups = new Map<string, Group>();
  for (const { statement, needs, sets, uses, after } of steps.reverse()) {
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

    // A variable that is written only perhaps goes on depending on its old value.
    const inputs = [...after].filter(([name, fate]) => (needs.has(name) ? !moved.has(name) : fate && !sets.has(name)));
    const group = inputs.reduce((joined, [name]) => join(joined, groups.get(name), groups), own);
    for (const [name, fate] of after) {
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
  if (!isSure) block[members[0]] = build.assign(writer.freshName(), value);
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

/** Whether some of its children may be evaluated never, or more than once. */
const isUnsure = ({ kind }: Expression): boolean => ["choice", "logic", "repeat", "entry"].includes(kind);

/** No variable, or several. */
const [NONE, SEVERAL] = ["", " "];

function usesIn(writer: Writer, statement: Statement): Uses {
  const uses: Uses = new Map();
  const note = (name: string, count: number, isSure: boolean, part?: Expression): void => {
    if (name !== NONE && name !== SEVERAL)
      uses.set(name, { count: count + (uses.get(name)?.count ?? 0), isSure, part });
  };
  const visit = (node: Expression, count: number, isSure: boolean): string => {
    if (node.kind === "variable") return node.name;
    const children = childrenOf(node).map((child, index) => {
      const times = node.kind === "repeat" && index > 0 ? 2 : count;
      const surely = isSure && (!isUnsure(node) || index === (node.kind === "entry" ? 1 : 0));
      return { child, times, surely, name: visit(child, times, surely) };
    });
    const names = new Set(children.flatMap(({ name }) => (name === NONE ? [] : name)));
    if (names.size <= 1 && node.kind !== "list") return [...names][0] ?? NONE;
    for (const { name, times, surely, child } of children) note(name, times, surely, child);
    return names.size === 0 ? NONE : SEVERAL;
  };
  expressionsOf(statement).forEach((node, index) => {
    const count = statement.kind === "while" ? 2 : 1;
    note(visit(node, count, index === 0), count, index === 0, node);
  });
  const blocks =
    statement.kind === "branch" ? [statement.yes, statement.no] : "body" in statement ? [statement.body] : [];
  for (const block of blocks) for (const name of writer.flows.ofBlock(block).needs) note(name, 2, false);
  return uses;
}

const depthOf = (node: Expression): number => 1 + childrenOf(node).reduce((most, it) => Math.max(most, depthOf(it)), 0);
