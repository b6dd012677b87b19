// All that Kostka needs to know of a game. Printed checks, sheets, tuning and the gate are written against this.
import type { Choices, Noun, Problem, Text } from "@kostka/base";
import type { Expression } from "@kostka/dice";
import type { Actor, Limits, NamedCell } from "./actor.ts";
import type { Attributes } from "./attributes.ts";
import type { Check } from "./check.ts";
import type { Combat } from "./combat.ts";
import type { Modifier } from "./modifiers.ts";
import type { Plan } from "./plan.ts";
import type { Calculator, Question, QuestionRequest } from "./question.ts";
import type { RuleFile } from "./rule-file.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Binding } from "./scope.ts";
import type { Setting } from "./setting.ts";

/** How the game's books print a check. */
export interface Printing {
  /** As printed. It stands for whatever die the ruleset has. */
  readonly die: string;
  /** The setting that holds that die, if it is not what `die(0)` gives. */
  readonly dieSetting?: string;
  /** What stands between a roll and its difficulty. `~` takes several thresholds, and labels between them. */
  readonly sign: "vs." | "~";
  /** The books leave the die out, and mark a roll by an attribute in brackets: `Akrobacie (OBR)`. */
  readonly omitsDie: boolean;
  /** What they call a number that the GM adds to a roll. */
  readonly modifier: Text;
  readonly exampleCheck: string;
  readonly exampleOpponent: string;
  /** The attributes that a new table of a party starts with. */
  readonly partyColumns: readonly string[];
}

/** Which way a roll leans: 1 with advantage, −1 with disadvantage, 0 with neither or both. */
export type Edge = -1 | 0 | 1;

/** When a character goes down, and when they die. */
export interface Life<Rules> {
  /** The numbers that each limit needs, as they stand after "without". */
  readonly needs: Readonly<Record<keyof Limits, Text>>;
  /** Whether the books give a character hit points. Where they do not, a table may still do so. */
  readonly hasHitPoints: boolean;
  /** Whether harm only adds up. If wounds hinder later rolls, a sheet cannot say who is left standing. */
  readonly onlyAddsUp: boolean;
  /** The numbers are read on demand, since one that cannot be read is an error only if it is needed. */
  limitsOf(numbers: { hitPoints(): number | undefined; stat(name: string): number | undefined }, rules: Rules): Limits;
  assumptions(book: Rulebook<Rules>, includesDeath: boolean): Text[];
}

/** Harm that needs no check to be worked out, with what a GM should know about it. */
export interface Harm {
  readonly notation: string;
  /** The damage to anyone, where it uses nobody's numbers. */
  readonly common?: Expression;
  /** An error's path is relative to whoever is harmed. */
  damageTo(who: Actor): Expression;
  readonly notes: readonly Text[];
  readonly assumptions: readonly Text[];
}

/** Harm that is the same for everyone. */
export function commonHarm(damage: Expression, book: Rulebook): Harm {
  return { notation: book.show(damage), common: damage, damageTo: () => damage, notes: [], assumptions: [] };
}

export interface Falls<Rules> {
  readonly unit: Noun;
  /** What a fall may end on, in a game where that matters. `harmOf` gets one of these ids, or a number. */
  readonly surfaces?: Choices;
  /** `cast` are those who may fall, for what the result assumes. */
  harmOf(
    fall: { readonly height: number; readonly surface?: string | number },
    book: Rulebook<Rules>,
    cast: readonly Actor[],
  ): Harm;
}

/** A rule function that a ruleset's script may define anew. */
export interface Replaceable {
  readonly label: Text;
  readonly parameters: readonly string[];
  /** The keys of the settings that the books' function reads, and no other rule function. */
  readonly settings: readonly string[];
  /** Its result is harm, so below zero it counts as none. */
  readonly isHarm?: boolean;
}

/** Taken from a method, which lets games with different settings stand in one list. */
type Derivation<Rules> = { from(rules: Rules): Binding }["from"];

export interface GameSystem<Rules = object, Id extends string = string> {
  /** The key in files and commands, and the first part of the names of its settings and rule functions. */
  readonly id: Id;
  readonly name: Text;
  readonly shortName: string;
  /** Other names that files may call it by. */
  readonly aliases: readonly string[];

  readonly settings: Readonly<Record<string, Setting>>;
  /** Words for the keys of the rows and columns in its settings' tables. */
  readonly cellNames: readonly Readonly<Record<string, Text>>[];
  /** The files that define its rule functions. */
  readonly ruleFiles: readonly RuleFile[];
  /** What each of those functions gives, by its name. An editor offers the ones that are here. */
  readonly ruleSummaries?: Readonly<Record<string, Text>>;
  /** By the name of the function. */
  readonly replaceable?: Readonly<Record<string, Replaceable>>;
  /** Names in the rule files that are no settings but follow from them, such as a column of a table. */
  readonly derived?: Readonly<Record<string, Derivation<Rules>>>;
  readonly questions: readonly Question<Rules>[];
  readonly calculators: readonly Calculator<Rules>[];

  readonly printing: Printing;
  readonly attributes: Attributes<Rules>;
  /** The die of a check. A game without `advantage` is asked only for the edge 0. */
  die(edge: Edge): Expression;
  /** A check by the game's own rules for ties and special faces. Its rule binds `bonus`, and has `total` and `success`. */
  planCheck(check: Check, book: Rulebook<Rules>): Plan;
  /** The question of the catalogue that asks the same as a printed check with the game's die, if there is one. */
  questionFor?(check: PlainCheck, rules: Rules): QuestionRequest;
  /** What so many advantages and disadvantages come to. One that `die` counts has its `edge` set. */
  advantage?(advantages: number, disadvantages: number, rules: Rules): Modifier[];

  readonly life: Life<Rules>;
  /** A game that has this also has the `FIGHT_SETTINGS`. */
  readonly combat?: Combat<Rules>;
  readonly fall?: Falls<Rules>;
  /** The attributes and skills of a character from the game's own character file, and the rules that it breaks. */
  characterValues?(
    character: object,
    rules: Rules,
    typed: (name: string) => number | undefined,
  ): { cells: NamedCell[]; breaches: readonly Problem[] };
  /** A specialist's bonus on each level, before attributes. */
  bonusesByLevel(rules: Rules): number[];
}

/** A printed check with all its modifiers in one number. */
export interface PlainCheck {
  readonly bonus: number;
  /** A difficulty, several thresholds, or the bonus of an opponent who rolls too. */
  readonly targets: readonly number[];
  readonly isOpposed: boolean;
  /** An advantage or disadvantage that is no number, and so is not in `bonus`. */
  readonly edge?: Edge;
}
