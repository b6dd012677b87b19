import { spansOf } from "@kostka/workbench/script";
import type { VNode } from "preact";
import "../styles/editor.css";

/** A script in the editor's colours, only to be read. */
export function ColouredCode({ script }: { script: string }): VNode {
  const spans = spansOf(script);
  return (
    <code>
      {spans.flatMap(({ kind, from, to }, index) => [
        script.slice(spans[index - 1]?.to ?? 0, from),
        <span key={from} class={`code-${kind}`}>
          {script.slice(from, to)}
        </span>,
      ])}
    </code>
  );
}
