import { distance } from "fastest-levenshtein";
import { KostkaError } from "./error.ts";
import { keyInWords, keyWithLabel } from "./key-labels.ts";
import { plainSigns } from "./signs.ts";
import { foldName, type Text, text } from "./text.ts";

/** An error to throw, with the keys that lead to the value at fault. */
export function refuse(code: string, en: string, cs: string, ...path: (string | number)[]): KostkaError {
  return new KostkaError(code, text(en, cs), path.length > 0 ? { path } : {});
}

/** The form in which keys and choices are compared: `hitPoints`, `hit-points` and `Hit points` are the same. */
export function looseKey(name: string): string {
  if (/^[a-z\d]*$/i.test(name)) return name.toLowerCase();
  return foldName(plainSigns(name)).replace(/[-_]/g, "");
}

/** The edits that turn one name into the other, apart from case, accents and separators. */
export function distanceBetween(name: string, other: string): number {
  return distance(looseKey(name.slice(0, 80)), looseKey(other.slice(0, 80)));
}

/** The known name that is spelt most like this one, however unlike that is. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const ranked = known.map((other) => ({ other, gap: distanceBetween(name, other) })).sort((a, b) => a.gap - b.gap);
  return ranked[0]?.other;
}

/** A user's value in each language's quotation marks, cut short if it is long. */
export function quote(value: unknown): Text {
  const isPlain = typeof value !== "object" || value === null;
  const written = isPlain ? String(value) : Array.isArray(value) ? "[…]" : "{…}";
  const short = written.length > 60 ? `${written.slice(0, 60)}…` : written;
  return text(`"${short}"`, `„${typeof value === "number" ? short.replace(".", ",") : short}“`);
}

/** The error for a key that is not known, with the one that was probably meant. */
export function unknownKey(key: string, known: readonly string[]): KostkaError {
  const { en, cs } = quote(key);
  // Whoever writes "rasa" means `race`, however far apart the two are spelt.
  const guess = known.find((it) => looseKey(keyInWords(it, "cs")) === looseKey(key)) ?? nearest(key, known) ?? "";
  return refuse(
    "unknown-key",
    `Unknown key ${en}. Did you mean "${guess}"?`,
    `Neznámý klíč ${cs}. Nemá to být ${keyWithLabel(guess, "cs", `„${guess}“`)}?`,
    key,
  );
}

/** The error for a value that is missing, or not what is `wanted`. In Czech, that follows „má to být“. */
export function wrongValue(value: unknown, wanted: Text): KostkaError {
  if (isBlank(value))
    return refuse("missing-value", `Missing: give ${wanted.en}.`, `Chybí hodnota: má to být ${wanted.cs}.`);
  const { en, cs } = quote(value);
  return refuse("wrong-value", `Expected ${wanted.en}, not ${en}.`, `Má to být ${wanted.cs}, ne ${cs}.`);
}

/** Whether a value is missing, or only spaces. */
export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

/** Whether a value is keys with values, and no list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The numbers that a field takes, ends included. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

/** Wide enough for any character, and narrow enough that no sum of them nears the engine's limit. */
export const GAME_NUMBER: Bounds = { min: -10_000, max: 10_000, whole: true };

/** "1,000" is one in Czech and a thousand in English. */
const READS_TWO_WAYS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Reads a number as people type it: `+3`, `−1`, `3,00`, `1 000`, `1e6`. */
export function toNumber(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (typeof value !== "string") return undefined;
  const written = plainSigns(value)
    .trim()
    .replace(/^([+-]) +/, "$1")
    .replace(/(?<=\d) (?=\d{3}\b)/g, "");
  if (READS_TWO_WAYS.test(written)) return undefined;
  const number = Number(written.replace(",", "."));
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(written) && Number.isFinite(number) ? number : undefined;
}

/** `toNumber`, refusing what is no number or lies outside the bounds. */
export function readNumber(value: unknown, { min, max, whole }: Bounds): number {
  const given = toNumber(value);
  // A spreadsheet's formula may leave 3.0000000000000004.
  const number =
    given !== undefined && whole && Math.abs(given - Math.round(given)) < 1e-11 ? Math.round(given) : given;
  if (number === undefined || (whole && !Number.isInteger(number))) {
    if (typeof value === "string" && READS_TWO_WAYS.test(value))
      throw wrongValue(value, text("a number written like 1000 or 1.5", "číslo ve tvaru 1000 nebo 1,5"));
    throw wrongValue(value, whole ? text("a whole number", "celé číslo") : text("a number", "číslo"));
  }
  if (number < min || number > max) {
    const [low, high] = [min, max].map((bound) =>
      Math.abs(bound) >= 1e9 ? bound.toExponential().replace("+", "") : bound,
    );
    throw wrongValue(
      value,
      text(`a number within the limits ${low} to ${high}`, `číslo v rozmezí ${low} až ${high}`.replaceAll(".", ",")),
    );
  }
  return number + 0;
}

const YES = ["true", "yes", "y", "ano", "a", "pravda", "1", "x", "✓", "✔", "☑", "☒"];
const NO = ["false", "no", "n", "ne", "nepravda", "0", "", "☐"];

/** Reads a yes or no in either language, or a tick. An empty value is a no. */
export function toFlag(value: unknown): boolean | undefined {
  const word = typeof value === "object" && value !== null ? "?" : foldName(String(value ?? ""));
  return YES.includes(word) ? true : NO.includes(word) ? false : undefined;
}

/** `toFlag`, refusing what is neither yes nor no. */
export function readFlag(value: unknown): boolean {
  const flag = toFlag(value);
  if (flag === undefined) throw wrongValue(value, text("true or false", "ano nebo ne"));
  return flag;
}

/** The name of each choice, by its id. */
export type Choices<Id extends string = string> = Readonly<Record<Id, Text>>;

/** `Object.keys`, with their type. */
export function idsOf<Id extends string>(choices: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(choices) as Id[];
}

/** Takes a choice by its id, or by its name in either language. */
export function readChoice<Id extends string>(
  value: unknown,
  choices: Choices<Id>,
  aliases: Readonly<Record<string, Id>> = {},
): Id {
  const key = typeof value === "string" ? looseKey(value) : undefined;
  const ids = idsOf(choices);
  const found =
    ids.find((id) => looseKey(id) === key) ??
    ids.find((id) => [choices[id].en, choices[id].cs].some((name) => looseKey(name) === key)) ??
    Object.entries(aliases).find(([alias]) => looseKey(alias) === key)?.[1];
  if (found !== undefined) return found;
  throw wrongValue(
    value,
    text(`one of ${ids.join(", ")}`, `jedna z možností: ${ids.map((id) => choices[id].cs).join(", ")}`),
  );
}

/** The same keys with each value changed. */
export function mapRecord<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  return Object.fromEntries(idsOf(record).map((key) => [key, change(record[key], key)])) as Record<Key, To>;
}
