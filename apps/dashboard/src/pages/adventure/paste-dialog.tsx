import type { UserFile } from "@kostka/workbench/files/user-file";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../state/preferences.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { ScriptField } from "../../ui/fields.tsx";
import { asFiles } from "./drop-and-paste.ts";

interface Props {
  readonly take: (files: () => Promise<UserFile[]>) => void;
  readonly onClose: () => void;
}

/** Cells can be pasted anywhere on the page, but a phone pastes only into a field. */
export function PasteDialog({ take, onClose }: Props): VNode {
  const [cells, setCells] = useState("");
  const read = { label: say("Read them", "Načíst"), run: () => take(asFiles(cells)), disabled: cells.trim() === "" };
  return (
    <Dialog isWide title={say("Paste from a spreadsheet", "Vložit z tabulky")} choices={[read]} onClose={onClose}>
      <ScriptField
        label={say("Paste cells here", "Sem vložte buňky")}
        value={cells}
        onChange={setCells}
        leastRows={5}
      />
      <p class="hint">
        {say(
          "Copy the headers too: Name and attributes for a party, Name and Check for scenes. You can also paste cells, or drop a file, anywhere on the page.",
          "Kopírujte i záhlaví: Jméno a atributy pro družinu, Název a Hod pro scény. Vložit buňky nebo přetáhnout soubor jde i kdekoli na stránce.",
        )}
      </p>
    </Dialog>
  );
}
