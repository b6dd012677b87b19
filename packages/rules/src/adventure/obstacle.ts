// An obstacle as an adventure's file holds it.
import {
  completed,
  foldName,
  GAME_NUMBER,
  isBlank,
  keys,
  lenient,
  listOf,
  optional,
  readNumber,
  readWith,
  readWords,
  type Schema,
  type Text,
  text,
  toFlag,
  toNumber,
  unlessBlank,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { readNamedNumbers } from "../system/parameter.ts";

const INTEGER = v.pipe(v.number(), v.integer());
const WHOLE = optional((value) => readNumber(value, GAME_NUMBER), INTEGER);
export const WORDS = optional(readWords, v.string());

/** The general message for missing text speaks of YAML, but these often come from a table. */
export function required(wanted: Text): Schema<string> {
  return lenient((value) => {
    if (isBlank(value)) throw wrongValue(value, wanted);
    return readWords(value);
  }, v.string());
}

/** Everyone, or those named. */
export function readWho(value: unknown): boolean | string[] {
  if (Array.isArray(value)) return listOf(readWords)(value);
  if (typeof value === "object") throw wrongValue(value, text("yes, or a list of names", "ano, nebo seznam jmen"));
  if (["all", "everyone", "vsichni", "vsem", "vsechny"].includes(foldName(String(value)))) return true;
  return (
    toFlag(value) ??
    String(value)
      .split(/[,;\n]/)
      .flatMap((name) => unlessBlank(readWords)(name) ?? [])
  );
}

const WHO = optional(readWho, v.union([v.boolean(), v.array(v.string())]));

/** `6 sáhů`, or `pád z 6 sáhů`. */
const HEIGHT_WITH_UNIT = /^\s*(?:(?:pád|fall)\s+(?:(?:ze?|of)\s+)?)?([\d.,]+)\s*(?:s[áa]h\p{L}*|fathoms?)\.?\s*$/iu;

function readHeight(value: unknown): number {
  const height = HEIGHT_WITH_UNIT.exec(String(value))?.[1] ?? value;
  if (toNumber(height) === undefined) throw wrongValue(value, text("a height in sáhs", "výška v sázích"));
  return readNumber(height, { min: 0, max: GAME_NUMBER.max, whole: false });
}

/** The opponent's name may come first: `Strážný: INT=1` or `Strážný (INT 1)`. */
function readOpponent(value: unknown): Record<string, number> {
  const owned = typeof value === "string" ? /^[^=:(\d]+(?::(?=\s*\p{L})(.*)|\((.*\d.*)\)\s*)$/u.exec(value) : null;
  return Object.fromEntries(readNamedNumbers(owned ? (owned[1] ?? owned[2]) : value));
}

const ON_FAILURE = {
  fall: optional(readHeight, v.pipe(v.number(), v.minValue(0))),
  damage: optional(readWords, v.union([v.string(), INTEGER])),
};

export const OBSTACLE = keys({
  name: required(text("the obstacle's name", "název překážky")),
  check: required(text("a check as the book prints it", "hod zapsaný jako v příručce")),
  // The difficulty that the check calls X, or leaves out.
  x: WHOLE,
  modifier: WHOLE,
  advantage: WHO,
  disadvantage: WHO,
  opponent: optional(readOpponent, v.record(v.string(), INTEGER)),
  onFailure: optional((value) => {
    const effects = completed(value, ON_FAILURE);
    if (isBlank(effects.fall) && HEIGHT_WITH_UNIT.test(String(effects.damage))) return { fall: effects.damage };
    return Object.values(effects).every(isBlank) ? undefined : effects;
  }, v.strictObject(ON_FAILURE)),
  note: WORDS,
});

export type Obstacle = Readonly<v.InferOutput<typeof OBSTACLE>>;

/** Checks one obstacle, given as in an adventure file. */
export const readObstacle = (value: unknown): Obstacle => readWith(OBSTACLE, value);
