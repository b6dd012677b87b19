import { formatNumber } from "@kostka/base";
import type { VNode } from "preact";
import { language } from "../../state/preferences.ts";

export type Figure = readonly [label: string, value: number];

/** For the bar that stays in view on a phone. */
export const inALine = (figures: readonly Figure[], between = " · "): string =>
  figures.map(([label, value]) => `${label}\u00a0${formatNumber(value, language.value)}`).join(between);

/** The few numbers that are looked up most, in large type. One below 0 is marked where `isBudget`. */
export function Figures({ figures, isBudget }: { figures: readonly Figure[]; isBudget?: boolean }): VNode | null {
  if (figures.length === 0) return null;
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label} class={isBudget && value < 0 ? "overspent" : undefined}>
          <dt>{label}</dt>
          <dd>{formatNumber(value, language.value)}</dd>
        </div>
      ))}
    </dl>
  );
}
