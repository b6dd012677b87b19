import type { Options } from "./options.ts";

/** Names with numbers: `{ OBR: 4 }`, `"OBR=4, Akrobacie=2"` or `["OBR=4"]`. */
export type Values = Readonly<Record<string, number | string>> | string | readonly string[];

/** Notation, a check as the book prints it, or a question of the catalogue such as `hlidka fall`. */
export type Request =
  | string
  | { readonly question: string; readonly parameters?: Readonly<Record<string, unknown>> }
  | {
      readonly notation: string;
      readonly set?: Values;
      readonly opponent?: Values;
      readonly modifier?: number | string;
      readonly advantage?: boolean | number | string;
      readonly disadvantage?: boolean | number | string;
    };

export interface AskOptions extends Options {
  /** Simulates this many trials, even where an exact answer is possible. */
  readonly trials?: number | string;
  /** 1 by default. The same seed and trials give the same counts on any number of workers. */
  readonly seed?: number | string;
  readonly workers?: number | string;
  /** Stops a simulation at once. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called during a simulation. `answerSoFar` must be called before this returns. */
  readonly onProgress?: (progress: { done: number; planned: number; answerSoFar: () => Answer }) => void;
}

export type Pairs = readonly (readonly [value: number, probability: number])[];

export interface Summary {
  /** Rises by value, and leaves out impossible values. */
  readonly distribution: Pairs;
  readonly mean: number;
  readonly sd: number;
}

export interface AppliedModifier {
  readonly label: string;
  readonly value: number;
  readonly counted: boolean;
  /** Why it did not count. */
  readonly reason?: string;
  /** What is rolled in place of the die, where a house rule makes an advantage more than a number. `value` is then 0. */
  readonly roll?: string;
}

/** What every answer says besides its numbers. */
export interface Explanation {
  /** Notation that gives the same answer. */
  readonly reading: string;
  readonly short: string;
  readonly modifiers: readonly AppliedModifier[];
  readonly notes: readonly string[];
  /** Each uncertain rule that the answer rests on. */
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

export interface Answer extends Explanation, Partial<Summary> {
  readonly method: "exact" | "simulated";
  readonly chances: Readonly<Record<string, number>>;
  /** Of an extended roll, where `chances` holds the bands: the chance of at least each tier, under the same keys. */
  readonly reaches?: Readonly<Record<string, number>>;
  /** Words for each of `reaches`, lowest first. */
  readonly tiers?: readonly { readonly name: string; readonly label: string }[];
  /** The chance that answers the question: one of `reaches` if there are any, and otherwise of `chances`. */
  readonly lead?: string;
  /** The chances known to be exactly 0, and exactly 1. Any other only looks it. */
  readonly impossible: readonly string[];
  readonly certain: readonly string[];
  /** The numeric outputs after the first. */
  readonly outputs?: Readonly<Record<string, Summary>>;
  /** Every chance and numeric output in order, with words for it. The first numeric one is `distribution`. */
  readonly results: readonly { readonly name: string; readonly label: string; readonly kind: "chance" | "number" }[];
  /** A DrD+ quality roll in real units. */
  readonly values?: {
    readonly quantity: string;
    readonly unit: string;
    /** What is measured, and the unit to show it in: a hunt's amount is days. */
    readonly label: string;
    readonly shownUnit: string;
    readonly distribution: Pairs;
    readonly mean: number;
    readonly percentiles: Readonly<Record<string, number>>;
  };
  /** Of a script with `given`: the chance of its conditions. All the other numbers count only the cases that meet them. */
  readonly given?: number;
  /** The mass cut from endless tails. */
  readonly omitted: number;
  readonly trials?: number;
  readonly seed?: number;
  /** The 95 % Wilson interval of each simulated chance. */
  readonly intervals?: Readonly<Record<string, readonly [low: number, high: number]>>;
}

export interface RollOptions extends Options {
  /** The faces to use, in the order thrown. */
  readonly faces?: readonly number[];
  /** 1 by default. */
  readonly seed?: number | string;
}

export interface Roll extends Explanation {
  /** The numeric result, or 1 or 0 if there is only a yes or no. */
  readonly total: number;
  readonly faces: readonly number[];
  readonly results: readonly { readonly name: string; readonly label: string; readonly value: number | boolean }[];
  /** What came of it, in words and real units. */
  readonly outcome: readonly string[];
  /** The roll told die by die, with each value that its script stores. */
  readonly story: readonly string[];
  /** The roll for people: a duel round by round, and of any other question only the dice. */
  readonly telling: readonly string[];
  readonly seed?: number;
}

export interface QuestionInfo {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly parameters: Readonly<
    Record<string, { readonly label: string; readonly required: boolean; readonly choices?: readonly string[] }>
  >;
  readonly example: Readonly<Record<string, unknown>>;
}
