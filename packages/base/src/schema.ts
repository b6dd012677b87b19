// One Valibot schema gives a format its type, its reader and its JSON Schema.

import * as v from "valibot";
import { KostkaError, locate } from "./error.ts";
import { fieldsOf, type Reader, unlessBlank } from "./fields.ts";
import { mapRecord, wrongValue } from "./input.ts";
import { text } from "./text.ts";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** `read` takes a value as people write it, and words the errors. `tidy` is what comes out, and what editors suggest. */
export function lenient<T>(read: Reader<unknown>, tidy: v.GenericSchema<unknown, T>): Schema<T> {
  const reading = v.rawTransform<unknown, unknown>(({ dataset, addIssue, NEVER }) => {
    try {
      return read(dataset.value);
    } catch (error) {
      if (!(error instanceof KostkaError)) throw error;
      addIssue({ input: error, message: error.message });
      return NEVER;
    }
  });
  return v.pipe(v.unknown(), reading, tidy);
}

/** The same for a key that may be left out or left empty. */
export function optional<T>(
  read: Reader<unknown>,
  tidy: v.GenericSchema<unknown, T>,
): v.OptionalSchema<Schema<T | undefined>, undefined> {
  return v.optional(lenient(unlessBlank(read), v.optional(tidy)));
}

/** Refuses an unknown key, and fills in missing ones as empty, so that each key's own reader says what it wants. */
export function completed(value: unknown, entries: v.ObjectEntries): Record<string, unknown> {
  const field = fieldsOf(value, Object.keys(entries));
  return mapRecord(entries, (_, key) => field(key, (given) => given));
}

export function keys<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  return lenient((value) => completed(value, entries), v.strictObject(entries));
}

export function readWith<T>(schema: Schema<T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ input, expected, path = [] }] = result.issues;
  const error = input instanceof KostkaError ? input : wrongValue(input, text(`${expected}`, `${expected}`));
  throw locate(error, { path: path.map(({ key }) => key as string | number) });
}
