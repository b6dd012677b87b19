// Reads the keys that only a fight needs. They are ordinary cells until then, since a check may use any of them.
import {
  type Bounds,
  type Choices,
  GAME_NUMBER,
  idsOf,
  type KostkaError,
  locate,
  looseKey,
  nearest,
  plainSigns,
  quote,
  readNumber,
  refuse,
  toNumber,
  within,
} from "@kostka/base";
import type { NamedCell } from "./actor.ts";

/** The spellings of each key. Messages use the first. */
export type FighterKeys<Id extends string = string> = Readonly<Record<Id, readonly string[]>>;

type Cell = NamedCell[1];

/** Books and tables print a dash for no value. */
export const isDash = (cell: Cell): boolean => /^-+$/.test(plainSigns(String(cell)).trim());

/** `Útočné číslo (ÚČ)` is `útočné číslo`, and a repeated column is numbered. */
export const keyOf = (written: string): string => looseKey(written.replace(/ #\d+$/, "").replace(/\([^()]*\)$/, ""));

/** Words may follow the number, as in `2 D, zuby`. Another number may not, so `1k6` is refused. */
export function readFighterNumber(cell: Cell, bounds: Bounds = GAME_NUMBER): number {
  return readNumber(/^([+-]?\d+) *[\p{L}(]\D*$/u.exec(plainSigns(String(cell)))?.[1] ?? cell, bounds);
}

/** The form in which items' names are compared: without the word for their kind. */
export const bareName = (name: string): string =>
  looseKey(name).replace(/^(zbroj|stit)|(zbroj|stit|armou?r|shield)$/, "");

const spellingsOf = <Id extends string>(names: Choices<Id>): { id: Id; name: string }[] =>
  idsOf(names).flatMap((id) => [names[id].cs, names[id].en, id].map((name) => ({ id, name })));

/** Finds an item by its id or by its name in either language, with or without the word for its kind. */
export function findItem<Id extends string>(written: string, names: Choices<Id>): Id | undefined {
  if (Object.hasOwn(names, written)) return written as Id;
  const wanted = bareName(written);
  return spellingsOf(names).find(({ name }) => bareName(name) === wanted)?.id;
}

/** The same, but it refuses an unknown item with the nearest one. */
export function readItem<Id extends string>(cell: Cell, names: Choices<Id>): Id {
  const found = findItem(String(cell), names);
  if (found !== undefined) return found;
  const spellings = spellingsOf(names);
  const all = spellings.map(({ name }) => bareName(name));
  // By its letters "meč" is nearer to "nůž" than to any sword.
  const longer = all.filter((name) => name.includes(bareName(String(cell))));
  const guess = nearest(bareName(String(cell)), longer.length > 0 ? longer : all);
  const name = spellings.find((it) => bareName(it.name) === guess)?.name;
  const { en, cs } = quote(cell);
  throw refuse(
    "unknown-item",
    `Kostka does not know ${en}. Did you mean "${name}"?`,
    `Kostka nezná ${cs}. Nemá to být „${name}“?`,
  );
}

/** The error for one thing under two keys. It stands at the second. */
export function sameThing(first: string, second: string): KostkaError {
  return refuse(
    "repeated-name",
    `"${first}" and "${second}" are the same thing. Keep one.`,
    `„${first}“ a „${second}“ jsou totéž. Nechte jen jedno.`,
    second,
  );
}

const NOTHING = ["none", "no", "false", "ne", "nic", "zadny", "zadna", "zadne", "bez"];

export const meansNothing = (cell: Cell): boolean => NOTHING.includes(looseKey(String(cell)));

/** One fighter's cells under a set of keys. An error's path is the key as it was written. */
export class FighterCells<Id extends string> {
  readonly #cells: readonly (readonly [key: string, cell: NamedCell])[];
  readonly #keys: FighterKeys<Id>;

  constructor(cells: readonly NamedCell[], keys: FighterKeys<Id>) {
    this.#cells = cells.filter(([, cell]) => !isDash(cell)).map((cell) => [keyOf(cell[0]), cell]);
    this.#keys = keys;
  }

  has(id: Id): boolean {
    return this.#under(id).length > 0;
  }

  read<T>(id: Id, read: (cell: Cell) => T): T | undefined {
    const [first, ...others] = this.#under(id);
    if (!first) return undefined;
    const rival = others.find(([, cell]) => cell !== first[1]);
    if (!rival) return within({ path: [first[0]] }, () => read(first[1]));
    throw sameThing(first[0], rival[0]);
  }

  number(id: Id, limits: Partial<Bounds> = {}): number | undefined {
    return this.read(id, (cell) => readFighterNumber(cell, { ...GAME_NUMBER, ...limits }));
  }

  item<Item extends string>(id: Id, names: Choices<Item>): Item | undefined {
    return this.read(id, (cell) => (meansNothing(cell) ? undefined : readItem(cell, names)));
  }

  /** Armour or a shield: an item, or what it gives. */
  gear<Item extends string>(id: Id, names: Choices<Item>): Item | number | undefined {
    return this.read(id, toNumber) === undefined ? this.item(id, names) : this.number(id, { min: 0 });
  }

  /** The error, placed at this key if the fighter has it. */
  at(id: Id, error: KostkaError): unknown {
    return locate(error, { path: this.#under(id)[0]?.slice(0, 1) });
  }

  #under(id: Id): NamedCell[] {
    if (this.#cells.length === 0) return [];
    const spellings = this.#keys[id].map(looseKey);
    return this.#cells.filter(([key]) => spellings.includes(key)).map(([, cell]) => cell);
  }
}
