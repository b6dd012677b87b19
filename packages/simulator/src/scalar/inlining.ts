// V8 in Node 20 inlines no WebAssembly function itself.
import { nodesOf, type Program } from "@kostka/dice";
import { expandedSize, nodesIn } from "../size.ts";

/**
 * The most nodes in a function that is written out at each of several calls, and at its only call. The time to optimise
 * a function grows faster than its size, and V8 optimises only those that run often, so large ones stay apart.
 */
const MOST_NODES = { small: 100, calledOnce: 300 };

/** The functions that are written out where they are called. */
export function inlinedFunctions({ statements, functions }: Program): Set<string> {
  const bodies = functions.map(({ body, result }) => nodesIn(body, nodesOf(result)));
  const calls = new Map<string, number>();
  for (const nodes of [nodesIn(statements), ...bodies]) {
    for (const node of nodes) if (node.kind === "call") calls.set(node.name, (calls.get(node.name) ?? 0) + 1);
  }
  const sizes = new Map<string, number>();
  functions.forEach(({ name }, index) => {
    const size = expandedSize(bodies[index], sizes);
    if (size <= (calls.get(name) === 1 ? MOST_NODES.calledOnce : MOST_NODES.small)) sizes.set(name, size);
  });
  return new Set(sizes.keys());
}
