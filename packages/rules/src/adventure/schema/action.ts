import { foldName, keys, type Output, optional, readNumber, refined, refuse, text } from "@kostka/base";
import * as v from "valibot";
import { FLAG, INTEGER, PLAY_LIMITS, ROLL, required, WORDS, wholeFrom } from "./parts.ts";

function readTargets(value: unknown): number | "all" {
  if (["all", "everyone", "vsichni", "vsechny", "vse"].includes(foldName(String(value)))) return "all";
  return readNumber(value, { min: 1, max: PLAY_LIMITS.fighters, whole: true });
}

const ENTRIES = keys({
  name: required(text("the action's name", "název akce")),
  damage: ROLL,
  heal: ROLL,
  /** For the whole evening. Without it there is no limit. */
  uses: wholeFrom(0, PLAY_LIMITS.uses),
  /** Rolled by its user. A failure spends the use and the turn. */
  check: WORDS,
  targets: optional(readTargets, v.union([INTEGER, v.literal("all")])),
  /** Rolled by each target. A success takes no damage, or with `half` half of it. */
  save: WORDS,
  half: FLAG,
});

/** A spell, a prayer or anything else that a fighter does in place of attacking. */
export const ACTION = refined(ENTRIES, (action) => {
  const { damage, heal, save, half } = action;
  if ((damage === undefined) === (heal === undefined)) {
    throw refuse(
      "damage-or-heal",
      "An action needs either damage or heal, and not both.",
      "U akce zadejte buď zranění (damage), nebo léčení (heal), ne obojí.",
    );
  }
  if (heal !== undefined && save !== undefined)
    throw refuse(
      "idle-key",
      "Nobody resists healing. Leave the save out.",
      "Léčení se nikdo nebrání. Záchranný hod vynechte.",
      "save",
    );
  if (half && save === undefined)
    throw refuse(
      "idle-key",
      "Half the damage needs a save to be rolled.",
      "Poloviční zranění platí jen po záchraně. Zadejte záchranný hod (save).",
      "half",
    );
  return action;
});

export type Action = Output<typeof ACTION>;
