import {
  completed,
  GAME_NUMBER,
  isBlank,
  isRecord,
  optional,
  readNumber,
  refuse,
  type Schema,
  text,
  toNumber,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import type { GameSystem } from "../../system/game-system.ts";
import { FLAG, PLAY_LIMITS, ROLL, WORDS, wholeFrom } from "./parts.ts";

/** `6 sáhů`, `4 m`, or `pád z 6 sáhů`. */
const HEIGHT_WITH_UNIT =
  /^\s*(?:(?:pád|fall)\s+(?:(?:ze?|of)\s+)?)?([\d.,]+)\s*(?:(s[áa]h\p{L}*|fathoms?)|m|met(?:r|er)\p{L}*)\.?\s*$/iu;

/** The unit that a height is written with, by its English name. */
export function heightUnitIn(value: unknown): "sáh" | "metre" | undefined {
  const [written, , fathoms] = HEIGHT_WITH_UNIT.exec(String(value)) ?? [];
  return written === undefined ? undefined : fathoms ? "sáh" : "metre";
}

function readHeight(value: unknown): number {
  const height = HEIGHT_WITH_UNIT.exec(String(value))?.[1] ?? value;
  if (toNumber(height) === undefined) throw wrongValue(value, text("a height, such as 6", "výška, třeba 6"));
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
  if (isBlank(effect.fall) && heightUnitIn(effect.damage) === "sáh")
    return { ...effect, fall: effect.damage, damage: undefined };
  return Object.values(effect).every(isBlank) ? undefined : effect;
}, v.strictObject(ENTRIES));

/** Reading a height drops its unit, so this takes a scene as it was written. */
export function checkHeightUnits(
  scene: Readonly<Record<string, unknown>>,
  { fall, name, shortName }: GameSystem,
): void {
  for (const key of ["onFailure", "onSuccess", "harm"]) {
    const effect = scene[key];
    if (!fall || !isRecord(effect)) continue;
    const field = isBlank(effect.fall) ? "damage" : "fall";
    const unit = heightUnitIn(effect[field]);
    if (unit === undefined || unit === fall.unit.en[0] || (field === "damage" && unit !== "sáh")) continue;
    throw refuse(
      "wrong-value",
      `Give the height in ${fall.unit.en[1]}, the unit of ${shortName}.`,
      `Jednotkou výšky ve hře ${name.cs} je ${fall.unit.cs[0]}. Výšku převeďte.`,
      key,
      field,
    );
  }
}
