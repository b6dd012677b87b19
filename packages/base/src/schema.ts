// One Valibot schema gives a format its type, its reader and its JSON Schema. The messages are ours.

import * as v from "valibot";
import { KostkaError, locate, within } from "./error.ts";
import {
  documentFields,
  type FieldReader,
  FORMAT_VERSION,
  fieldsOf,
  itemsIn,
  type Reader,
  readWords,
  recordOf,
  unlessBlank,
} from "./fields.ts";
import { type Bounds, type Choices, idsOf, isBlank, mapRecord, readChoice, readNumber, wrongValue } from "./input.ts";
import { type Text, text } from "./text.ts";

/** Reads any value into a `T`, through `readWith`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

/** What a schema reads a value into. */
export type Output<S extends v.GenericSchema> = v.InferOutput<S>;

type Keyed<Entries extends v.ObjectEntries> = Readonly<Output<v.StrictObjectSchema<Entries, undefined>>>;

/** For the few values that get past our readers to a check of Valibot's, which names what it wants by its type. */
function wantedBy({ type }: v.BaseIssue<unknown>): Text {
  if (type === "string") return text("text", "text");
  if (type === "number") return text("a number", "číslo");
  if (type === "array") return text("a list", "seznam");
  return text("another kind of value", "jiný druh hodnoty");
}

/** Reads a value, or throws the first error in it, with its path. */
export function readWith<T>(schema: Schema<T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ input, path }] = result.issues;
  const error = input instanceof KostkaError ? input : wrongValue(input, wantedBy(result.issues[0]));
  throw path ? locate(error, { path: path.map(({ key }) => key as string | number) }) : error;
}

function reading<T>(read: Reader<T>): v.RawTransformAction<unknown, T> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return read(dataset.value);
    } catch (error) {
      if (!(error instanceof KostkaError)) throw error;
      addIssue({ input: error, message: error.message });
      return NEVER;
    }
  });
}

/** `read` takes a value as people write it, and words the errors. `tidy` reads on, and is what editors suggest. */
export function lenient<T>(read: Reader<unknown>, tidy: v.GenericSchema<unknown, T>): Schema<T> {
  return v.pipe(v.unknown(), reading(read), tidy);
}

/** `read` does all the reading, and `shape` only tells editors what to write. */
export function described<T>(read: Reader<T>, shape: v.GenericSchema): Schema<T> {
  return v.pipe(v.unknown(), reading(read), v.metadata({ shape }));
}

/** A large schema that is built only once it is needed, as most commands read no file. */
export function deferred<T>(build: () => Schema<T>): Schema<T> {
  let built: Schema<T> | undefined;
  const metadata = {
    get shape(): Schema<T> {
      built ??= build();
      return built;
    },
  };
  const read = (value: unknown): T => readWith(metadata.shape, value);
  return v.pipe(v.unknown(), reading(read), v.metadata(metadata));
}

/** Checks or reshapes what `schema` has read. `change` may throw our errors, and also gets the value as written. */
export function refined<From, To>(schema: Schema<From>, change: (read: From, written: unknown) => To): Schema<To> {
  return described((value) => change(readWith(schema, value), value), schema);
}

/** One of two forms, told apart beforehand, so that an error speaks of the form that was meant. */
export function either<A, B>(isFirst: (value: unknown) => boolean, first: Schema<A>, second: Schema<B>): Schema<A | B> {
  return described((value) => readWith<A | B>(isFirst(value) ? first : second, value), v.union([first, second]));
}

/** In a file, the path of another file may stand here. The loader puts that file's content in before this reads it. */
export function orPath<T>(schema: Schema<T>): Schema<T> {
  return described((value) => readWith(schema, value), v.union([v.string(), schema]));
}

/** A key that may be left out or left empty. */
export function orBlank<T>(schema: Schema<T>): v.OptionalSchema<Schema<T | undefined>, undefined> {
  return v.optional(lenient((value) => (isBlank(value) ? undefined : value), v.optional(schema)));
}

/** `lenient` for such a key. */
export function optional<T>(
  read: Reader<unknown>,
  tidy: v.GenericSchema<unknown, T>,
): v.OptionalSchema<Schema<T | undefined>, undefined> {
  return v.optional(lenient(unlessBlank(read), v.optional(tidy)));
}

/** Text on one line. */
export const LINE: Schema<string> = lenient(readWords, v.string());

/** A number as people type it. */
export function numberIn(bounds: Bounds): Schema<number> {
  const tidy = v.pipe(v.number(), v.minValue(bounds.min), v.maxValue(bounds.max));
  return lenient((value) => readNumber(value, bounds), bounds.whole ? v.pipe(tidy, v.integer()) : tidy);
}

/** An id, given by itself or by a name in either language. Editors suggest the ids and the Czech names. */
export function choiceOf<Id extends string>(
  choices: Choices<Id>,
  aliases?: Readonly<Record<string, NoInfer<Id>>>,
): Schema<Id> {
  const spellings = new Set(idsOf(choices).flatMap((id) => [id, choices[id].cs]));
  return described((value) => readChoice(value, choices, aliases), v.picklist([...spellings]));
}

/** Any number of items. */
export function list<T>(item: Schema<T>): Schema<readonly T[]> {
  return lenient(itemsIn, v.array(item));
}

/** Values under names of the user's choice. Valibot's own record would drop a name such as "constructor". */
export function byName<T>(item: Schema<T>): Schema<Readonly<Record<string, T>>> {
  return described(
    (value) => mapRecord(recordOf(value), (inner, name) => within({ path: [name] }, () => readWith(item, inner))),
    v.record(v.string(), item),
  );
}

function everyKey(field: FieldReader, entries: v.ObjectEntries): Record<string, unknown> {
  return mapRecord(entries, (_, key) => field(key, (given) => given));
}

/** Refuses an unknown key, and fills in missing ones as empty, so that each key's own reader says what it wants. */
export function completed(value: unknown, entries: v.ObjectEntries): Record<string, unknown> {
  return everyKey(fieldsOf(value, Object.keys(entries)), entries);
}

/** These keys and no others. An unknown one is refused with the nearest known one. */
export function keys<Entries extends v.ObjectEntries>(entries: Entries): Schema<Keyed<Entries>> {
  return lenient((value) => completed(value, entries), v.strictObject(entries));
}

/** `keys` for a whole file, which may also state its format's version and its JSON Schema. */
export function documentOf<Entries extends v.ObjectEntries>(entries: Entries): Schema<Keyed<Entries>> {
  const body = v.object(entries);
  return described(
    (value) => readWith(body, everyKey(documentFields(value, Object.keys(entries)), entries)),
    v.strictObject({ $schema: v.optional(v.string()), kostka: v.optional(v.literal(FORMAT_VERSION)), ...entries }),
  );
}
