import type { Chance, Text } from "@kostka/base";
import type { Baseline, BaselineCell } from "@kostka/rules";

export interface MeasuredCell extends BaselineCell {
  /** A knock-out, a death or a tier, which follows from a character's roll. */
  readonly isConsequence?: boolean;
  /** Words for `obstacle` and `character`, where those are keys. */
  readonly title?: Text;
  readonly label?: Text;
  /** For a number that is no chance: the change that counts as 100 points. */
  readonly scale?: number;
}

export type Section = keyof Baseline;
export const SECTIONS: readonly Section[] = ["chances", "totals", "damage"];

export type Measured = Readonly<Record<Section, readonly MeasuredCell[]>> & {
  readonly warnings: readonly Text[];
  /** What the sources hold besides exact chances. */
  readonly unmeasured: readonly Text[];
  /** Cases that could not be worked out, with the reason. */
  readonly skipped: readonly { readonly source: string; readonly obstacle: string; readonly reason: Text }[];
};

/** Twelve digits keep a baseline the same on every machine. 0 and 1 are kept for what is impossible and certain. */
export function stored({ probability, possible, certain }: Chance): number {
  if (!possible || certain) return Number(certain);
  return Math.min(1 - 1e-12, Math.max(1e-300, Number(probability.toPrecision(12))));
}
