import { foldName } from "@kostka/base";
import { build } from "../build.ts";
import { POOL_FUNCTIONS } from "../notation/calls.ts";
import { diceCalled } from "../notation/dice-term.ts";
import type { Branch, Call, Expression, Logic, Routine, Statement } from "../program.ts";
import { mapChildren, mapStatement, namesSetBy, namesWritten } from "../walk.ts";
import { wrongArity } from "./errors.ts";
import { asDice, logicOf, truthOf } from "./fold.ts";
import { poolCall } from "./pools.ts";

/** What the parts of one program share. */
export interface Names {
  constantsUsed: number;
  hasLists: boolean;
  constant(name: string, at: number, depth: number): Expression | undefined;
  /** Makes the name a parameter, if it has a value. */
  parameter(name: string, at: number): boolean;
  /** Makes the name a shared list, if there is one. */
  shared(name: string, at: number): boolean;
  isTally(name: string): boolean;
  /** Whether the script or the library has a function of this name. */
  defines(name: string): boolean;
  missing(name: string, at: number, own: readonly Statement[], parameters: readonly string[]): Error;
  /** The function that a call means, and how deep its tree goes. */
  routine(call: Call, at: number, depth: number): { routine: Routine; depth: number };
}

interface Part {
  readonly statements: readonly Statement[];
  readonly isTop: boolean;
  /** How deep in the program's tree it starts. */
  readonly depth: number;
  /** Turns its offsets into the program's. */
  readonly place?: (at: number) => number;
}

const LIST_KINDS: ReadonlySet<string> = new Set(
  "list entry slice sort summary count pool rolls store forEach forFaces".split(" "),
);

/** Gives meaning to the names in one function, in one constant or at the top level. */
export class Resolver {
  deepest: number;
  readonly #names: Names;
  readonly #part: Part;
  #depth: number;
  #parameters: readonly string[] = [];
  /** The variables that surely have a value here. */
  #set = new Set<string>();
  #written: ReadonlySet<string> | undefined;
  /** First values for variables that may be read before they are set. */
  readonly #firstValues = new Map<string, Statement>();

  constructor(names: Names, part: Part) {
    this.#names = names;
    this.#part = part;
    this.deepest = this.#depth = part.depth;
  }

  resolve(parameters: readonly string[], written?: Expression): { body: Statement[]; result?: Expression } {
    this.#parameters = parameters;
    this.#set = new Set(parameters);
    const body = this.#statements(this.#part.statements);
    const result = written && this.expression(written);
    return { body: [...this.#firstValues.values(), ...body], result };
  }

  readonly expression = (written: Expression): Expression => {
    this.deepest = Math.max(this.deepest, ++this.#depth);
    const node = this.#node(this.#placed(written));
    this.#names.hasLists ||= LIST_KINDS.has(node.kind);
    this.#depth--;
    return node;
  };

  #placed<T extends Expression | Statement>(node: T): T {
    const { place } = this.#part;
    if (!place) return node;
    const at = place(node.at);
    if (node.kind !== "chain") return { ...node, at };
    return { ...node, at, links: node.links.map((link) => ({ ...link, at: place(link.at) })) };
  }

  #node(node: Expression): Expression {
    switch (node.kind) {
      case "variable":
        return this.#free(node.name, node.at) ?? node;
      case "entry":
      case "summary": {
        const { at, list } = node;
        if (list.kind === "variable" && this.#isShared(list.name, at)) {
          const shared = list.name;
          if (node.kind === "entry") return { kind: "sharedEntry", at, shared, index: this.expression(node.index) };
          if (node.operator === "len") return { kind: "sharedLength", at, shared };
        }
        return mapChildren(node, this.expression);
      }
      case "count": {
        const { at, left, operator, right } = node;
        if (left.kind !== "slice" || left.list.kind !== "variable" || !this.#isShared(left.list.name, at)) {
          return mapChildren(node, this.expression);
        }
        const [from, to, value] = [left.from, left.to, right].map(this.expression);
        return { kind: "sharedCount", at, shared: left.list.name, from, to, operator, value };
      }
      case "call": {
        if (this.#names.isTally(node.name)) return this.#tally(node);
        if (POOL_FUNCTIONS.includes(foldName(node.name)) && !this.#names.defines(node.name))
          return poolCall({ ...node, arguments: node.arguments.map(this.expression) });
        if (/^[kd]$/i.test(node.name) && node.arguments.length === 1 && !this.#names.defines(node.name)) {
          const { at } = node;
          return { kind: "computedDice", at, count: build.value(1, at), sides: this.expression(node.arguments[0]) };
        }
        const { routine, depth } = this.#names.routine(node, node.at, this.#depth + 1);
        this.deepest = Math.max(this.deepest, this.#depth + 1 + depth);
        return { ...node, name: routine.name, arguments: node.arguments.map(this.expression) };
      }
      case "choice": {
        const { condition, truth } = this.#condition(node.condition);
        if (truth !== undefined) return this.expression(truth ? node.yes : node.no);
        return { ...node, condition, yes: this.expression(node.yes), no: this.expression(node.no) };
      }
      case "logic":
        return this.#logic(node);
      case "repeat": {
        const repeat = { ...node, count: this.expression(node.count), body: this.expression(node.body) };
        return node.body.kind === "variable" ? asDice(repeat) : repeat;
      }
      default:
        return mapChildren(node, this.expression);
    }
  }

  #isShared(name: string, at: number): boolean {
    return !this.#set.has(name) && !this.#firstValues.has(name) && this.#names.shared(name, at);
  }

  #tally({ name, at, arguments: given }: Call): Expression {
    if (given.length !== 2) throw wrongArity({ name, parameters: ["index", "amount"] }, given.length, at);
    const [index, amount] = given.map(this.expression);
    return { kind: "tally", at, index, amount };
  }

  /** What stands in the place of a name, unless that is a variable. */
  #free(name: string, at: number): Expression | undefined {
    if (this.#set.has(name) || this.#firstValues.has(name)) return undefined;
    const { statements, isTop } = this.#part;
    const constant = this.#names.constant(name, at, this.#depth);
    this.#written ??= new Set(namesWritten(statements));
    if (!constant && !this.#names.parameter(name, at)) {
      const dice = this.#written.has(name) ? undefined : diceCalled(name, at);
      if (dice) return dice;
      throw this.#names.missing(name, at, statements, this.#parameters);
    }
    if (!constant && isTop) return undefined;
    const value = constant ?? { kind: "parameter", at, name };
    if (!this.#written.has(name)) return value;
    this.#firstValues.set(name, { kind: "assign", at, name, value });
    return undefined;
  }

  /** Only a library's constant decides a condition: a written `if 1` keeps both sides, on which its type depends. */
  #condition(written: Expression): { condition: Expression; truth: boolean | undefined } {
    const before = this.#names.constantsUsed;
    const condition = this.expression(written);
    return { condition, truth: this.#names.constantsUsed > before ? truthOf(condition) : undefined };
  }

  #logic(node: Logic): Expression {
    const operands: Expression[] = [];
    let isFolded = false;
    for (const written of node.operands) {
      const { condition, truth } = this.#condition(written);
      isFolded ||= truth !== undefined;
      if (truth === (node.operator === "and")) continue;
      operands.push(condition);
      if (truth !== undefined) break;
    }
    if (!isFolded) return { ...node, operands };
    return logicOf(
      node,
      operands.filter((operand) => truthOf(operand) !== (node.operator === "and")),
    );
  }

  #statements(block: readonly Statement[]): Statement[] {
    return block.flatMap((statement) => this.#statement(this.#placed(statement)));
  }

  /** A block that may not run. Returns with it the variables that are set if it does. */
  #optional(block: readonly Statement[], ...given: string[]): { body: Statement[]; set: Set<string> } {
    const before = this.#set;
    this.#set = new Set([...before, ...given]);
    this.#depth += 2;
    const body = this.#statements(block);
    this.#depth -= 2;
    const set = this.#set;
    this.#set = before;
    return { body, set };
  }

  #statement(statement: Statement): Statement | Statement[] {
    if (statement.kind === "branch") return this.#branch(statement);
    if (statement.kind === "store") {
      const { name, at, index, value } = statement;
      if (this.#isShared(name, at)) return this.#statement({ kind: "sharedStore", at, shared: name, index, value });
      this.#free(name, at);
    }
    this.#names.hasLists ||= LIST_KINDS.has(statement.kind);
    const given = "body" in statement ? namesSetBy(statement) : [];
    const resolved = mapStatement(statement, this.expression, (block) => this.#optional(block, ...given).body);
    if (statement.kind === "assign") this.#set.add(statement.name);
    return resolved;
  }

  #branch(branch: Branch): Statement | Statement[] {
    const { condition, truth } = this.#condition(branch.condition);
    if (truth !== undefined) return this.#statements(truth ? branch.yes : branch.no);
    const [yes, no] = [this.#optional(branch.yes), this.#optional(branch.no)];
    for (const name of yes.set) if (no.set.has(name)) this.#set.add(name);
    return { ...branch, condition, yes: yes.body, no: no.body };
  }
}
