// What lists do, for those that are pools. Each function gives undefined where the entries have to be listed after all.
import { applyOperator } from "../../arithmetic.ts";
import { build } from "../../build.ts";
import type { Comparison, Expression, Summary } from "../../program.ts";
import { namesIn } from "../../walk.ts";
import type { Native } from "../context.ts";
import { generalSummer } from "../dice.ts";
import { type Distribution, mapValues, point, sidesOf } from "../distribution.ts";
import { keepSome } from "../keep.ts";
import { hitsAmong } from "./descent.ts";
import { boundsOfSlice, entriesOf, joined, placeOf, type Row } from "./lists.ts";
import { type Asked, answer, type Question } from "./questions.ts";
import { facesOf, isWhole, membersOf, type Ranks, type Sum, Sweep } from "./sweep.ts";
import { apply, choose, minus, plus, times, type Writer } from "./writer.ts";

const keyOf = (...parts: unknown[]): string => JSON.stringify(parts, (key, value) => (key === "at" ? 0 : value));

/** The sweep that can answer for these entries, and read `given` while it does. */
export function sweepFor(writer: Writer, all: readonly Ranks[], ...given: Expression[]): Sweep | undefined {
  const sweep = Sweep.of(
    writer,
    all.map(({ pool }) => pool),
  );
  const reads = [...given, ...all.flatMap(({ skipped, length }) => [skipped, length])];
  return sweep && reads.every((node) => writer.isUnchangedSince(sweep.time, node)) ? sweep : undefined;
}

function ask(
  writer: Writer,
  all: readonly Ranks[],
  what: string,
  sum: Sum,
  ...given: Expression[]
): Question | undefined {
  const key = keyOf(
    what,
    given,
    all.map(({ pool, skipped, length }) => [pool.name, skipped, length]),
  );
  const sweep = sweepFor(writer, all, ...given);
  return sweep && { sweep, key, sum };
}

/** The sum of ranks among rolls of `one`, from their number, the number skipped and the number taken. */
function rankedSum(one: Distribution, at: number): Native {
  let sumOf: ReturnType<typeof generalSummer> | undefined;
  return ([count, skipped, taken], run) => {
    run.mayHideOutcomes ||= one.omitted > 0;
    if (taken < count || skipped > 0)
      return keepSome(one, { count, from: skipped, to: Math.min(count, skipped + taken) }, at, run.budget);
    sumOf ??= generalSummer(one, at, run.budget);
    return sumOf(count);
  };
}

function passing(one: Distribution, operator: Comparison): Native {
  return (given, run) => {
    const [count, limit] = given;
    const { yes, no } = sidesOf(mapValues(one, (face) => applyOperator(operator, face, limit, 0), run.budget));
    run.mayHideOutcomes ||= one.omitted > 0;
    if (yes !== undefined && no !== undefined) return hitsAmong(yes, no, one.omitted)(given, run);
    return { ...point(yes === undefined ? 0 : count), omitted: count * one.omitted };
  };
}

function sumOf(writer: Writer, ranks: Ranks, at: number): Question | undefined {
  const { pool, skipped, length } = ranks;
  const alone = (): Expression | undefined => {
    if (!isWhole(ranks) && pool.groups.length !== 1) return undefined;
    const sums = pool.groups.map(({ one, count }) =>
      writer.native(rankedSum(one, at), count, skipped, isWhole(ranks) ? count : length),
    );
    return joined("+", sums, at);
  };
  return ask(writer, [ranks], "sum", { at, alone, gain: ({ face, shown }) => times(face, shown(ranks), at) });
}

/** One entry, counted from 0. Past the end it is of no account. */
const rankAt = (writer: Writer, { pool, skipped }: Ranks, position: Expression): Question | undefined =>
  sumOf(writer, { pool, skipped: plus(skipped, position), length: build.value(1) }, 0);

export function rowOfRanks(writer: Writer, ranks: Ranks, room: number): Row {
  const { length } = ranks;
  const entry = (position: number): Expression => {
    const { sweep, key, sum } = rankAt(writer, ranks, build.value(position)) as Question;
    return sweep.add(key, sum);
  };
  return { length, room: length.kind === "number" ? length.value : room, entry, ranks };
}

/** Whole pools as one, if one sweep can roll them all. */
export function merged(writer: Writer, rows: readonly Row[], room: number): Row | undefined {
  const all = rows.flatMap(({ ranks }) => (ranks && isWhole(ranks) ? ranks : []));
  const members = all.flatMap(({ pool }) => membersOf(pool));
  if (all.length < rows.length || new Set(members).size < members.length) return undefined;
  const length = all.map((ranks) => ranks.length).reduce(plus);
  if (!sweepFor(writer, all)) return undefined;
  const groups = members.flatMap((pool) => pool.groups);
  const pool = { name: writer.freshName(), groups, length, block: members[0].block, members };
  return rowOfRanks(writer, { pool, skipped: build.value(0), length }, room);
}

export function rankedEntry(writer: Writer, row: Row, index: Expression, at: number): Question | undefined {
  if (!row.ranks) return undefined;
  const place = placeOf(writer, row, index, at);
  // An index that is written out is known to a sweep that has begun, though its check is not.
  const known =
    index.kind === "number" ? choose(apply(index, "<", 0), plus(row.length, apply(index, "+", 1)), index) : place;
  return rankAt(writer, row.ranks, apply(apply(known, "-", 1), "max", 0));
}

export function rankedSlice(writer: Writer, row: Row, from: Expression, to: Expression, at: number): Row | undefined {
  if (!row.ranks) return undefined;
  const bounds = boundsOfSlice(writer, row, writer.copy(from), writer.copy(to), at);
  const { pool } = row.ranks;
  const skipped = writer.hold(plus(row.ranks.skipped, apply(apply(bounds.first, "-", 1), "max", 0)));
  const ranks = { pool, skipped, length: bounds.length };
  const isFixed = [skipped, bounds.length].every((node) => namesIn(node).length === 0);
  return isFixed || sweepFor(writer, [ranks]) ? rowOfRanks(writer, ranks, bounds.room) : undefined;
}

export function rankedSummary(writer: Writer, row: Row, { operator, at }: Summary): Asked | undefined {
  const { ranks, length } = row;
  if (!ranks || operator === "len") return undefined;
  if (operator === "sum") return sumOf(writer, ranks, at);
  const end = rankAt(writer, ranks, operator === "max" ? build.value(0) : apply(apply(length, "-", 1), "max", 0));
  if (!end || (length.kind === "number" && length.value > 0)) return end;
  return choose(length, answer(writer, end), { kind: "summary", at, operator, list: build.value([]) });
}

const MIRRORED = { ">": "<", ">=": "<=", "<": ">", "<=": ">=", "==": "==", "!=": "!=" } as const;

function countAgainst(writer: Writer, ranks: Ranks, operator: Comparison, limit: Expression): Asked | undefined {
  const sum: Sum = {
    at: 0,
    gain: ({ face, shown }) => times(apply(face, operator, limit), shown(ranks), 0),
    keyOf: (face) => (limit.kind === "number" ? applyOperator(operator, face, limit.value, 0) : face),
    alone: () =>
      isWhole(ranks)
        ? joined(
            "+",
            ranks.pool.groups.map(({ one, count }) => writer.native(passing(one, operator), count, limit)),
            0,
          )
        : undefined,
  };
  const summed = ask(writer, [ranks], operator, sum, limit);
  const sweep = summed ? undefined : sweepFor(writer, [ranks]);
  if (!sweep) return summed;
  // The limit is known only afterwards, so the count of each face has to be kept.
  const terms = facesOf([ranks.pool], writer).map((face) =>
    times(
      apply(face, operator, limit),
      sweep.note(face, ({ shown }) => shown(ranks)),
      0,
    ),
  );
  writer.count(4 * terms.length);
  return joined("+", terms, 0);
}

/** A pair is decided at the higher of its two faces: the other entry shows it too, or is still to come. */
function countPairs(writer: Writer, left: Ranks, operator: Comparison, right: Ranks): Question | undefined {
  const pairs = apply(left.length, "min", right.length);
  const between = (from: Expression, to: Expression): Expression =>
    apply(minus(apply(to, "min", pairs), from), "max", 0);
  const gain: Sum["gain"] = ({ reached }) => {
    const [[leftBefore, leftAfter], [rightBefore, rightAfter]] = [reached(left), reached(right)];
    return [
      between(apply(rightBefore, "max", leftAfter), rightAfter),
      between(apply(leftBefore, "max", rightBefore), apply(leftAfter, "min", rightAfter)),
      between(apply(leftBefore, "max", rightAfter), leftAfter),
    ]
      .filter((_, order) => applyOperator(operator, order, 1, 0))
      .reduce(plus);
  };
  return ask(writer, [left, right], operator, { at: 0, gain });
}

/** Against a list that is no pool, each of its entries gains at the face that the same rank shows. */
function countByRank(writer: Writer, ranks: Ranks, operator: Comparison, other: Row): Question | undefined {
  const entries = entriesOf(other);
  const gain: Sum["gain"] = ({ face, reached }) => {
    const [before, after] = reached(ranks);
    writer.count(entries.length / 10);
    return entries
      .map((entry, position) => {
        const passes = times(apply(other.length, ">", position), apply(face, operator, entry), 0);
        const shows = minus(apply(after, ">", position), apply(before, ">", position));
        return times(passes, shows, 0);
      })
      .reduce(plus, build.value(0));
  };
  return ask(writer, [ranks], `each ${operator}`, { at: 0, gain }, other.length, ...entries);
}

export function rankedCount(
  writer: Writer,
  [left, right]: readonly (Row | Expression)[],
  operator: Comparison,
): Asked | undefined {
  if (!("room" in left && left.ranks))
    return "room" in right && right.ranks ? rankedCount(writer, [right, left], MIRRORED[operator]) : undefined;
  if (!("room" in right)) return countAgainst(writer, left.ranks, operator, right);
  if (!right.ranks) return countByRank(writer, left.ranks, operator, right);
  return countPairs(writer, left.ranks, operator, right.ranks);
}
