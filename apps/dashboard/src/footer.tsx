import { MOST_GENERATED_BYTES } from "@kostka/workbench/files/user-file";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Backup } from "./state/backup.ts";
import { reporting } from "./state/notices.ts";
import { say } from "./state/preferences.ts";
import { isPersistent } from "./state/storage.ts";
import { Dialog } from "./ui/dialog.tsx";
import { Button, FileButton } from "./ui/fields.tsx";
import { Facts } from "./ui/tables.tsx";
import { download, files } from "./ui/transfer.ts";

const backups = (): Promise<typeof import("./state/backup.ts")> => import("./state/backup.ts");

async function readBackupFile(file: File): Promise<Backup> {
  const [{ readBackup }, { decode }] = await Promise.all([backups(), files()]);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return readBackup(file.name, decode({ name: file.name, bytes }, MOST_GENERATED_BYTES));
}

export function Footer(): VNode {
  const [backup, setBackup] = useState<Backup>();
  const save = (): Promise<void> =>
    reporting(async () =>
      download(`kostka ${new Date().toISOString().slice(0, 10)}`, "json", (await backups()).writeBackup()),
    );
  const open = ([file]: File[]): Promise<void> => reporting(async () => file && setBackup(await readBackupFile(file)));
  return (
    <footer class="hint stack screen-only">
      <p>
        {say("Your work is kept in this browser only.", "Vaše práce je uložená jen v tomto prohlížeči.")}{" "}
        {isPersistent.value
          ? say(
              "The browser has promised to keep it, unless you clear its data.",
              "Prohlížeč slíbil, že ji nesmaže, dokud jeho data nevymažete sami.",
            )
          : say(
              "The browser may clear it; Safari does after seven days without a visit. Keep a backup.",
              "Prohlížeč ji může smazat; Safari to udělá po sedmi dnech bez návštěvy. Raději si ji zálohujte.",
            )}
      </p>
      <div class="actions">
        <Button onClick={save}>{say("Back up everything", "Zálohovat vše")}</Button>
        <FileButton onFiles={open}>{say("Open a backup", "Otevřít zálohu")}</FileButton>
      </div>
      <p>
        {say(
          "Kostka is unofficial. The games' names belong to their publishers. The DrD+ tables come from drdplusinfo.",
          "Kostka je neoficiální. Názvy her patří jejich vydavatelům. Tabulky DrD+ pocházejí z projektu drdplusinfo.",
        )}
      </p>
      {backup && (
        <Dialog
          title={say("What the backup adds", "Co záloha přidá")}
          choices={backup.lines.length > 0 ? [{ label: say("Add it", "Přidat"), run: backup.restore }] : []}
          onClose={() => setBackup(undefined)}
        >
          <Facts lines={backup.lines} />
          <p>
            {backup.lines.length > 0
              ? say(
                  "Nothing here is deleted. Rules and forms that it replaces come back with Undo (↶) on their page.",
                  "Nic se nesmaže. Pravidla a formuláře, které nahradí, vrátíte na jejich stránce tlačítkem Zpět (↶).",
                )
              : say("Everything in it is here already.", "Všechno z ní už tu je.")}
          </p>
        </Dialog>
      )}
    </footer>
  );
}
