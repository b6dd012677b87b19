import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { canStep, type Direction, step, type Undoable } from "../state/history.ts";
import { reporting } from "../state/notices.ts";
import { say } from "../state/preferences.ts";
import { Button } from "./fields.tsx";

function directionOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): Direction | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "future" : "past";
  return key.toLowerCase() === "y" && ctrlKey ? "future" : undefined;
}

/** Undo and redo for what the page edits, by button and by the usual keys. `isSteady` shows them even with nothing to undo. */
export function UndoButtons({ of, isSteady }: { of: Undoable | undefined; isSteady?: boolean }): VNode | null {
  const latest = useRef(of);
  latest.current = of;
  const go = (direction: Direction): Promise<void> =>
    reporting(() => latest.current && step(latest.current, direction));
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = directionOf(event);
      // A dialog, and a field that is no part of the document, keep the browser's own undo.
      if (!direction || !latest.current || (event.target as Element).closest("dialog, .scratch")) return;
      event.preventDefault();
      void go(direction);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  const [canUndo, canRedo] = (["past", "future"] as const).map(
    (direction) => of !== undefined && canStep(of, direction),
  );
  if (!canUndo && !canRedo && !isSteady) return null;
  return (
    <div class="undo actions">
      <Button kind="quiet" label={say("Undo", "Vrátit zpět")} disabled={!canUndo} onClick={() => go("past")}>
        ↶ <span>{say("Undo", "Zpět")}</span>
      </Button>
      <Button kind="quiet" label={say("Redo", "Provést znovu")} disabled={!canRedo} onClick={() => go("future")}>
        ↷
      </Button>
    </div>
  );
}
