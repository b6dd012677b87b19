import type { Expression, Statement } from "../../program.ts";
import { blocksOf, childrenOf, expressionsOf } from "../../walk.ts";
import type { Flows } from "./flow.ts";

/** The largest parts of a statement that read one variable and no other. */
export interface Use {
  /** How many there are. One that may be repeated, or stands in a block, counts twice. */
  readonly count: number;
  /** If there is one: the part, and whether it is surely evaluated. */
  readonly part?: Expression;
  readonly isSure: boolean;
}

/** Whether some of its children may be evaluated never, or more than once. */
export const isUnsure = ({ kind }: Expression): boolean => ["choice", "logic", "repeat", "entry"].includes(kind);

/** No variable, or several. */
const [NONE, SEVERAL] = ["", " "];

export function usesIn(statement: Statement, flows: Flows): Map<string, Use> {
  const uses = new Map<string, Use>();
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
  for (const block of blocksOf(statement)) for (const name of flows.ofBlock(block).needs) note(name, 2, false);
  return uses;
}
