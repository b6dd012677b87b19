import type { Problem, Text } from "@kostka/dice";
import type { Draft } from "./draft.ts";

export interface EditorProps {
  readonly draft: Draft;
  /** With `undoable`, a notice offers to take the change back. */
  readonly onChange: (draft: Draft, undoable?: Text) => void;
  /** Their paths lead into the draft. */
  readonly problems: readonly Problem[];
}

export function problemAt(problems: readonly Problem[], part: "party" | "obstacles", row: number): Problem | undefined {
  return problems.find(({ place: { path = [] } }) => path[0] === part && path[1] === row);
}

/** More rows than this at once would make typing slow. */
export const ROWS_AT_ONCE = 60;
