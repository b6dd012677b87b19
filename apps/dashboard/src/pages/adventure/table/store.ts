// What is marked at the table, in the browser's storage: one key for each adventure, apart from the adventure itself.

import { attempt, documentFields, FORMAT_VERSION, text } from "@kostka/base";
import { NO_MARKS, printOf, readMarks, type TableMarks } from "@kostka/workbench/table-marks";
import { effect, signal } from "@preact/signals";
import { forget, record, type Undoable, writeMakingRoom } from "../../../state/history.ts";
import { notify } from "../../../state/notices.ts";
import { FROM_LINK } from "../../../state/shelf-labels.ts";
import {
  askToPersist,
  onStoredElsewhere,
  parseStored,
  readStored,
  storedKeys,
  writeStored,
} from "../../../state/storage.ts";
import { adventureShelf } from "../library.ts";

const PREFIX = "table:";

const NOT_SAVED = text(
  "The browser's storage is full or switched off, so what you mark at the table will not survive a reload.",
  "Úložiště prohlížeče je plné nebo vypnuté, takže se stav hry po novém načtení stránky ztratí.",
);
const UNREADABLE = text(
  "What was marked at the table cannot be read, so play starts over.",
  "Uložený stav hry se nedá přečíst, takže se začíná znovu.",
);

const known = new Map<string, TableMarks>();
const revision = signal(0);

onStoredElsewhere(PREFIX, () => {
  known.clear();
  revision.value++;
});

/** Every link has the same id in the address, and a table of its own. */
export const tableIdOf = (id: string, link: string | undefined): string =>
  id === FROM_LINK ? `${FROM_LINK}-${printOf(link ?? "")}` : id;

export const tableIds = (): string[] => storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));

function stored(id: string): TableMarks {
  const json = readStored(PREFIX + id);
  if (json === null) return NO_MARKS;
  const read = attempt(() => documentFields(parseStored(json), ["content"])("content", readMarks));
  if (read.problem) notify({ words: UNREADABLE, isError: true });
  return read.problem ? NO_MARKS : read.value;
}

/** A component that calls this follows the marks. */
export function marksOf(id: string): TableMarks {
  const marks = (revision.value >= 0 && known.get(id)) || stored(id);
  known.set(id, marks);
  return marks;
}

function write(id: string, content: TableMarks): void {
  known.set(id, content);
  if (!writeMakingRoom(PREFIX + id, JSON.stringify({ kostka: FORMAT_VERSION, content })))
    notify({ words: NOT_SAVED, isError: true });
  askToPersist();
  revision.value++;
}

/** One step that Undo takes back. */
export function saveMarks(id: string, marks: TableMarks): void {
  record(PREFIX + id, JSON.stringify(marksOf(id)));
  write(id, marks);
}

export function tableHistory(id: string): Undoable {
  return {
    key: PREFIX + id,
    get state() {
      return JSON.stringify(marksOf(id));
    },
    restore: (state) => write(id, readMarks(JSON.parse(state))),
  };
}

/** The first edit of an example or a link saves a copy, and play goes on in that. */
export function carryMarks(from: string, to: string): void {
  if (from !== to && marksOf(from) !== NO_MARKS) write(to, marksOf(from));
}

// An adventure that is deleted for good takes its table along.
let binned: string[] = [];
effect(() => {
  const gone = binned.filter((id) => !adventureShelf.inBin(id) && readStored(`adventure:${id}`) === null);
  binned = adventureShelf.bin.value.map(({ id }) => id);
  for (const id of gone) {
    writeStored(PREFIX + id, null);
    forget(PREFIX + id);
  }
});
