// What the GM adds to a roll, in this game's words.
import { text } from "@kostka/base";
import { fromGm, GM_MODIFIER, type Modifier } from "../system/modifiers.ts";
import { extra } from "../system/parameter.ts";

export const BONUS_OR_MALUS = extra(text(GM_MODIFIER.label.en, "Bonus či postih"));

export const bonusOrMalus = (value: number): Modifier[] => fromGm(value, BONUS_OR_MALUS.label);
