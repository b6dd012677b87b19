import type { Problem } from "@kostka/base";
import type { Draft } from "./draft.ts";

export interface EditorProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  /** Their paths lead into the draft. */
  readonly problems: readonly Problem[];
}

export function problemsAt(problems: readonly Problem[], part: "party" | "obstacles", row: number): Problem[] {
  return problems.filter(({ place: { path = [] } }) => path[0] === part && path[1] === row);
}

/** More rows than this at once would make typing slow. */
export const ROWS_AT_ONCE = 60;
