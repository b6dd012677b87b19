// Fighters who come from the character builder.
import type { VNode } from "preact";
import { say } from "../../../state/preferences.ts";

export function BuiltNote(): VNode {
  return (
    <p class="hint">
      {say(
        "A copy from the builder, which later edits there do not change. A filled field overrides its number.",
        "Kopie z tvorby postav; pozdější úpravy ji nemění. Vyplněné pole její číslo přepíše.",
      )}
    </p>
  );
}
