import { CALCULATORS, findEntry, rulebookOf } from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import { settingOf } from "./options.ts";
import type { Options } from "./types.ts";

export interface Calculated {
  readonly values: Readonly<Record<string, number | string>>;
  /** The same for people, as labels with values. */
  readonly lines: readonly (readonly [label: string, value: string])[];
  readonly assumptions: readonly string[];
}

/** Applies a rule that has no roll in it, such as `drdplus scale` or `hlidka life`. */
export function calculate(
  id: string,
  parameters: Readonly<Record<string, unknown>>,
  options: Options = {},
): Calculated {
  const { rules, language } = settingOf(options);
  const calculator = findEntry(CALCULATORS, id);
  const { values, lines, assumptions } = calculator.calculate(parameters, rulebookOf(rules, calculator.game));
  return {
    values,
    lines: lines.map(([label, value]) => [label[language], value[language]]),
    assumptions: inLanguage(assumptions, language),
  };
}
