// The library's public shapes. They name nothing from the inner packages, so those can change freely.

export type Language = "cs" | "en";

/** What differs from the books, as in a ruleset file: `{ hlidka: { advantage: 3 } }`. */
export interface HouseRules {
  readonly kostka?: 1;
  readonly hlidka?: Readonly<Record<string, unknown>>;
  readonly drdplus?: Readonly<Record<string, unknown>>;
}

export interface Options {
  readonly rules?: HouseRules;
  /** The language of labels, notes and warnings. English by default. */
  readonly language?: Language;
}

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

export interface SheetRow {
  readonly obstacle: string;
  readonly check: string;
  /** These records are by character. */
  readonly chances: Readonly<Record<string, number>>;
  readonly bonuses: Readonly<Record<string, number>>;
  readonly anyone: number;
  readonly everyone: number;
  /** By the number who succeed, from 1. */
  readonly atLeast: Readonly<Record<string, number>>;
  readonly best: readonly string[];
  readonly impossible: readonly string[];
  readonly certain: readonly string[];
  readonly tiers?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The chance of at least each tier, where `tiers` holds the bands. */
  readonly reaches?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** What else the numbers rest on, how the check was read, and the GM's note. */
  readonly details: readonly string[];
  readonly damage?: string;
  readonly expectedDamage?: Readonly<Record<string, number>>;
  readonly knockedOut?: Readonly<Record<string, number>>;
  readonly dead?: Readonly<Record<string, number>>;
}

export interface OddsSheet {
  readonly title: string;
  readonly game: "hlidka" | "drdplus";
  readonly party: readonly string[];
  readonly rows: readonly SheetRow[];
  /** The scenes that are not checks, if there are any. */
  readonly leftOut?: readonly string[];
  /** Each character's chance to be conscious after all the obstacles in order. Empty where that takes `play`. */
  readonly standing: Readonly<Record<string, number>>;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

export interface PlayOptions extends Omit<AskOptions, "trials" | "onProgress"> {
  /** How many evenings to play. 100,000 by default. */
  readonly trials?: number | string;
  /** `answerSoFar` must be called before this returns. */
  readonly onProgress?: (progress: { done: number; planned: number; answerSoFar: () => PlayedEvening }) => void;
}

/** Each is a share of all the evenings played, whether or not they came to the scene. */
export interface EveningChances<Value> {
  /** `finished`, `defeat` and `ended` add up to 1. `death` and `knockOut` are of at least one member. */
  readonly chances: Readonly<Record<"finished" | "defeat" | "ended" | "death" | "knockOut", Value>>;
  /** By name. `knockedOut` is having gone down at some point, and takes in the dead. */
  readonly party: Readonly<Record<string, Readonly<Record<"standing" | "knockedOut" | "dead", Value>>>>;
  readonly scenes: readonly Readonly<Record<"reached" | "passed" | "death" | "knockOut", Value>>[];
}

/** These count only the evenings in which the scene was played, and are empty if there were none. */
export interface SceneDetails {
  readonly name: string;
  readonly kind: "check" | "fight" | "harm" | "rest";
  /** By member: the points left after the scene and the healing that follows it, and 0 for 0 or less. */
  readonly left: Readonly<Record<string, Readonly<Record<"mean" | "p10" | "p50" | "p90", number>>>>;
  /** The rest are of a fight. */
  readonly rounds?: Pairs;
  /** Mean harm by fighter. The foes of a group are numbered, and so is one who has a member's name. */
  readonly dealt?: Readonly<Record<string, number>>;
  readonly taken?: Readonly<Record<string, number>>;
}

export interface PlayedEvening extends EveningChances<number> {
  readonly title: string;
  readonly game: "hlidka" | "drdplus";
  readonly method: "simulated";
  readonly trials: number;
  readonly seed: number;
  readonly scenes: readonly (EveningChances<number>["scenes"][number] & SceneDetails)[];
  /** The 95 % Wilson interval of each chance, under the same path. */
  readonly intervals: EveningChances<readonly [low: number, high: number]>;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

export interface StoryOptions extends Options {
  /** 1 by default. */
  readonly seed?: number | string;
  /** Tells the first such evening that the seed leads to. */
  readonly show?: "death" | "defeat" | "finished";
}

export interface EveningStory {
  readonly seed: number;
  readonly ending: "finished" | "defeat" | "ended";
  /** The scenes that were played. A fight has a line for each round. */
  readonly scenes: readonly { readonly name: string; readonly lines: readonly string[] }[];
  /** How it ended, and in what state each member is. */
  readonly closing: readonly string[];
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

export interface DiffOptions extends Options {
  /** The house rules to compare `rules` with. The books by default. */
  readonly base?: HouseRules;
  /** In percentage points. With it, `passed` says whether the change stays within it. */
  readonly maxShift?: number;
}

export interface Shift {
  /** The adventure's or suite's title. In a suite, `obstacle` is the case and `character` the outcome. */
  readonly source: string;
  readonly obstacle: string;
  readonly character: string;
  readonly before: number;
  readonly after: number;
  readonly shift: number;
  readonly became?: "impossible" | "certain";
}

export interface RulesDiff {
  /** Largest first. */
  readonly changes: readonly Shift[];
  /** The same for an adventure's knock-outs, deaths and tiers. */
  readonly consequences: readonly Shift[];
  /** The same for how many of the party succeed, reaching a tier, and still standing. */
  readonly totals: readonly Shift[];
  /** Expected damage in points. Its shift is a share of the damage that knocks the character out. */
  readonly damage: readonly Shift[];
  /** As probabilities. These two cover `changes` and `consequences`. */
  readonly maxShift: number;
  readonly meanShift: number;
  /** Of all four lists. `passed` holds this to the limit. */
  readonly largestShift: number;
  readonly passed: boolean;
  /** What the comparison did not cover. */
  readonly unmeasured: readonly string[];
  readonly settings: readonly { readonly setting: string; readonly before: string; readonly after: string }[];
  readonly warnings: readonly string[];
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
