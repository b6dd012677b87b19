import { foldName, text, verbatim } from "@kostka/base";
import type { Modifier } from "../system/modifiers.ts";
import type { NamedNumber } from "../system/parameter.ts";
import type { HlidkaRules } from "./settings.ts";

export const ADVANTAGE = text("Advantage", "Výhoda");
export const DISADVANTAGE = text("Disadvantage", "Nevýhoda");
export const ONLY_BEST_SKILL = text("only the best skill counts", "platí jen nejlepší dovednost");

export function advantageModifiers(rules: HlidkaRules, advantages: number, disadvantages: number): Modifier[] {
  const cancel = advantages > 0 && disadvantages > 0;
  const several = (count: number, modifier: Modifier): Modifier[] =>
    Array.from({ length: count }, (_, index) => {
      if (rules.advantageStacks) return modifier;
      if (index > 0) return { ...modifier, ignoredBecause: text("several count as one", "více se jich nesčítá") };
      return cancel
        ? { ...modifier, ignoredBecause: text("advantage and disadvantage cancel", "výhoda a nevýhoda se ruší") }
        : modifier;
    });
  return [
    ...several(advantages, { label: ADVANTAGE, value: rules.advantage }),
    ...several(disadvantages, { label: DISADVANTAGE, value: 0 - rules.disadvantage }),
  ];
}

/** The same potion, spell or prayer twice is no stronger. Different ones add up. */
export function effectModifiers(effects: readonly NamedNumber[]): Modifier[] {
  const reason = text("a repeated effect lasts longer but is no stronger", "opakovaný efekt trvá déle, ale nesílí");
  return [...new Set(effects.map(([name]) => foldName(name)))].flatMap((key) => {
    const doses = effects.filter(([name]) => foldName(name) === key);
    // By size, since the strongest dose of a curse is the lowest number.
    const strongest = doses.findIndex(([, value]) => doses.every(([, other]) => Math.abs(other) <= Math.abs(value)));
    return doses.map(([name, value], index) => ({
      label: verbatim(name),
      value,
      ignoredBecause: index === strongest ? undefined : reason,
    }));
  });
}

/** A gain for each level counts for all earlier levels, whenever it was taken. */
export function retroactiveGain(perLevel: number, level: number): number {
  return perLevel * level;
}

export function divideRoundingUp(dividend: number, divisor: number): number {
  return Math.ceil(dividend / divisor) + 0;
}
