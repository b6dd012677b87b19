// Statements, functions and whole programs, and with them the expressions that they are made of.
import type { Expression, Node } from "./expression.ts";

export * from "./expression.ts";

/** `name = value`. Its dice are rolled here, once. */
export interface Assignment extends Node<"assign"> {
  readonly name: string;
  readonly value: Expression;
}

/** A result of the program. The bare last expression is the output with no name. */
export interface Output extends Node<"output"> {
  readonly name: string | null;
  readonly value: Expression;
  /** The result exists only in the cases where this holds. It is evaluated first. */
  readonly given?: Expression;
}

/** `while condition { body }`. */
export interface Loop extends Node<"while"> {
  readonly condition: Expression;
  readonly body: readonly Statement[];
}

/** `if condition { yes } else { no }`. */
export interface Branch extends Node<"branch"> {
  readonly condition: Expression;
  readonly yes: readonly Statement[];
  readonly no: readonly Statement[];
}

/** `name[index] = value`. The index is evaluated, then the value, and then the index is checked. */
export interface Store extends Node<"store"> {
  readonly name: string;
  readonly index: Expression;
  readonly value: Expression;
}

/** `for name in from..to`. The bounds are evaluated once, and what the body does to `name` changes no later round. */
export interface ForRange extends Node<"forRange"> {
  readonly name: string;
  readonly from: Expression;
  readonly to: Expression;
  readonly body: readonly Statement[];
}

/** `for name in list`, over a copy of the list. */
export interface ForEach extends Node<"forEach"> {
  readonly name: string;
  readonly list: Expression;
  readonly body: readonly Statement[];
}

/** The faces that a loop goes through whatever is rolled. */
export interface FaceSpan {
  /** The rounds also reach any entry beyond these. `low` is above `high` where nothing is known. */
  readonly low: number;
  readonly high: number;
  /** Highest first, if there are numbers between them that no die can show. Then these are all the rounds. */
  readonly only?: readonly number[];
}

/** `for name, a, b in p, q`: a round for each face from the highest down, with how many entries of each list show it. */
export interface ForFaces extends Node<"forFaces"> {
  readonly name: string;
  readonly counts: readonly string[];
  readonly lists: readonly Expression[];
  /** The linker works it out. */
  readonly faces: FaceSpan;
  readonly body: readonly Statement[];
}

/** Where the condition fails, the trial ends and none of its results count, earlier ones too. Never in a function. */
export interface Given extends Node<"given"> {
  readonly condition: Expression;
}

/** The simulator switches to the dice of (seed, trial, scene). `number` has no dice; other engines pass over it. */
export interface Scene extends Node<"scene"> {
  readonly number: Expression;
}

/** `name[index] = value` for a shared list, in the same order as for any other. */
export interface SharedStore extends Node<"sharedStore"> {
  readonly shared: string;
  readonly index: Expression;
  readonly value: Expression;
}

/** One step of a function or of the top level. */
export type Statement =
  | Assignment
  | Store
  | SharedStore
  | Output
  | Loop
  | Branch
  | ForRange
  | ForEach
  | ForFaces
  | Given
  | Scene
  /** A call that is made for what it does. */
  | (Node<"do"> & { readonly value: Expression })
  /** Ends a function early, with a number. */
  | (Node<"return"> & { readonly value: Expression });

/** The text that a script was read from. */
export interface Source {
  readonly text: string;
  readonly file?: string;
}

/** A function as written: its statements run, and then `result` is evaluated. Its variables are its own. */
export interface Definition {
  readonly name: string;
  readonly at: number;
  readonly parameters: readonly string[];
  readonly body: readonly Statement[];
  readonly result: Expression;
  readonly source?: Source;
}

/** What was written, before its names are looked up. */
export interface Script {
  readonly definitions: readonly Definition[];
  readonly statements: readonly Statement[];
  readonly source?: Source;
}

/** A variable that holds a list, as it then does throughout its function or the top level. */
export interface ListInfo {
  readonly name: string;
  /** It never has more entries than this. */
  readonly longest: number;
}

/** A function of a program. Every variable in it is set before it is read. */
export interface Routine extends Omit<Definition, "source"> {
  /** Which of its parameters and variables are lists. */
  readonly lists: readonly ListInfo[];
  /** Present if the result is a list, which has at most this many entries. */
  readonly longest?: number;
}

/** What is known of an output before anything runs. */
export interface OutputInfo {
  readonly name: string | null;
  readonly yesNo: boolean;
}

/** A name whose number comes from outside. Programs that differ only in these numbers share their compiled code. */
export interface Parameter {
  readonly name: string;
  readonly value: number;
}

/** A list that all functions see. Each trial starts from these values. */
export interface SharedList {
  readonly name: string;
  readonly values: readonly number[];
}

/** A linked script, which any of the three engines can run. It survives JSON. */
export interface Program {
  readonly parameters: readonly Parameter[];
  /** Only those that are used. */
  readonly shared: readonly SharedList[];
  /** How many counters `tally` can add to. They last from trial to trial. */
  readonly counters: number;
  /** The work allowed in one trial, in place of `LIMITS.trialSteps`. */
  readonly mostSteps?: number;
  /** Only those that are called. Each comes after all that it calls, so there is no recursion. */
  readonly functions: readonly Routine[];
  readonly statements: readonly Statement[];
  /** Which variables of the top level are lists. */
  readonly lists: readonly ListInfo[];
  /** The files and other texts that it came from, for `locateIn`. An `at` lies in the last that starts at or before it. */
  readonly sources: readonly (Source & { readonly start: number })[];
  /** One for each output statement, in order. Those are all at the top level. */
  readonly outputs: readonly OutputInfo[];
}
