import {
  type Bounds,
  type Choices,
  choiceOf,
  deferred,
  fieldsOf,
  idsOf,
  isRecord,
  lenient,
  mapRecord,
  numberIn,
  readFlag,
  type Schema,
  type Text,
  text,
  verbatim,
  wrongValue,
} from "@kostka/base";
import { isRandom, namesIn, parseExpression, printTerm } from "@kostka/dice";
import * as v from "valibot";
import type { Topic } from "./topics.ts";

/** Where the default comes from. An answer that rests on an `assumed` or `disputed` setting says so. */
export type Source = "book" | "sheet" | "article" | "libraries" | "assumed" | "disputed";

export type Cells = number | readonly Cells[] | { readonly [key: string]: Cells };

/** A `weapon` is for close combat, and a `missile` is shot or thrown. */
export type ItemKind = "weapon" | "missile" | "armour" | "shield" | "helm";

export interface Setting<Value = unknown> {
  readonly kind: "number" | "flag" | "choice" | "dice" | "table";
  readonly label: Text;
  readonly source: Source;
  readonly topic?: Topic;
  /** What the label leaves out, such as where each choice comes from. */
  readonly note?: Text;
  /** The books' value. */
  readonly value: Value;
  readonly choices?: Choices;
  readonly bounds?: Bounds;
  /** Of a table of equipment, to which house rules may add rows. */
  readonly items?: {
    readonly kind: ItemKind;
    readonly names: Choices;
    /** Each column, with its number in an added row that leaves it out, if it may. */
    readonly standard: Readonly<Record<string, number | undefined>>;
  };
  /** Of a house rule for this setting. Of a table, it gives only the cells named. */
  readonly schema: Schema<unknown>;
}

export type ValuesOf<Settings> = {
  readonly [Key in keyof Settings]: Settings[Key] extends Setting<infer Value> ? Value : never;
};

/** The bounds of most tables. */
export const SMALL = { min: -100, max: 100 };

/** Lays `patch` over `base`, key by key. A list is replaced whole. */
export function merged(base: unknown, patch: unknown): unknown {
  if (!isRecord(base) || !isRecord(patch)) return patch ?? base;
  return {
    ...base,
    ...mapRecord(patch, (inner, key) => merged(Object.hasOwn(base, key) ? base[key] : undefined, inner)),
  };
}

export function whole(value: number, source: Source, label: Text, min = 0, max = 1000): Setting<number> {
  const bounds = { min, max, whole: true };
  return { kind: "number", label, source, value, bounds, schema: numberIn(bounds) };
}

const FLAG = lenient(readFlag, v.boolean());

export function flag(value: boolean, source: Source, label: Text): Setting<boolean> {
  return { kind: "flag", label, source, value, schema: FLAG };
}

/** The first choice is the default. */
export function oneOf<Id extends string>(source: Source, label: Text, choices: Choices<Id>): Setting<Id> {
  return { kind: "choice", label, source, value: idsOf(choices)[0], choices, schema: choiceOf(choices) };
}

const DICE = lenient((written) => {
  const wanted = text("dice such as 1k10 or 2k6+", "hod kostkami, třeba 1k10 nebo 2k6+");
  if (typeof written !== "string") throw wrongValue(written, wanted);
  const { expression, warnings } = parseExpression(written);
  if (!isRandom(expression) || namesIn(expression).length > 0 || warnings.length > 0) throw wrongValue(written, wanted);
  return printTerm(expression);
}, v.string());

/** Any roll in notation. It is kept in a form that can stand as one term of a sum. */
export function dice(value: string, source: Source, label: Text): Setting<string> {
  return { kind: "dice", label, source, value, schema: DICE };
}

/** Numbers in named or numbered rows. A house rule names only the cells that it changes; a list is given whole. */
export function table<Value extends Cells>(
  value: Value,
  source: Source,
  label: Text,
  limits: Partial<Bounds> = {},
): Setting<Value> {
  const bounds = { min: -1000, max: 100_000, whole: true, ...limits };
  return { kind: "table", label, source, value, bounds, schema: deferred(() => cellsLike(value, numberIn(bounds))) };
}

function cellsLike(cells: Cells, cell: Schema<number>): Schema<unknown> {
  if (typeof cells === "number") return cell;
  if (Array.isArray(cells)) {
    return lenient(
      (value) => {
        if (Array.isArray(value) && value.length === cells.length) return value;
        throw wrongValue(value, text(`a list of ${cells.length} entries`, `seznam o délce ${cells.length}`));
      },
      v.strictTuple(cells.map((inner) => cellsLike(inner, cell))),
    );
  }
  const rows = mapRecord(cells as Readonly<Record<string, Cells>>, (inner) => cellsLike(inner, cell));
  const [first] = Object.keys(rows);
  return someOf(rows, text(`named entries, such as ${first}`, `tabulka pojmenovaných položek, třeba ${first}`));
}

/** Any of these keys, each with a value. */
function someOf(entries: Readonly<Record<string, Schema<unknown>>>, wanted: Text): Schema<Record<string, unknown>> {
  return lenient(
    (value) => {
      if (!isRecord(value)) throw wrongValue(value, wanted);
      fieldsOf(value, Object.keys(entries));
      return value;
    },
    v.strictObject(mapRecord(entries, (entry) => v.exactOptional(entry))),
  );
}

/** The house rules of one game. Editors show each setting's label and the books' value. */
export function houseRulesFor(settings: Readonly<Record<string, Setting>>): Schema<Record<string, unknown>> {
  const entries = mapRecord(settings, ({ schema, label, value }) =>
    v.pipe(schema, v.metadata({ description: `${label.en} / ${label.cs}`, default: value })),
  );
  return someOf(
    entries,
    text("settings such as hlidka: { advantage: 3 }", "nastavení, třeba hlidka: { advantage: 3 }"),
  );
}

/** A setting's value in words. */
export function valueInWords({ choices, kind }: Setting, written: string): Text {
  if (kind === "flag") return written === "true" ? text("yes", "ano") : text("no", "ne");
  return choices?.[written] ?? verbatim(written);
}
