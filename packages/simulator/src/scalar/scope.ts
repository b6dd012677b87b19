import { type Expression, isListNode, type Output, type Statement } from "@kostka/dice";
import { numberCode } from "./expressions.ts";
import type { Frame } from "./frame.ts";
import type { Code, Label, Local } from "./instructions.ts";
import { withList } from "./lists.ts";
import { statementCode } from "./statements.ts";

/** Entries in memory, which the code at hand may read but not change. Both codes are cheap and have no effect. */
export interface ListView {
  readonly address: Code;
  readonly length: Code;
  readonly longest: number;
}

/** A number is in `local`. For a list that holds the length. */
export interface Variable {
  readonly local: Local;
  readonly list?: Omit<ListView, "length">;
  /** The list only ever holds the same numbers, which are there from the start. */
  readonly isConstant?: boolean;
}

export interface Surroundings {
  readonly frame: Frame;
  readonly variable: (name: string) => Variable;
  readonly isListName: (name: string) => boolean;
  /** Only the top level has outputs. */
  readonly record?: (output: Output, value: Code) => Code;
  /** Where a `return` jumps to, in a function that has one. */
  readonly exit?: Label;
}

/** The variables of the top level or of one function, and the way from one part of the compiler to the others. */
export class Scope {
  readonly frame: Frame;
  readonly variable: Surroundings["variable"];
  readonly record: Surroundings["record"];
  readonly exit: Surroundings["exit"];
  readonly #isListName: Surroundings["isListName"];

  constructor({ frame, variable, isListName, record, exit }: Surroundings) {
    this.frame = frame;
    this.variable = variable;
    this.record = record;
    this.exit = exit;
    this.#isListName = isListName;
  }

  /** The scope of a function that is called from this one. */
  inner(surroundings: Surroundings): Scope {
    return new Scope(surroundings);
  }

  isList(node: Expression): boolean {
    if (node.kind === "variable") return this.#isListName(node.name);
    if (node.kind === "call") return this.frame.unit.routine(node.name).longest !== undefined;
    return node.kind === "choice" ? this.isList(node.yes) : isListNode(node);
  }

  /** Leaves a number on the stack. */
  value(node: Expression): Code {
    this.frame.cost++;
    return numberCode(this, node);
  }

  /** Evaluates a list, and goes on with the code that `use` makes. */
  withList(node: Expression, use: (list: ListView) => Code): Code {
    this.frame.cost++;
    return withList(this, node, use);
  }

  block(statements: readonly Statement[]): Code {
    return statements.map((statement) => statementCode(this, statement));
  }
}
