// What to vary and over which values, as `--vary` and the library take it.
import {
  attempt,
  foldName,
  formatNumber,
  isBlank,
  isRecord,
  type KostkaError,
  quote,
  readWords,
  refuse,
  text,
  tidy,
  toNumber,
  wrongValue,
} from "@kostka/base";

const MOST_RUNS = 10_000;

/** An object is a character. */
export type Value = number | string | boolean | object;

export interface Order {
  /** As it was typed. */
  readonly name: string;
  readonly values: readonly Value[] | "all";
}

/** Refuses a sweep, or a list of levers, with too many runs. */
export function checkRunCount(runs: number): void {
  if (runs <= MOST_RUNS) return;
  const [en, cs] = (["en", "cs"] as const).map((language) =>
    [runs, MOST_RUNS].map((count) => formatNumber(count, language, 0)),
  );
  throw refuse(
    "size-limit",
    `That makes ${en[0]} runs, and the limit is ${en[1]}.`,
    `Výpočtů by bylo ${cs[0]}, ale smí jich být nejvýše ${cs[1]}.`,
  );
}

function notARange(written: string): KostkaError {
  const { en, cs } = quote(written);
  return refuse(
    "range-form",
    `${en} is not a range. Write 2..12, or 2..12:2 for every second value.`,
    `${cs} není rozsah. Napište 2..12, nebo 2..12:2 pro každou druhou hodnotu.`,
  );
}

const DOTS = /\.{2,3}(?![/\\])|…/;

const plainNumber = (written: string): number => toNumber(written.replace("%", "")) ?? Number.NaN;

/** `2..12`, `12..2`, `0.5..2:0.5` or `10%..50%:10%`. */
function readRange(written: string): Value[] {
  const [ends, by = "1", ...more] = written.split(":");
  const numbers = [...ends.split(DOTS), by].map(plainNumber);
  if (more.length > 0 || numbers.length !== 3 || numbers.some(Number.isNaN) || numbers[2] === 0)
    throw notARange(written);
  const [from, to] = numbers;
  const step = Math.abs(numbers[2]) * (to < from ? -1 : 1);
  const count = Math.floor(tidy((to - from) / step) + 1e-9) + 1;
  checkRunCount(count);
  return Array.from({ length: count }, (_, index) => {
    const value = Number((from + index * step).toFixed(9)) + 0;
    return written.includes("%") ? `${value}%` : value;
  });
}

function readValue(given: unknown): Value {
  if (typeof given === "boolean" || isRecord(given)) return given;
  const written = readWords(Array.isArray(given) ? given.join() : given);
  return toNumber(written) ?? (/^(true|false)$/i.test(written) ? /^t/i.test(written) : written);
}

/** A comma inside brackets belongs to a roll. Where semicolons part the values, any comma is a value's own. */
function readList(written: string): string[] {
  const hasDecimalCommas = /,\s/.test(written) && /\d,\d/.test(written);
  const separator = written.includes(";") ? /;/ : hasDecimalCommas ? /,\s(?![^()]*\))/ : /,(?![^()]*\))/;
  return written.split(separator).filter((item) => !isBlank(item));
}

/** `1,5..3,5` reaches its end by its steps, so its commas are decimal. `1..3,7` does not, and is a range and a 7. */
function isOneRange(written: string): boolean {
  const range = attempt(() => readRange(written));
  const end = written.split(":")[0].split(DOTS)[1];
  return !range.problem && (/: *0,\d/.test(written) || plainNumber(String(range.value.at(-1))) === plainNumber(end));
}

function readTyped(written: string): Value[] {
  const values: Value[] = [];
  for (const item of isOneRange(written) ? [written] : readList(written)) {
    if (/^ *\d+ *(?:[-–]|až|to) *\d+ *$/.test(item)) throw notARange(item.trim());
    checkRunCount(values.push(...(DOTS.test(item) ? readRange(item.trim()) : [item])));
  }
  return values;
}

function readValues(given: unknown): Order["values"] {
  if (typeof given === "string" && ["all", "vse", "vsechny"].includes(foldName(given.trim()))) return "all";
  const items: unknown[] = typeof given === "string" ? readTyped(given) : [given ?? []].flat();
  if (items.length === 0)
    throw wrongValue("", text("values, such as 2..12 or 2,4,8", "rozsah nebo seznam hodnot, třeba 2..12 nebo 2,4,8"));
  checkRunCount(items.length);
  return [...new Set(items.map(readValue))];
}

function entriesOf(given: unknown): [name: unknown, values: unknown][] {
  if (isRecord(given))
    return "name" in given && "values" in given ? [[given.name, given.values]] : Object.entries(given);
  const [, name, values] = (typeof given === "string" && /^([^=]+)=(.*)$/s.exec(given)) || [];
  if (!isBlank(name)) return [[name, values]];
  throw wrongValue(
    given,
    text("a name with its values, such as height=2..12", "jméno s hodnotami, třeba height=2..12"),
  );
}

/** Reads `"b=0..8"`, `{ b: "0..8" }`, `{ b: [0, 4] }` or `{ name, values }`, alone or in a list. There may be one or two. */
export function readOrders(given: unknown): Order[] {
  const entries = [given].flat().flatMap(entriesOf);
  if (entries.length === 0 || entries.length > 2) {
    throw refuse(
      "vary-count",
      `Vary one name or two, not ${entries.length}.`,
      `Najednou lze měnit jeden nebo dva údaje, ne ${entries.length}.`,
    );
  }
  return entries.map(([name, values]) => ({ name: readWords(name), values: readValues(values) }));
}
