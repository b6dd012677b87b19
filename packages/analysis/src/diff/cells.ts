import { type Chance, mapRecord, type Text } from "@kostka/base";
import type { BaselineCell } from "@kostka/rules";

/** Stands in place of an obstacle. No obstacle's name is empty. */
export const WHOLE_ADVENTURE = "";

export interface MeasuredCell extends BaselineCell {
  /** A knock-out, a death or a tier, which follows from a character's roll. */
  readonly isConsequence?: boolean;
  /** Words for `obstacle` and `character`, where those are keys. */
  readonly title?: Text;
  readonly label?: Text;
  /** For a number that is no chance: the change that counts as 100 points. */
  readonly scale?: number;
}

/** The sections of a baseline, and what they leave out. */
export interface Measured {
  readonly chances: readonly MeasuredCell[];
  readonly totals: readonly MeasuredCell[];
  readonly damage: readonly MeasuredCell[];
  readonly played: readonly MeasuredCell[];
  readonly simulated: readonly MeasuredCell[];
  readonly warnings: readonly Text[];
  /** What the sources hold besides these numbers. */
  readonly unmeasured: readonly Text[];
  /** Cases that could not be worked out, with the reason. With no `obstacle` it is an adventure's evening. */
  readonly skipped: readonly { readonly source: string; readonly obstacle?: string; readonly reason: Text }[];
}

const NOTHING: Measured = {
  ...{ chances: [], totals: [], damage: [], played: [], simulated: [] },
  ...{ warnings: [], unmeasured: [], skipped: [] },
};

export function joined(parts: readonly Partial<Measured>[]): Measured {
  return mapRecord(NOTHING, (_, key) => parts.flatMap((part): readonly unknown[] => part[key] ?? [])) as Measured;
}

/** Twelve digits keep a baseline the same on every machine. 0 and 1 are kept for what is impossible and certain. */
export function stored({ probability, possible, certain }: Chance): number {
  if (!possible || certain) return Number(certain);
  return Math.min(1 - 1e-12, Math.max(1e-300, Number(probability.toPrecision(12))));
}

/** A share of trials has as many digits as tell one hit from the next. */
export function storedShare(share: number, trials: number): { chance: number; trials: number } {
  return { chance: Number(share.toFixed(String(trials).length + 1)), trials };
}
