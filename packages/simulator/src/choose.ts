import {
  blocksOf,
  childrenOf,
  type Expression,
  expressionsOf,
  flatten,
  isPlain,
  nodesOf,
  type Program,
  type Statement,
} from "@kostka/dice";
import { expandedSize, expandedSizes, nodesIn } from "./size.ts";

const COLUMN_STATEMENTS = new Set(["assign", "output", "while", "branch"]);
const SCALAR_NODES = new Set([
  "list",
  "entry",
  "slice",
  "sort",
  "summary",
  "count",
  "pool",
  "rolls",
  "computedDice",
  "tally",
]);
/** A die with more sides leaves too few spare bits in a word for the vector kernels. */
const MOST_SIDES = 2047;
/** The columns write every call out, and this is how many nodes that may add. */
const MOST_ADDED_NODES = 5000;
/** The columns run every arm of a branch for all trials. Past this many arms, one trial at a time is quicker. */
const MOST_ARMS = 20;

/**
 * Whether the columns can run a program, and beat the scalar code at it. They have no lists, only plain dice and 2k6+,
 * and their dice are keyed by chunk, not by trial.
 */
export function fitsColumns({ statements, functions, shared, counters, mostSteps }: Program): boolean {
  if (shared.length > 0 || counters > 0 || mostSteps !== undefined) return false;
  const own = nodesIn(statements);
  const results = functions.map(({ result }) => result);
  return (
    functions.every(({ body }) => body.length === 0) &&
    flatten(statements).every(({ kind }) => COLUMN_STATEMENTS.has(kind)) &&
    [...own, ...results.flatMap((result) => nodesOf(result))].every(fitsLanes) &&
    expandedSize(own, expandedSizes(functions)) <= own.length + MOST_ADDED_NODES &&
    Math.max(most(statements, armsOfStatement), most(results, armsOf)) <= MOST_ARMS
  );
}

function fitsLanes(node: Expression): boolean {
  if (node.kind === "chain") return node.links.every(({ operator }) => operator !== "%");
  if (node.kind !== "dice") return !SCALAR_NODES.has(node.kind);
  return !node.keeps && isPlain(node.die) && node.die.sides <= MOST_SIDES;
}

function most<T>(items: readonly T[], arms: (item: T) => number): number {
  return items.reduce((largest, item) => Math.max(largest, arms(item)), 1);
}

/** The most arms of which one trial takes just one. */
function armsOf(node: Expression): number {
  if (node.kind !== "choice") return most(childrenOf(node), armsOf);
  return Math.max(armsOf(node.condition), armsOf(node.yes) + armsOf(node.no));
}

function armsOfStatement(statement: Statement): number {
  const inside = blocksOf(statement).reduce((arms, block) => arms + most(block, armsOfStatement), 0);
  return Math.max(inside, most(expressionsOf(statement), armsOf));
}
