import {
  completed,
  GAME_NUMBER,
  isBlank,
  optional,
  readNumber,
  type Schema,
  text,
  toNumber,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { FLAG, PLAY_LIMITS, ROLL, WORDS, wholeFrom } from "./parts.ts";

/** `6 sáhů`, or `pád z 6 sáhů`. */
const HEIGHT_WITH_UNIT = /^\s*(?:(?:pád|fall)\s+(?:(?:ze?|of)\s+)?)?([\d.,]+)\s*(?:s[áa]h\p{L}*|fathoms?)\.?\s*$/iu;

function readHeight(value: unknown): number {
  const height = HEIGHT_WITH_UNIT.exec(String(value))?.[1] ?? value;
  if (toNumber(height) === undefined) throw wrongValue(value, text("a height in sáhs", "výška v sázích"));
  return readNumber(height, { min: 0, max: GAME_NUMBER.max, whole: false });
}

const ENTRIES = {
  /** In the game's own unit. */
  fall: optional(readHeight, v.pipe(v.number(), v.minValue(0))),
  /** What a fall ends on, in a game where that matters. */
  surface: WORDS,
  /** After a success it may be `half`: of what a failure does. */
  damage: ROLL,
  heal: ROLL,
  /** Rounds without air. */
  breath: wholeFrom(0, PLAY_LIMITS.rounds),
  unprepared: FLAG,
  /** Ends the evening. */
  end: FLAG,
};

/** What a scene does to a member. */
export type Effect = Readonly<v.InferOutput<v.StrictObjectSchema<typeof ENTRIES, undefined>>>;

/** One with nothing in it is none. */
export const EFFECT: v.OptionalSchema<Schema<Effect | undefined>, undefined> = optional((value) => {
  const effect = completed(value, ENTRIES);
  if (isBlank(effect.fall) && HEIGHT_WITH_UNIT.test(String(effect.damage)))
    return { ...effect, fall: effect.damage, damage: undefined };
  return Object.values(effect).every(isBlank) ? undefined : effect;
}, v.strictObject(ENTRIES));
