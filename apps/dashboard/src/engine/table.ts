// Runs in the worker: the scene that is being played at the table, and the rest of the evening from there.
import type { Adventure } from "@kostka/workbench/adventure";
import type { Played, PlayedScene } from "@kostka/workbench/play";
import { playFromHere, type TableNow, tableNow } from "@kostka/workbench/table";
import type { TableMarks } from "@kostka/workbench/table-marks";
import type { Context } from "./answers.ts";
import { WORKERS } from "./pace.ts";

export interface Replay extends Omit<Played, "scenes"> {
  /** The index of the scene that it starts at, and all that is known of that scene. */
  readonly at: number;
  readonly present: PlayedScene;
  readonly scenes: readonly Pick<PlayedScene, "reached" | "death" | "knockOut">[];
}

export function table(context: Context, adventure: Adventure, marks: TableMarks): TableNow {
  return tableNow(adventure, marks, context);
}

export async function replay(context: Context, adventure: Adventure, marks: TableMarks): Promise<Replay> {
  const { scenes, ...played } = await playFromHere(adventure, marks, { ...context, workers: WORKERS });
  const risks = scenes.map(({ reached, death, knockOut }) => ({ reached, death, knockOut }));
  return { ...played, at: marks.at, present: scenes[marks.at], scenes: risks };
}
