import type { ComponentChildren, VNode } from "preact";
import type { Computed } from "../engine/client.ts";
import { say } from "../state/preferences.ts";

/** Shows a computation's results, and says when they are no longer those of the input. */
export function Results({
  of,
  children,
  layout = "stack",
}: {
  of: Computed<unknown>;
  children: ComponentChildren;
  layout?: "stack" | "pairs";
}): VNode {
  const isOutdated = of.problem !== undefined && !of.isPending;
  return (
    <div class={`results ${layout}`} aria-busy={of.isPending}>
      {of.isPending && (
        <p class="working" role="status">
          {say("Working…", "Počítám…")}
        </p>
      )}
      {isOutdated && (
        <p class="hint outdated-note">
          {of.value === undefined
            ? say(
                "The answer appears here once the marked input is mended.",
                "Výsledek se tu objeví, až opravíte označené zadání.",
              )
            : say(
                "This is the last good answer. Mend the marked input for a new one.",
                "Toto je poslední platný výsledek. Pro nový opravte označené zadání.",
              )}
        </p>
      )}
      {children}
    </div>
  );
}
