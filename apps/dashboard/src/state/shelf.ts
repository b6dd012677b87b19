import { attempt, type Text, text } from "@kostka/dice";
import { documentFields, FORMAT_VERSION } from "@kostka/rules";
import { signal } from "@preact/signals";
import { notify } from "./notices.ts";
import { onStoredElsewhere, readStored, storedKeys, writeStored } from "./storage.ts";

export interface Saved<T> {
  readonly id: string;
  readonly content: T;
  readonly savedAt: number;
  /** What storage held when this tab last looked, to notice another tab's write. */
  readonly stored: string | null;
  /** Storage refused it, so it lives only in this tab. */
  readonly isUnsaved?: boolean;
}

const NOT_SAVED = text(
  "The browser's storage is full or switched off, so this is not saved. What was saved before is untouched. Download your work as a file.",
  "Úložiště prohlížeče je plné nebo vypnuté, takže se změny neukládají. Dříve uložená data zůstala beze změny. Stáhněte si práci jako soubor.",
);
const KEPT_BOTH = text(
  "Another tab changed this too, so your version was saved as a copy.",
  "Totéž změnila i jiná karta, proto se vaše verze uložila jako kopie.",
);

function parseJson(stored: string): unknown {
  try {
    return JSON.parse(stored);
  } catch {
    return undefined;
  }
}

/** Documents of one kind in the browser's storage, one key each, so that tabs never overwrite each other's. */
export class Shelf<T> {
  /** The most recently saved comes first. */
  readonly items = signal<readonly Saved<T>[]>([]);
  readonly #prefix: string;
  readonly #read: (content: unknown) => T;
  readonly #reported = new Set<string>();

  constructor(kind: string, read: (content: unknown) => T) {
    this.#prefix = `${kind}:`;
    this.#read = read;
    this.#load();
    onStoredElsewhere(this.#prefix, () => this.#load());
  }

  find(id: string | undefined): Saved<T> | undefined {
    return this.items.value.find((item) => item.id === id);
  }

  /** Saves over `id`, or as a new document. Returns the id that it was saved under. */
  save(content: T, id?: string): string {
    const known = this.find(id);
    const current = known ? readStored(this.#prefix + known.id) : null;
    const clashes = known !== undefined && current !== null && current !== known.stored;
    if (clashes) {
      this.#load();
      notify({ words: KEPT_BOTH, isError: true });
    }
    const target =
      known && !clashes
        ? known
        : { id: Date.now().toString(36) + Math.random().toString(36).slice(2, 6), stored: null };
    const savedAt = Date.now();
    const stored = JSON.stringify({ kostka: FORMAT_VERSION, savedAt, content });
    const isUnsaved = !writeStored(this.#prefix + target.id, stored);
    if (isUnsaved) notify({ words: NOT_SAVED, isError: true });
    const item = { id: target.id, content, savedAt, stored: isUnsaved ? target.stored : stored, isUnsaved };
    this.items.value = [item, ...this.items.value.filter((other) => other.id !== item.id)];
    return item.id;
  }

  remove(id: string, words: Text, onUndo: (id: string) => void): void {
    const item = this.find(id);
    if (!item) return;
    writeStored(this.#prefix + id, null);
    this.items.value = this.items.value.filter((other) => other !== item);
    notify({ words, undo: () => onUndo(this.save(item.content)) });
  }

  #load(): void {
    const unsaved = this.items.peek().filter(({ isUnsaved }) => isUnsaved);
    const keys = storedKeys(this.#prefix).filter((key) => !unsaved.some(({ id }) => this.#prefix + id === key));
    this.items.value = [...unsaved, ...keys.flatMap((key) => this.#open(key))].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** What cannot be read is left where it is: a later Kostka, or its owner, may still want it. */
  #open(key: string): Saved<T>[] {
    const stored = readStored(key);
    const result = attempt(() => {
      const field = documentFields(parseJson(stored ?? ""), ["savedAt", "content"]);
      return {
        id: key.slice(this.#prefix.length),
        stored,
        savedAt: field("savedAt", Number) || 0,
        content: field("content", this.#read),
      };
    });
    if (!result.problem) return [result.value];
    if (!this.#reported.has(key)) {
      const cause =
        result.problem.code === "format-version" ? result.problem.text : text("It is damaged.", "Je poškozená.");
      const words = text(
        `A saved item (${key}) cannot be opened, and was left as it is. ${cause.en}`,
        `Uloženou položku (${key}) nelze otevřít, zůstala beze změny. ${cause.cs}`,
      );
      notify({ words, isError: true });
    }
    this.#reported.add(key);
    return [];
  }
}
