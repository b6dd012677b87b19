import { useMemo, useRef } from "preact/hooks";
import { language } from "../../../state/preferences.ts";
import type { Editing } from "./editor.ts";

/**
 * Draws one row's fields anew only when the row, or what it `follows`, has changed, so that a keystroke costs one row.
 * Their edits still go to the latest draft.
 */
export function useDrawn<T, Drawn>(
  editing: Editing<T>,
  follows: readonly unknown[],
  draw: (editing: Editing<T>) => Drawn,
): Drawn {
  const latest = useRef(editing);
  latest.current = editing;
  return useMemo(
    () => draw({ ...editing, onChange: (value) => latest.current.onChange(value) }),
    [editing.value, JSON.stringify(editing.problems), language.value, ...follows],
  );
}
