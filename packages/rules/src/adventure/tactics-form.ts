import { text, verbatim } from "@kostka/base";
import { type FighterField, YES_OR_NO } from "../system/fighter-form.ts";
import { ROWS, TACTIC_BOUNDS, TACTICS, TARGET_NAMES } from "./fighter.ts";

const BY_WEAPON = text("by the weapon", "podle zbraně");

/** What an editor asks about how someone behaves in a fight, in any game. */
export const TACTICS_FORM: readonly FighterField[] = [
  { spellings: TACTICS.row, label: text("Row", "Řada"), choices: ROWS, standard: ROWS.front },
  {
    spellings: TACTICS.target,
    label: text("Target", "Cíl"),
    choices: TARGET_NAMES,
    standard: text("as the rules say", "podle pravidel"),
  },
  {
    spellings: TACTICS.attacks,
    label: text("Attacks a round", "Útoků za kolo"),
    bounds: TACTIC_BOUNDS.attacks,
    standard: verbatim("1"),
  },
  { spellings: TACTICS.ranged, label: text("Shoots", "Střílí"), choices: YES_OR_NO, standard: BY_WEAPON },
  {
    spellings: TACTICS.reload,
    label: text("Rounds to reload", "Kol na nabití"),
    bounds: TACTIC_BOUNDS.reload,
    standard: BY_WEAPON,
  },
];
