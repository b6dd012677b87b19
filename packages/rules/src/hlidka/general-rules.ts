import { foldName, text, verbatim } from "@kostka/base";
import { ADVANTAGE, DISADVANTAGE, type Modifier } from "../system/modifiers.ts";
import type { NamedNumber } from "../system/parameter.ts";
import type { HlidkaRules } from "./settings.ts";

export function advantageModifiers(advantages: number, disadvantages: number, rules: HlidkaRules): Modifier[] {
  const cancel = advantages > 0 && disadvantages > 0;
  const several = (count: number, edge: 1 | -1, modifier: Modifier): Modifier[] =>
    Array.from({ length: count }, (_, index) => {
      if (index === 0 && !cancel) return { ...modifier, edge };
      if (rules.advantageStacks) return modifier;
      const ignoredBecause =
        index > 0
          ? text("several count as one", "více se jich nesčítá")
          : text("advantage and disadvantage cancel", "výhoda a nevýhoda se ruší");
      return { ...modifier, ignoredBecause };
    });
  return [
    ...several(advantages, 1, { label: ADVANTAGE, value: rules.advantage }),
    ...several(disadvantages, -1, { label: DISADVANTAGE, value: 0 - rules.disadvantage }),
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
