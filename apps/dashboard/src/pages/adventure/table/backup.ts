// The tables in a backup. A restored adventure gets a new id, so a saved one's table is found by its content.

import { fieldsOf, listOf, readWords } from "@kostka/base";
import { readMarks } from "@kostka/workbench/table-marks";
import type { Backup } from "../../../state/backup.ts";
import { say } from "../../../state/preferences.ts";
import { FROM_LINK } from "../../../state/shelf-labels.ts";
import { isSame } from "../../../state/storage.ts";
import type { Draft } from "../draft.ts";
import { EXAMPLES } from "../examples.ts";
import { readDraft } from "../from-storage.ts";
import { adventureName, adventureShelf } from "../library.ts";
import { marksOf, saveMarks, tableIds } from "./store.ts";

/** `adventure` is the id of an example or a link, or else the saved adventure itself. */
export function tablesToBackUp(): object[] {
  return tableIds().flatMap((id) => {
    const isUnsaved = Object.hasOwn(EXAMPLES, id) || id.startsWith(FROM_LINK);
    const adventure = isUnsaved ? id : adventureShelf.find(id)?.content;
    return adventure ? [{ adventure, marks: marksOf(id) }] : [];
  });
}

function idOf(adventure: Draft | string): string | undefined {
  if (typeof adventure === "string") return adventure;
  // Read again, so that the order of the keys cannot differ.
  return adventureShelf.items.value.find(({ content }) => isSame(readDraft(content), adventure))?.id;
}

function tableIn(value: unknown): Backup[] {
  const field = fieldsOf(value, ["adventure", "marks"]);
  const adventure = field("adventure", (it) => (typeof it === "string" ? readWords(it) : readDraft(it)));
  const marks = field("marks", readMarks);
  const here = idOf(adventure);
  if (here !== undefined && isSame(readMarks(marksOf(here)), marks)) return [];
  const draft = typeof adventure !== "string" ? adventure : Object.hasOwn(EXAMPLES, adventure) && EXAMPLES[adventure];
  const name = draft ? adventureName(draft) : say("From a link", "Z odkazu");
  const replaces = here !== undefined && tableIds().includes(here);
  const restore = (): void => {
    const id = idOf(adventure);
    if (id !== undefined) saveMarks(id, marks);
  };
  const what = replaces ? `${name} (${say("in place of yours", "místo vašeho")})` : name;
  return [{ lines: [[say("At the table", "Stav hry u stolu"), what]], restore }];
}

/** To be restored after the adventures. */
export const tablesIn = (value: unknown): Backup[] => listOf(tableIn)(value ?? []).flat();
