import { applyOperator, applyUnary } from "../../arithmetic.ts";
import { build, type Operand } from "../../build.ts";
import { LIMITS } from "../../limits.ts";
import type { Expression, Link, Operator, Routine, Statement } from "../../program.ts";
import { namesIn } from "../../walk.ts";
import type { Budget } from "../budget.ts";
import type { Native } from "../context.ts";
import { Flows } from "./flow.ts";

/** What a node costs in all the passes over a plain program, in operations and in bytes. */
const NODE = { operations: 3000, bytes: 800 };

/** Loops are unrolled, and functions copied in for speed alone, only while the program stays under this many nodes. */
export const ROOMY = 30_000;

/** Statements that may be moved up together, to the place that `wants` stands for. */
export interface Bundle {
  readonly wants: object;
  readonly statements: readonly Statement[];
}

/** Stands for statements that are known only once its block is whole. It gives them with all that follows it. */
type Postponed = (following: readonly (Statement | Bundle)[]) => (Statement | Bundle)[];

/** A block while it is being written. */
export interface Block {
  readonly parts: (Statement | Bundle | Postponed)[];
  /** The time of the last assignment that is surely done at its present end. */
  time: number;
}

export const statementsOf = (part: Statement | Bundle): readonly Statement[] =>
  "wants" in part ? part.statements : [part];

/** Writes a plain program. A variable that holds a known number is left out of it for as long as that lasts. */
export class Writer {
  readonly flows = new Flows();
  readonly functions: Routine[] = [];
  readonly natives = new Map<string, { readonly native: Native; readonly arity: number }>();
  /** The number of nodes so far. */
  size = 0;
  readonly budget: Budget;
  #block: Block = { parts: [], time: 0 };
  /** Counts assignments. */
  #time = 0;
  readonly #assignedAt = new Map<string, number>();
  #known = new Map<string, number>();
  #names = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  count(nodes: number): void {
    this.size += nodes;
    this.budget.spend(nodes * NODE.operations);
    this.budget.keep(nodes * NODE.bytes);
  }

  /** A name that no script can spell. */
  freshName(): string {
    return `#${++this.#names}`;
  }

  read(name: string): Expression {
    return build.value(this.#known.get(name) ?? name);
  }

  add(statement: Statement): void {
    this.count(1);
    this.#block.parts.push(statement);
    this.#block.time = this.#time;
  }

  get here(): Block {
    return this.#block;
  }

  bundle(wants: object, write: () => void): void {
    const statements = this.block(write);
    this.#block.parts.push({ wants, statements });
    this.#block.time = this.#time;
  }

  /** A variable that postponed statements write. */
  lateName(): string {
    const name = this.freshName();
    this.#assignedAt.set(name, Infinity);
    return name;
  }

  /** Whether the expression, here, means what it did at that time. */
  isUnchangedSince(time: number, node: Expression): boolean {
    return namesIn(node).every((name) => (this.#assignedAt.get(name) ?? 0) <= time);
  }

  native(native: Native, ...given: Operand[]): Expression {
    const name = this.freshName();
    this.natives.set(name, { native, arity: given.length });
    return build.call(name, ...given);
  }

  assign(name: string, value: Expression): void {
    this.#assignedAt.set(name, ++this.#time);
    if (value.kind === "number") {
      this.budget.spend(300);
      this.#known.set(name, value.value);
    } else if (value.kind !== "variable" || value.name !== name) {
      this.#known.delete(name);
      this.add(build.assign(name, value));
    }
  }

  /** A number or a variable with this value, which can be used many times and is rolled once. */
  hold(value: Expression): Expression {
    return value.kind === "variable" ? value : this.copy(value);
  }

  /** The same, and no later assignment changes it. */
  copy(value: Expression): Expression {
    if (value.kind === "number") return value;
    const name = this.freshName();
    this.assign(name, value);
    return build.value(name);
  }

  /** What `write` adds goes into a block of its own. */
  block(write: () => void): Statement[] {
    const outer = this.#block;
    const inner: Block = { parts: [], time: this.#time };
    this.#block = inner;
    write();
    this.#block = outer;
    let backwards: (Statement | Bundle)[] = [];
    for (const part of inner.parts.toReversed()) {
      if (typeof part === "function") backwards = part(backwards.reverse()).reverse();
      else backwards.push(part);
    }
    return backwards.reverse().flatMap(statementsOf);
  }

  branch(condition: Expression, writeYes: () => void, writeNo: () => void): void {
    if (condition.kind === "number") {
      (condition.value ? writeYes : writeNo)();
      return;
    }
    const before = this.#known;
    const [yes, no] = [writeYes, writeNo].map((write) => {
      this.budget.spend(200 * before.size);
      this.#known = new Map(before);
      return { block: this.block(write), known: this.#known };
    });
    this.#known = new Map([...yes.known].filter(([name, value]) => no.known.get(name) === value));
    for (const { block, known } of [yes, no]) {
      for (const [name, value] of known) if (!this.#known.has(name)) block.push(build.assign(name, value));
    }
    this.add({ kind: "branch", at: condition.at, condition, yes: yes.block, no: no.block });
  }

  /** `changing` are all the variables from outside that the body may write. */
  loop(at: number, changing: readonly string[], writeCondition: () => Expression, writeBody: () => void): void {
    const settle = (): void => {
      for (const name of changing) {
        const value = this.#known.get(name);
        if (value !== undefined) this.add(build.assign(name, value));
        this.#known.delete(name);
      }
    };
    settle();
    // From its second round on, the loop has written them.
    for (const name of changing) this.#assignedAt.set(name, ++this.#time);
    const condition = this.enclosed(writeCondition);
    const body = this.block(() => {
      writeBody();
      settle();
    });
    this.add({ kind: "while", at, condition, body });
  }

  /** An expression that carries the statements it needs with it, so that they run exactly when it is evaluated. */
  enclosed(write: () => Expression): Expression {
    let result = build.value(0);
    const body = this.block(() => {
      result = write();
    });
    return body.length === 0 ? result : this.outline(body, result);
  }

  /** A call of a new function, whose arguments are the variables that it needs. */
  outline(body: readonly Statement[], result: Expression): Expression {
    const parameters = [...this.flows.liveBefore(body, namesIn(result))];
    const name = this.freshName();
    this.functions.push({ name, at: 0, parameters, body, result, lists: [] });
    return build.call(name, ...parameters);
  }
}

/** The result, unless working it out would be an error. That must wait until it is known to be reached. */
function calculated(left: number, { operator, operand }: Link): number | undefined {
  if (operand.kind !== "number") return undefined;
  const isSafe =
    operator === "+" || operator === "-" || operator === "*"
      ? Math.abs(operator === "*" ? left * operand.value : Math.abs(left) + Math.abs(operand.value)) <= LIMITS.value
      : operand.value !== 0 || !["/", "%", "ceil", "floor", "round"].includes(operator);
  return isSafe ? applyOperator(operator, left, operand.value, 0) : undefined;
}

/** The node with what numbers alone decide worked out. */
export function folded(node: Expression): Expression {
  if (node.kind === "choice" && node.condition.kind === "number") return node.condition.value ? node.yes : node.no;
  if (node.kind === "unary" && node.operand.kind === "number") {
    return build.value(applyUnary(node.operator, node.operand.value));
  }
  if (node.kind === "logic" && node.operands.every(({ kind }) => kind === "number")) {
    const truths = node.operands.map((operand) => operand.kind === "number" && operand.value !== 0);
    return build.value(Number(node.operator === "and" ? !truths.includes(false) : truths.includes(true)));
  }
  if (node.kind !== "chain" || node.first.kind !== "number") return node;
  let value = node.first.value;
  for (const [done, link] of node.links.entries()) {
    const next = calculated(value, link);
    if (next === undefined) return { ...node, first: build.value(value), links: node.links.slice(done) };
    value = next;
  }
  return build.value(value);
}

export const apply = (left: Operand, operator: Operator, right: Operand, at = 0): Expression =>
  folded(build.apply(left, operator, right, at));

export const choose = (condition: Expression, yes: Operand, no: Operand): Expression =>
  folded({ kind: "choice", at: 0, condition, yes: build.value(yes), no: build.value(no) });

export const isZero = (node: Expression): boolean => node.kind === "number" && node.value === 0;
export const plus = (a: Expression, b: Expression): Expression => (isZero(a) ? b : isZero(b) ? a : apply(a, "+", b));
export const minus = (a: Expression, b: Expression): Expression => (isZero(b) ? a : apply(a, "-", b));

export const times = (score: Operand, count: Expression, at: number): Expression => {
  const factor = build.value(score);
  if (factor.kind !== "number") return apply(factor, "*", count, at);
  return factor.value === 0 ? factor : factor.value === 1 ? count : apply(count, "*", factor, at);
};
