import { flatten, nodesOf, type Program } from "@kostka/dice";
import { expandedSize, expandedSizes, nodesIn } from "./size.ts";

const COLUMN_STATEMENTS = new Set(["assign", "output", "while", "branch"]);
const LIST_NODES = new Set(["list", "entry", "slice", "sort", "summary", "count"]);
/** The columns write every call out, and this is how many nodes that may add. */
const MOST_ADDED_NODES = 5000;

/** Whether the columns can run a program. They have no lists, and their dice are keyed by chunk, not by trial. */
export function fitsColumns({ statements, functions }: Program): boolean {
  const own = nodesIn(statements);
  const nodes = [...own, ...functions.flatMap(({ result }) => nodesOf(result))];
  return (
    functions.every(({ body }) => body.length === 0) &&
    flatten(statements).every(({ kind }) => COLUMN_STATEMENTS.has(kind)) &&
    !nodes.some(({ kind }) => LIST_NODES.has(kind)) &&
    expandedSize(own, expandedSizes(functions)) <= own.length + MOST_ADDED_NODES
  );
}
