import { attempt, documentFields, FORMAT_VERSION, type Text, text, unlessBlank } from "@kostka/base";
import type { HouseRules } from "@kostka/workbench";
import { houseRulesOf, rulesetOf } from "@kostka/workbench/house-rules";
import { batch, computed, signal } from "@preact/signals";
import { forget, record, type Undoable, writeMakingRoom } from "./history.ts";
import { notify } from "./notices.ts";
import { askToPersist, onStoredElsewhere, parseStored, readStored, storedKeys, writeStored } from "./storage.ts";

export interface Kept<T> {
  readonly content: T;
  readonly savedAt: number;
  /** The rules of the link that it came from. */
  readonly rules?: HouseRules;
}

export interface Saved<T> extends Kept<T> {
  readonly id: string;
  /** What storage held when this tab last looked, to notice another tab's write. */
  readonly stored: string | null;
  /** Storage refused it, so it lives only in this tab. */
  readonly isUnsaved?: boolean;
}

/** Where a new document comes from: the state that undo returns to, and the rules that it needs. */
export interface Origin<T> {
  readonly content?: T;
  readonly rules?: HouseRules;
}

const NOT_SAVED = text(
  "The browser's storage is full or switched off, so this is not saved. What was saved before is untouched. Download your work as a file, or empty the bin.",
  "Úložiště prohlížeče je plné nebo vypnuté, takže se změny neukládají. Dříve uložená data zůstala beze změny. Stáhněte si práci jako soubor, nebo vysypte koš.",
);
const KEPT_BOTH = text(
  "Another tab changed this too, so your version was saved as a copy.",
  "Totéž jste mezitím změnili v jiné kartě prohlížeče, proto se vaše verze uložila jako kopie.",
);

export const cleanRules = (given: unknown): HouseRules => houseRulesOf(rulesetOf(given));

/** Whether some work lives only in this tab, so that a reload would lose it. */
export const hasUnsavedWork = (): boolean => shelves.some(({ items }) => items.peek().some((it) => it.isUnsaved));
const shelves: Pick<Shelf<unknown>, "items">[] = [];

export const latestFirst = (a: Kept<unknown>, b: Kept<unknown>): number => b.savedAt - a.savedAt;

const BIN = "bin:";
const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** Documents of one kind in the browser's storage, one key each, so that tabs never overwrite each other's. */
export class Shelf<T> {
  /** The most recently saved comes first. */
  readonly items = signal<readonly Saved<T>[]>([]);
  readonly bin = signal<readonly Saved<T>[]>([]);
  readonly #prefix: string;
  readonly #noun: Text;
  readonly #read: (content: unknown) => T;
  readonly #reported = new Set<string>();

  constructor(kind: string, noun: Text, read: (content: unknown) => T) {
    this.#prefix = `${kind}:`;
    this.#noun = noun;
    this.#read = read;
    this.#load();
    for (const start of [this.#prefix, BIN + this.#prefix]) onStoredElsewhere(start, () => this.#load());
    shelves.push(this);
  }

  find(id: string | undefined): Saved<T> | undefined {
    return this.items.value.find((item) => item.id === id);
  }

  inBin(id: string | undefined): Saved<T> | undefined {
    return this.bin.value.find((item) => item.id === id);
  }

  /** Saves over `id`, or as a new document. Returns the id that it was saved under. */
  save(content: T, id?: string, origin: Origin<T> = {}): string {
    const known = this.find(id);
    const current = known ? readStored(this.#prefix + known.id) : null;
    const clashes = known !== undefined && current !== null && current !== known.stored;
    if (clashes) {
      this.#load();
      notify({ words: KEPT_BOTH, isError: true });
    }
    const target = known && !clashes ? known : { id: newId(), stored: null };
    this.#write(target, { content, rules: known ? known.rules : origin.rules });
    const before = [clashes ? this.find(id)?.content : undefined, known?.content ?? origin.content];
    for (const state of before) if (state !== undefined) record(this.#prefix + target.id, JSON.stringify(state));
    return target.id;
  }

  forgetRules(id: string): void {
    const item = this.find(id);
    if (item) this.#write(item, { content: item.content });
  }

  /** The document's history, if it is a saved one. */
  undoable(id: string | undefined): Undoable | undefined {
    const item = this.find(id);
    return (
      item && {
        key: this.#prefix + item.id,
        get state() {
          return JSON.stringify(item.content);
        },
        restore: (state) => this.#write(item, { ...item, content: this.#read(JSON.parse(state)) }),
      }
    );
  }

  moveToBin(id: string): void {
    this.#move(this.find(id), this.#prefix + id, BIN + this.#prefix + id);
  }

  restore(id: string): void {
    this.#move(this.inBin(id), BIN + this.#prefix + id, this.#prefix + id);
  }

  emptyBin(): void {
    for (const { id } of this.bin.value) {
      writeStored(BIN + this.#prefix + id, null);
      forget(this.#prefix + id);
    }
    this.#load();
  }

  /** Reads a document as storage and backups hold it. */
  readKept(value: unknown): Kept<T> {
    const field = documentFields(value, ["savedAt", "content", "rules"]);
    return {
      savedAt: field("savedAt", Number) || 0,
      content: field("content", this.#read),
      rules: field("rules", unlessBlank(cleanRules)),
    };
  }

  /** Frees the old key first, so that a move needs no room. */
  #move(item: Saved<T> | undefined, from: string, to: string): void {
    if (!item) return;
    const before = readStored(from);
    writeStored(from, null);
    if (writeMakingRoom(to, storedForm(item))) this.items.value = this.items.value.filter((other) => other !== item);
    else {
      writeStored(from, before);
      notify({ words: NOT_SAVED, isError: true });
    }
    this.#load();
  }

  #write(target: Pick<Saved<T>, "id" | "stored">, { content, rules }: Omit<Kept<T>, "savedAt">): void {
    const kept = { content, rules, savedAt: Date.now() };
    const stored = storedForm(kept);
    const isUnsaved = !writeMakingRoom(this.#prefix + target.id, stored);
    if (isUnsaved) notify({ words: NOT_SAVED, isError: true });
    askToPersist();
    const item = { ...kept, id: target.id, stored: isUnsaved ? target.stored : stored, isUnsaved };
    this.items.value = [item, ...this.items.value.filter((other) => other.id !== item.id)];
  }

  #load(): void {
    const under = (start: string, known: readonly Saved<T>[]): Saved<T>[] =>
      storedKeys(start)
        .filter((key) => !known.some(({ id }) => start + id === key))
        .flatMap((key) => this.#open(key, key.slice(start.length)));
    const unsaved = this.items.peek().filter(({ isUnsaved }) => isUnsaved);
    const items = [...unsaved, ...under(this.#prefix, unsaved)].sort(latestFirst);
    batch(() => {
      this.items.value = items;
      this.bin.value = under(BIN + this.#prefix, items).sort(latestFirst);
    });
  }

  /** What cannot be read is left where it is: a later Kostka, or its owner, may still want it. */
  #open(key: string, id: string): Saved<T>[] {
    const stored = readStored(key);
    const result = attempt(() => ({ ...this.readKept(parseStored(stored)), id, stored }));
    if (!result.problem) return [result.value];
    if (!this.#reported.has(key)) {
      const cause =
        result.problem.code === "format-version" ? result.problem.text : text("It is damaged.", "Je poškozená.");
      const words = text(
        `A saved item (${this.#noun.en}) cannot be opened, and was left as it is. ${cause.en}`,
        `Uloženou položku (${this.#noun.cs}) nelze otevřít, zůstala beze změny. ${cause.cs}`,
      );
      notify({ words, isError: true });
    }
    this.#reported.add(key);
    return [];
  }
}

export interface Binned<T> extends Pick<Shelf<T>, "restore" | "emptyBin"> {
  readonly bin: { readonly value: readonly Saved<T>[] };
}

/** One bin for shelves that a page lists together. */
export function jointBin<T>(parts: readonly Shelf<T>[]): Binned<T> {
  return {
    bin: computed(() => parts.flatMap(({ bin }) => bin.value).sort(latestFirst)),
    restore: (id) => parts.find((it) => it.inBin(id))?.restore(id),
    emptyBin() {
      for (const part of parts) part.emptyBin();
    },
  };
}

export function keptForm<T>({ savedAt, content, rules }: Kept<T>): object {
  return { kostka: FORMAT_VERSION, savedAt, content, rules };
}

const storedForm = <T>(kept: Kept<T>): string => JSON.stringify(keptForm(kept));
