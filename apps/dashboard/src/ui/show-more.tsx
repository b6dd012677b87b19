import type { VNode } from "preact";
import { say } from "../state/preferences.ts";
import { Button } from "./fields.tsx";

/** Ends a list that is cut short. `left` is how many more it has. */
export function ShowMore({ left, onClick }: { left: number; onClick: () => void }): VNode | null {
  if (left <= 0) return null;
  return (
    <div class="actions">
      <Button onClick={onClick}>
        {say("Show more", "Zobrazit další")} ({left})
      </Button>
    </div>
  );
}
