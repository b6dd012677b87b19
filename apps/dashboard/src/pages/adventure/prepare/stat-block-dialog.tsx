import { attempt } from "@kostka/base";
import { readStatBlock } from "@kostka/workbench/adventure";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, translate } from "../../../state/preferences.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { ScriptField } from "../../../ui/fields.tsx";
import { Remarks } from "../../../ui/tables.tsx";
import type { FoeDraft } from "../draft.ts";
import { foeIn } from "../from-document.ts";

/** Shows what it makes of the text as it is pasted or mended, before anything is added. */
export function StatBlockDialog({ onAdd, onClose }: { onAdd: (foe: FoeDraft) => void; onClose: () => void }): VNode {
  const [block, setBlock] = useState("");
  const read = block.trim() === "" ? undefined : attempt(() => ({ ...readStatBlock(block), foe: foeIn({ block }) }));
  const found = read && !read.problem ? read.value : undefined;
  const add = { label: say("Add", "Přidat"), disabled: !found, run: () => found && onAdd(found.foe) };
  return (
    <Dialog isWide title={say("A foe from a stat block", "Protivník z bestiáře")} choices={[add]} onClose={onClose}>
      <ScriptField
        label={say(
          "Paste one foe: the name, and the numbers under it",
          "Vložte jednoho protivníka: jméno a pod ním čísla",
        )}
        leastRows={7}
        value={block}
        problem={read?.problem}
        onChange={setBlock}
      />
      {found && (
        <>
          <h3>
            {say("This is what was read", "Tohle se načetlo")}: {found.name || say("no name", "beze jména")}
          </h3>
          <ul class="modifiers">
            {Object.entries(found.values).map(([label, value]) => (
              <li key={label}>
                {label} <b>{value}</b>
              </li>
            ))}
          </ul>
          <Remarks warnings={found.warnings.map(translate)} />
        </>
      )}
    </Dialog>
  );
}
