// Tables of equipment: each item has a name, and a row of numbers. House rules may change rows, and add their own.
import {
  type Choices,
  deferred,
  described,
  distanceBetween,
  idsOf,
  isBlank,
  looseKey,
  mapRecord,
  nearest,
  quote,
  readWith,
  readWords,
  recordOf,
  refuse,
  type Schema,
  type Text,
  text,
  toNumber,
  verbatim,
  within,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { bareName, findItem, meansNothing } from "./fighter-cells.ts";
import { type ItemKind, type Setting, SMALL, type Source, table } from "./setting.ts";

type Row = Readonly<Record<string, number>>;
type Rows<Columns = Row> = Readonly<Record<string, Columns>>;
type Settings = Readonly<Record<string, Setting>>;

const MOST = { added: 100, letters: 60 };

/** The strength that an item needs if anyone can use it. */
export const ANY_STRENGTH = SMALL.min;

/** What an added item has in the columns that it may leave out. */
const STANDARD: Row = { strength: ANY_STRENGTH, hands: 1, reload: 0, restriction: 0 };

/** The name of each item, race or the like, by its id. */
export function namesOf<Id extends string>(items: Readonly<Record<Id, { name: Text }>>): Choices<Id> {
  return mapRecord(items, ({ name }) => name);
}

export function rowsOf<Id extends string, Row>(items: Readonly<Record<Id, { row: Row }>>): Record<Id, Row> {
  return mapRecord(items, ({ row }) => row);
}

export function isIn<Table extends object>(table: Table, id: PropertyKey): id is keyof Table {
  return Object.hasOwn(table, id);
}

function readName(written: string): string {
  const name = isBlank(written) ? "" : readWords(written);
  const isName = /\p{L}/u.test(name) && toNumber(name) === undefined && !meansNothing(name);
  if (isName && name.length <= MOST.letters && !/[.,]/.test(name)) return name;
  throw wrongValue(
    written,
    text(
      `an item's name of up to ${MOST.letters} characters, with no full stop or comma`,
      `název věci o nejvýše ${MOST.letters} znacích, bez tečky a čárky`,
    ),
  );
}

function repeatedItem(name: string, other: Text): Error {
  return refuse(
    "repeated-name",
    `There is already an item called "${other.en}". Give this one another name.`,
    `Věc s názvem „${other.cs}“ už existuje. Pojmenujte tuto jinak.`,
    name,
  );
}

/** Rows by a known item's id or name, or by a new name. */
function rowsSchema(names: Choices, row: Schema<unknown>): Schema<unknown> {
  const read = (value: unknown): unknown => {
    const rows = new Map<string, unknown>();
    for (const [written, cells] of Object.entries(recordOf(value))) {
      const id = isIn(names, written)
        ? written
        : (findItem(written, names) ?? within({ path: [written] }, () => readName(written)));
      if (rows.has(id)) throw repeatedItem(written, verbatim(id));
      rows.set(
        id,
        within({ path: [written] }, () => readWith(row, cells)),
      );
    }
    return Object.fromEntries(rows);
  };
  return described(
    read,
    v.objectWithRest(
      mapRecord(names, () => v.exactOptional(row)),
      row,
    ),
  );
}

/** The setting that holds one kind of equipment. `needed` are columns that other kinds may leave out, and this not. */
export function equipment<Columns extends Row>(
  kind: ItemKind,
  items: Rows<{ readonly name: Text; readonly row: Columns }>,
  source: Source,
  label: Text,
  needed: readonly string[] = [],
): Setting<Rows<Columns>> {
  const [rows, names] = [rowsOf(items), namesOf(items)];
  const [first] = Object.values(rows);
  const { schema: row, ...setting } = table(first, source, label, SMALL);
  const standard = mapRecord<string, number, number | undefined>(first, (_, column) =>
    needed.includes(column) ? undefined : STANDARD[column],
  );
  return { ...setting, value: rows, schema: deferred(() => rowsSchema(names, row)), items: { kind, names, standard } };
}

/** The names of all the items of these kinds under a game's rules, by the ids that its tables have them under. */
export function itemsOf(settings: Settings, rules: object, ...kinds: readonly ItemKind[]): Choices {
  const tables: Choices[] = [];
  for (const key of Object.keys(settings)) {
    const { items, value } = settings[key];
    if (!items || !kinds.includes(items.kind)) continue;
    const [{ names }, rows] = [items, rules[key as keyof object] as Rows<Row>];
    tables.push(rows === value ? names : mapRecord(rows, (_, id) => (isIn(names, id) ? names[id] : verbatim(id))));
  }
  return tables.length === 1 ? tables[0] : Object.fromEntries(tables.flatMap(Object.entries));
}

function incomplete(name: string, missing: readonly string[], names: Choices): Error {
  const spellings = idsOf(names).flatMap((id) => [id, names[id].cs]);
  const guess = nearest(name, spellings) ?? "";
  const [{ en, cs }, columns] = [quote(name), missing.join(", ")];
  const isSlip = distanceBetween(name, guess) <= Math.max(2, looseKey(name).length / 4);
  return refuse(
    isSlip ? "unknown-key" : "missing-value",
    `${en} is a new item, so it also needs ${columns}.${isSlip ? ` Or did you mean "${guess}"?` : ""}`,
    `${cs} je nová věc, takže potřebuje také ${columns}.${isSlip ? ` Nebo to má být „${guess}“?` : ""}`,
    name,
  );
}

/** A fighter names any weapon under one key, so weapons and missiles cannot share a name. */
const RIVALS: Readonly<Partial<Record<ItemKind, ItemKind>>> = { weapon: "missile", missile: "weapon" };

function withAddedRows(key: string, settings: Settings, rules: Readonly<Record<string, unknown>>): unknown {
  const { items } = settings[key];
  const rows = rules[key] as Rows;
  const added = items ? Object.keys(rows).filter((id) => !isIn(items.names, id)) : [];
  if (!items || added.length === 0) return rows;
  if (added.length > MOST.added) {
    throw refuse(
      "item-limit",
      `The limit is ${MOST.added} added items in one table.`,
      `Do jedné tabulky lze přidat nejvýše ${MOST.added} věcí.`,
    );
  }
  const all = Object.entries(settings).flatMap(([table, other]) =>
    other.items && [items.kind, RIVALS[items.kind]].includes(other.items.kind)
      ? Object.entries(itemsOf({ [table]: other }, rules, other.items.kind)).map(([id, name]) => {
          return { table, id, name, spellings: [id, name.en, name.cs].map(bareName) };
        })
      : [],
  );
  const completed = added.map((id) => {
    const bare = bareName(id);
    const namesake = all.find((it) => (it.table !== key || it.id !== id) && it.spellings.includes(bare));
    if (namesake) throw repeatedItem(id, namesake.name);
    const row = mapRecord(items.standard, (standard, column) => rows[id][column] ?? standard);
    const missing = idsOf(row).filter((column) => row[column] === undefined);
    if (missing.length > 0) throw incomplete(id, missing, items.names);
    return [id, row];
  });
  return { ...rows, ...Object.fromEntries(completed) };
}

/** Checks the items that house rules have added to a game, and fills in the columns that they may leave out. */
export function withAddedItems(settings: Settings, rules: object): object {
  const given = rules as Readonly<Record<string, unknown>>;
  return mapRecord(given, (value, key) =>
    value === settings[key].value ? value : within({ path: [key] }, () => withAddedRows(key, settings, given)),
  );
}
