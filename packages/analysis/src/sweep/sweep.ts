// What a sweep finds: one answer's figures at each value of one name, or each pair of values of two.
import type { Problem, Text } from "@kostka/base";
import type { Bound, Game, RuleChange, Value } from "@kostka/rules";
import type { Estimate } from "../outcomes.ts";

export interface SweepAxis {
  /** As it was typed. */
  readonly name: string;
  readonly label: Text;
  readonly values: readonly Value[];
  /** Each value in words, and as a number where all of them are numbers. */
  readonly words: readonly Text[];
  readonly numbers?: readonly number[];
  /** The index of the value that the question or the adventure has as it stands, or −1. */
  readonly current: number;
}

/** A chance, or the mean of a number. */
export interface Figure {
  /** What a target calls it. */
  readonly key: string;
  /** What makes it the same figure in every run, if its key does not: a tier's key is its threshold. */
  readonly identity?: string;
  readonly label: Text;
  readonly value: Estimate | number;
  /** It is left out of tables and charts unless it is asked for. */
  readonly isMinor?: boolean;
  /** Why it would mislead by itself, for a target that picks this run by it. */
  readonly caveat?: Text;
}

/** What one run tells. Its first figure that is not minor answers the question. */
export interface Measured<Answer = unknown> {
  readonly figures: readonly Figure[];
  readonly sample?: { readonly trials: number; readonly seed: number };
  readonly warnings: readonly Text[];
  readonly assumptions: readonly Text[];
  /** The whole answer, and about how many numbers it holds. */
  readonly answer: Answer;
  readonly size: number;
}

/** A run that was worked out, and one that the rules refuse. `at` is the index of its value on each axis. */
export type Done<Answer = unknown> = Measured<Answer> & { readonly at: readonly number[] };
export type Refused = { readonly at: readonly number[]; readonly problem: Problem };

export interface Run<Answer = unknown> {
  /** The index of its value on each axis. */
  readonly at: readonly number[];
  /** One for each of the sweep's columns, if it has that figure. */
  readonly values: readonly (Figure["value"] | undefined)[];
  readonly sample?: Measured["sample"];
  readonly answer: Answer;
}

export interface Verdict {
  readonly bound: Omit<Bound, "subject">;
  /** The run that meets the target most narrowly, or else the one that comes nearest. */
  readonly run: number;
  readonly isMet: boolean;
  /** False if more trials could well pick another run. */
  readonly isSettled: boolean;
  readonly caveat?: Text;
}

export interface Sweep<Answer = unknown> {
  readonly title: Text;
  readonly game?: Game;
  readonly axes: readonly SweepAxis[];
  /** The figures to show. The one asked for, or else the one that answers the question, comes first. */
  readonly columns: readonly { readonly identity: string; readonly label: Text; readonly isChance: boolean }[];
  /** The chances of the first run, any of which a target may name. */
  readonly chances: readonly Omit<Figure, "value">[];
  /** The last axis moves fastest. */
  readonly runs: readonly Run<Answer>[];
  readonly verdict?: Verdict;
  readonly houseRules: readonly RuleChange[];
  readonly warnings: readonly Text[];
  readonly assumptions: readonly Text[];
}
