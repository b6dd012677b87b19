import {
  type Bounds,
  type Choices,
  idsOf,
  isRecord,
  readChoice,
  readFlag,
  readNumber,
  type Text,
  text,
  unknownKey,
  within,
  wrongValue,
} from "@kostka/base";
import { isRandom, namesIn, parseExpression, printTerm } from "@kostka/dice";

/** Where the default comes from. An answer that rests on an `assumed` or `disputed` setting says so. */
export type Source = "book" | "sheet" | "article" | "libraries" | "assumed" | "disputed";

export type Cells = number | readonly Cells[] | { readonly [key: string]: Cells };

export interface Setting<Value = unknown> {
  readonly kind: "number" | "flag" | "choice" | "dice" | "table";
  readonly label: Text;
  readonly source: Source;
  /** The books' value. */
  readonly value: Value;
  readonly choices?: Choices;
  readonly bounds?: Bounds;
  read(written: unknown): Value;
}

export type ValuesOf<Settings> = {
  readonly [Key in keyof Settings]: Settings[Key] extends Setting<infer Value> ? Value : never;
};

/** The bounds of most tables. */
export const SMALL = { min: -100, max: 100 };

export function whole(value: number, source: Source, label: Text, min = 0, max = 1000): Setting<number> {
  const bounds = { min, max, whole: true };
  return { kind: "number", label, source, value, bounds, read: (written) => readNumber(written, bounds) };
}

export function flag(value: boolean, source: Source, label: Text): Setting<boolean> {
  return { kind: "flag", label, source, value, read: readFlag };
}

/** The first choice is the default. */
export function oneOf<Id extends string>(source: Source, label: Text, choices: Choices<Id>): Setting<Id> {
  return { kind: "choice", label, source, value: idsOf(choices)[0], choices, read: (it) => readChoice(it, choices) };
}

/** Any roll in notation. It is kept in a form that can stand as one term of a sum. */
export function dice(value: string, source: Source, label: Text): Setting<string> {
  const wanted = text("dice such as 1k10 or 2k6+", "hod kostkami, třeba 1k10 nebo 2k6+");
  const read = (written: unknown): string => {
    if (typeof written !== "string") throw wrongValue(written, wanted);
    const { expression, warnings } = parseExpression(written);
    if (!isRandom(expression) || namesIn(expression).length > 0 || warnings.length > 0)
      throw wrongValue(written, wanted);
    return printTerm(expression);
  };
  return { kind: "dice", label, source, value, read };
}

/** Numbers in named or numbered rows. A house rule names only the cells that it changes; a list is given whole. */
export function table<Value extends Cells>(
  value: Value,
  source: Source,
  label: Text,
  limits: Partial<Bounds> = {},
): Setting<Value> {
  const bounds = { min: -1000, max: 100_000, whole: true, ...limits };
  return {
    kind: "table",
    label,
    source,
    value,
    bounds,
    read: (written) => patchCells(value, written, bounds) as Value,
  };
}

function patchCells(base: Cells, patch: unknown, bounds: Bounds): Cells {
  if (typeof base === "number") return readNumber(patch, bounds);
  if (Array.isArray(base)) {
    if (!Array.isArray(patch) || patch.length !== base.length) {
      throw wrongValue(patch, text(`a list of ${base.length} entries`, `seznam o délce ${base.length}`));
    }
    return base.map((cell, index) => within({ path: [index] }, () => patchCells(cell, patch[index], bounds)));
  }
  const rows = base as Readonly<Record<string, Cells>>;
  const keys = Object.keys(rows);
  if (!isRecord(patch))
    throw wrongValue(patch, text(`named entries, such as ${keys[0]}`, `pojmenované položky, třeba ${keys[0]}`));
  const changed = Object.entries(patch).map(([key, cell]) => {
    if (!keys.includes(key)) throw unknownKey(key, keys);
    return [key, within({ path: [key] }, () => patchCells(rows[key], cell, bounds))];
  });
  return { ...rows, ...Object.fromEntries(changed) };
}
