import { type Text, text } from "@kostka/base";
import { extra } from "./parameter.ts";

export interface Modifier {
  readonly label: Text;
  readonly value: number;
  /** Set when the modifier does not count. */
  readonly ignoredBecause?: Text;
  /** Set on the advantage or disadvantage that the game's die counts by itself, once it is told the edge. */
  readonly edge?: 1 | -1;
  /** What is rolled in place of the die, where a house rule makes that edge more than a number. `value` is then 0. */
  readonly roll?: string;
}

export const ADVANTAGE = text("Advantage", "Výhoda");
export const DISADVANTAGE = text("Disadvantage", "Nevýhoda");
export const ONLY_BEST_SKILL = text("only the best skill counts", "platí jen nejlepší dovednost");
export const GM_MODIFIER = extra(text("GM's modifier", "Oprava od PJ"));

/** A modifier that is listed only if it is not zero. */
export function unlessZero(label: Text, value: number, ignoredBecause?: Text): Modifier[] {
  return value === 0 ? [] : [{ label, value, ignoredBecause }];
}

export function fromGm(value: number, label = GM_MODIFIER.label): Modifier[] {
  return unlessZero(label, value);
}

/** Of modifiers that exclude each other, the best one counts. */
export function bestOnly(modifiers: readonly Modifier[], reason: Text): Modifier[] {
  const best = modifiers.findIndex(({ value }) => modifiers.every((other) => other.value <= value));
  return modifiers.map((modifier, index) => (index === best ? modifier : { ...modifier, ignoredBecause: reason }));
}

/** The sum of those that count. */
export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value, ignoredBecause }) => sum + (ignoredBecause ? 0 : value), 0);
}
