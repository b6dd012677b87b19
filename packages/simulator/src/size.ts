import { type Expression, expressionsOf, flatten, nodesOf, type Routine, type Statement } from "@kostka/dice";

/** Every expression node in the statements, however deep. */
export function nodesIn(statements: readonly Statement[], found: Expression[] = []): Expression[] {
  for (const statement of flatten(statements)) for (const node of expressionsOf(statement)) nodesOf(node, found);
  return found;
}

/** How many the nodes would be if each call were replaced by its function, whose size is in `sizes`. */
export function expandedSize(nodes: readonly Expression[], sizes: ReadonlyMap<string, number>): number {
  return nodes.reduce((size, node) => size + 1 + (node.kind === "call" ? (sizes.get(node.name) ?? 0) : 0), 0);
}

export function expandedSizes(routines: readonly Routine[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { name, body, result } of routines) sizes.set(name, expandedSize(nodesIn(body, nodesOf(result)), sizes));
  return sizes;
}
