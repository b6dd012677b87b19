// Keys that several kinds of scene share.
import {
  GAME_NUMBER,
  isBlank,
  lenient,
  optional,
  readFlag,
  readNumber,
  readWords,
  type Schema,
  type Text,
  text,
  tidy,
  toNumber,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";

/** The most of each that one fight, scene or fighter may have. */
export const PLAY_LIMITS = { fighters: 200, rounds: 1000, tries: 100, attacks: 20, actions: 20, uses: 1000 } as const;

export const INTEGER = v.pipe(v.number(), v.integer());
export const WORDS = optional(readWords, v.string());
export const FLAG = optional(readFlag, v.boolean());
/** A number or dice, kept as written. */
export const ROLL = optional(readWords, v.union([v.string(), INTEGER]));

export const wholeFrom = (
  min: number,
  max: number = GAME_NUMBER.max,
): v.OptionalSchema<Schema<number | undefined>, undefined> =>
  optional((value) => readNumber(value, { min, max, whole: true }), INTEGER);

/** The general message for missing text speaks of YAML, but these often come from a table. */
export function required(wanted: Text): Schema<string> {
  return lenient((value) => {
    if (isBlank(value)) throw wrongValue(value, wanted);
    return readWords(value);
  }, v.string());
}

/** A share as documents keep it, such as `30%`. */
export type Percentage = `${number}%`;

export const shareOf = (percentage: string): number => Number.parseFloat(percentage) / 100;

/** Reads `30%`, `30` or `0.3`. A bare 1 could be either end of the scale. */
export function readPercentage(value: unknown): Percentage {
  const isPercent = typeof value === "string" && value.includes("%");
  const number = toNumber(isPercent ? value.replace("%", "") : value);
  if (number === 1 && typeof value === "string" && !isPercent)
    throw wrongValue(value, text("1% or 100%", "1% nebo 100%"));
  const percent = number !== undefined && !isPercent && number <= 1 ? tidy(100 * number) : number;
  if (percent !== undefined && percent >= 0 && percent <= 100) return `${percent}%`;
  throw wrongValue(value, text("a share from 0% to 100%, such as 30%", "podíl od 0 % do 100 %, třeba 30%"));
}

/** On how earlier scenes went, by their names. */
export const ON_SCENES = { ifPassed: WORDS, ifFailed: WORDS };
export const CONDITION = { ...ON_SCENES, chance: optional(readPercentage, v.string()) };

/** It holds only if all that it has do. */
export type Condition = Readonly<v.InferOutput<v.ObjectSchema<typeof CONDITION, undefined>>>;
