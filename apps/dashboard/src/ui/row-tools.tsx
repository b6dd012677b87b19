import type { VNode } from "preact";
import { say } from "../state/preferences.ts";
import { Button } from "./fields.tsx";

/** Left out, the tool is not shown. False greys it out. */
type Tool = (() => void) | false;

interface Props {
  readonly name: string;
  readonly onUp?: Tool;
  readonly onDown?: Tool;
  readonly onCopy?: Tool;
  readonly onRemove: Tool;
}

/** Drawn, since phones' fonts lack some of these signs. */
const ICONS = {
  up: "M8 13V3M3.5 7.5 8 3l4.5 4.5",
  down: "M8 3v10M3.5 8.5 8 13l4.5-4.5",
  copy: "M6 6h8v8H6zM10 3.5V2H2v8h1.5",
  remove: "m3.5 3.5 9 9m0-9-9 9",
};

export function RowTools({ name, onUp, onDown, onCopy, onRemove }: Props): VNode {
  const tools = [
    [onUp, say("Move up", "Posunout výš"), ICONS.up],
    [onDown, say("Move down", "Posunout níž"), ICONS.down],
    [onCopy, say("Duplicate", "Zkopírovat"), ICONS.copy],
    [onRemove, say("Remove", "Odebrat"), ICONS.remove],
  ] as const;
  return (
    <div class="row-tools">
      {tools.map(
        ([run, label, icon]) =>
          run !== undefined && (
            <Button
              key={icon}
              once
              kind="quiet"
              label={`${label}: ${name}`}
              disabled={!run}
              onClick={run || (() => undefined)}
            >
              <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
                <path d={icon} />
              </svg>
            </Button>
          ),
      )}
    </div>
  );
}
