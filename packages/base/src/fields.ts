// Readers for documents. Each adds its key or index to any error, so that the error names its place.

import { within } from "./error.ts";
import { isBlank, isRecord, quote, refuse, toNumber, unknownKey, wrongValue } from "./input.ts";
import { text } from "./text.ts";

/** Checks a value from outside, and throws a `KostkaError` if it will not do. */
export type Reader<T> = (value: unknown) => T;

/** What `kostka:` says in every file and link that we write. */
export const FORMAT_VERSION = 1;

/** The value if it is keys with values; anything else is refused. */
export function recordOf(value: unknown): Record<string, unknown> {
  if (!isRecord(value)) throw wrongValue(value, text("keys with values", "sada klíčů s hodnotami"));
  return value;
}

export type FieldReader = <T>(key: string, read: Reader<T>) => T;

/** Refuses unknown keys, and gives a function that reads one field. */
export function fieldsOf(value: unknown, known: readonly string[]): FieldReader {
  const record = recordOf(value);
  for (const key of Object.keys(record)) if (!known.includes(key)) throw unknownKey(key, known);
  return (key, read) => within({ path: [key] }, () => read(record[key]));
}

/** The same for a whole file. The version comes first, since a later one may well have keys that this one lacks. */
export function documentFields(value: unknown, known: readonly string[]): FieldReader {
  const { kostka = FORMAT_VERSION, $schema: _forEditors, ...rest } = recordOf(value);
  const version = toNumber(kostka);
  if (version === FORMAT_VERSION) return fieldsOf(rest, [...known, "kostka"]);
  const { en, cs } = quote(kostka);
  const advice =
    (version ?? 0) > FORMAT_VERSION ? text(" Update Kostka to open it.", " Otevře ho novější Kostka.") : text("", "");
  throw refuse(
    "format-version",
    `This has format version ${en}, and this Kostka reads version ${FORMAT_VERSION}.${advice.en}`,
    `Dokument má verzi formátu ${cs}, ale tato Kostka čte verzi ${FORMAT_VERSION}.${advice.cs}`,
    "kostka",
  );
}

/** A reader that gives undefined for an empty value. */
export function unlessBlank<T>(read: Reader<T>): Reader<T | undefined> {
  return (value) => (isBlank(value) ? undefined : read(value));
}

/** The value if it is a list; anything else is refused. */
export function itemsIn(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw wrongValue(value, text("a list", "seznam"));
  return value;
}

/** A reader of a list, whose errors name the item's index. */
export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (value) => itemsIn(value).map((item, index) => within({ path: [index] }, () => read(item)));
}

/** A user's words on one line, without control characters, which a terminal would obey. */
export function readWords(value: unknown): string {
  if (isBlank(value) || typeof value === "object")
    throw wrongValue(value, text("text (in YAML, perhaps in quotes)", "text (v YAML případně v uvozovkách)"));
  return String(value)
    .normalize("NFC")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .trim();
}
