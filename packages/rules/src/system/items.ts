// Tables of equipment: each item has a name, and a row of numbers that house rules may change.
import { type Choices, mapRecord, type Text } from "@kostka/base";

export function namesOf<Id extends string>(items: Readonly<Record<Id, { name: Text }>>): Choices<Id> {
  return mapRecord(items, ({ name }) => name);
}

export function rowsOf<Id extends string, Row>(items: Readonly<Record<Id, { row: Row }>>): Record<Id, Row> {
  return mapRecord(items, ({ row }) => row);
}

export function isIn<Table extends object>(table: Table, id: PropertyKey): id is keyof Table {
  return Object.hasOwn(table, id);
}
