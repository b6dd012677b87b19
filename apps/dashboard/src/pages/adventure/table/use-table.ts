import type { Problem } from "@kostka/base";
import type { Adventure } from "@kostka/workbench/adventure";
import type { TableNow } from "@kostka/workbench/table";
import { fitMarks, type TableMarks } from "@kostka/workbench/table-marks";
import { useMemo } from "preact/hooks";
import { Lane, useJob } from "../../../engine/client.ts";
import type { Replay } from "../../../engine/table.ts";
import { inDraft, type Reading } from "../reading.ts";
import { marksOf, saveMarks } from "./store.ts";

/** What every part of the view needs. */
export interface Table {
  readonly adventure: Adventure;
  readonly marks: TableMarks;
  /** It follows a tap within a moment. */
  readonly now: TableNow;
  /** From the present scene. It may be of the marks before the last tap, and is then stale. */
  readonly replay?: Replay;
  readonly isStale: boolean;
  /** Makes one step that Undo takes back. */
  mark(move: (marks: TableMarks) => TableMarks): void;
}

export interface TableState {
  readonly table?: Table;
  /** The names whose marks fit nothing in the adventure any more. */
  readonly dropped: readonly string[];
  /** What keeps the evening from being replayed, and without a `table` from being shown. Paths lead into the draft. */
  readonly problems: readonly Problem[];
  readonly isEmpty: boolean;
  readonly isBusy: boolean;
}

/** Two, so that the scene never waits for a replay. */
const [sceneLane, replayLane] = [new Lane(), new Lane()];

export function useTable(id: string, { adventure, positions, problems: unread }: Reading): TableState {
  const saved = marksOf(id);
  const { marks, dropped } = useMemo(() => fitMarks(saved, adventure), [saved, adventure]);
  const isEmpty = adventure.party.length === 0 || adventure.obstacles.length === 0;
  const canReplay = !isEmpty && unread.length === 0 && marks.at < marks.scenes.length;
  const shown = useJob("table", isEmpty ? undefined : [adventure, marks], sceneLane);
  const replayed = useJob("replay", canReplay ? [adventure, marks] : undefined, replayLane);
  const failure = shown.problem ?? (canReplay ? replayed.problem : undefined);
  const now = isEmpty || shown.problem ? undefined : shown.value;
  const mark: Table["mark"] = (move) => {
    // From storage, since a second tap may come before the first is drawn.
    const before = fitMarks(marksOf(id), adventure).marks;
    const after = move(before);
    if (JSON.stringify(after) !== JSON.stringify(before)) saveMarks(id, after);
  };
  const replay = canReplay && !replayed.problem && replayed.value?.at === now?.at ? replayed.value : undefined;
  return {
    table: now && { adventure, marks, now, replay, isStale: replayed.isPending, mark },
    dropped,
    problems: unread.length > 0 || !failure ? unread : [inDraft(failure, positions)],
    isEmpty,
    isBusy: (!isEmpty && shown.isPending) || (canReplay && replayed.isPending),
  };
}
