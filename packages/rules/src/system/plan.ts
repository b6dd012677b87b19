import type { Text } from "@kostka/base";
import type { Pairs, Program, Statement, Step } from "@kostka/dice";
import type { Modifier } from "./modifiers.ts";
import type { Bindings } from "./rulebook.ts";
import type { Split } from "./split.ts";

/** A rule applied to one case: the program to run, and what a reader needs beside its numbers. */
export interface Plan {
  /** Links the program, which many readers of a plan never need. It is quicker to solve without the outputs in `skipped`. */
  readonly program: (skipped?: readonly string[]) => Program;
  /** What the program is linked from, if it comes from rule files. An evening runs a check's as a function. */
  readonly rule?: { readonly statements: readonly Statement[]; readonly bindings: Bindings };
  /** The gist of the program, such as `1k10 + 8 > 13`. */
  readonly short: string;
  /** Words for the program's outputs. */
  readonly labels: Readonly<Record<string, Text>>;
  readonly modifiers?: readonly Modifier[];
  readonly assumptions?: readonly Text[];
  readonly warnings?: readonly Text[];
  readonly notes?: readonly Text[];
  /** Set when the first numeric output stands for a value in real units. */
  readonly measure?: Measure;
  /** The outputs that are bands of one total, lowest first, each with words for reaching at least it. */
  readonly tiers?: readonly { readonly key: string; readonly atLeast: Text }[];
  /** The chance that answers the question, if that is not the first. Of tiers, the one to reach. */
  readonly lead?: string;
  /** The outputs that only repeat what the others say, such as a failure beside a success. Charts and gates skip them. */
  readonly redundant?: readonly string[];
  /** Set where one number decides the chances. */
  readonly split?: Split;
  /** Tells one roll in words. */
  readonly narrate?: (steps: readonly Step[]) => Text[];
  /** The text, if the program is a user's own script. Its variables are then worth showing, and errors point into it. */
  readonly script?: string;
}

/** How a rolled bonus turns into metres, minutes or the like. */
export interface Measure {
  readonly label: Text;
  readonly unit: string;
  /** The unit that people know it by, if that is another: a hunt's amount is days. */
  readonly shownUnit: string;
  readonly shownUnitName: Text;
  realValuesOf(bonuses: Pairs): RealValues;
}

export interface RealValues {
  readonly quantity: string;
  readonly unit: string;
  readonly distribution: [value: number, probability: number][];
  readonly mean: number;
  /** The value that this per cent of rolls does not exceed. */
  readonly percentiles: Readonly<Record<string, number>>;
}

/** Adds to a plan's lists and labels. */
export function extend(plan: Plan, more: Partial<Plan>): Plan {
  return {
    ...plan,
    ...more,
    labels: { ...plan.labels, ...more.labels },
    assumptions: [...(plan.assumptions ?? []), ...(more.assumptions ?? [])],
    warnings: [...(plan.warnings ?? []), ...(more.warnings ?? [])],
    notes: [...(plan.notes ?? []), ...(more.notes ?? [])],
  };
}
