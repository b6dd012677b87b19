import { remember } from "@kostka/base";
import { applyOperator, applyUnary, boundsOf, lookUp, positionOf } from "../arithmetic.ts";
import { facesOfLoop } from "../face-loop.ts";
import { checkComputedDice, checkCount, faults } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { printExpression } from "../notation/print.ts";
import {
  type Call,
  type ComputedDice,
  type Dice,
  type Expression,
  isDice,
  type Loop,
  type Pool,
  type Program,
  type Repeat,
  type Rolls,
  type Routine,
  type Statement,
} from "../program.ts";
import { countOf, summaryOf } from "./lists.ts";
import { SharedLists } from "./shared-lists.ts";
import type { Step, Value } from "./step.ts";
import type { Thrower } from "./thrower.ts";

/** A call takes about as long, and as much memory to tell, as this many operations. */
const CALL_WORK = 3;

/** What all the rolls of one program have in common. */
export interface Setting {
  readonly program: Program;
  readonly functions: ReadonlyMap<string, Routine>;
  readonly endless: ReadonlySet<Loop>;
  readonly records: Readonly<Partial<Record<Step["kind"], boolean>>>;
  readonly notations: Map<Dice, string>;
}

/** Runs one roll of a program, and notes its steps. */
export class Interpreter {
  readonly outputs: (number | undefined)[] = [];
  readonly steps: Step[] = [];
  readonly #thrower: Thrower;
  readonly #setting: Setting;
  readonly #records: Setting["records"];
  readonly #shared: SharedLists;
  readonly #mostSteps: number;
  /** What the last `return` gave. */
  #returned = 0;
  #variables = new Map<string, number | number[]>();
  #inside: string | undefined;
  #work = 0;
  #loopInHand: Statement | undefined;

  constructor(thrower: Thrower, setting: Setting) {
    this.#thrower = thrower;
    this.#setting = setting;
    this.#records = setting.records;
    this.#shared = new SharedLists(setting.program.shared);
    this.#mostSteps = setting.program.mostSteps ?? LIMITS.trialSteps;
  }

  get work(): number {
    return this.#work + this.#thrower.faces.length;
  }

  /** Returns false as soon as a `given` does not hold, or at a `return`. */
  run(statements: readonly Statement[]): boolean {
    for (const statement of statements) if (!this.#statement(statement)) return false;
    return true;
  }

  #statement(statement: Statement): boolean {
    switch (statement.kind) {
      case "assign":
        this.#assign(statement.name, this.#value(statement.value));
        return true;
      case "branch":
        return this.run(this.#number(statement.condition) ? statement.yes : statement.no);
      case "sharedStore": {
        const index = this.#number(statement.index);
        const value = this.#number(statement.value);
        this.#shared.store(statement, index, value);
        if (this.#records.store) this.#tell({ kind: "store", name: statement.shared, index, value });
        return true;
      }
      case "store": {
        const list = this.#variables.get(statement.name) as number[];
        const [index, value] = [this.#number(statement.index), this.#number(statement.value)];
        const position = positionOf(index, list.length, statement.at);
        list[position] = value;
        if (this.#records.assign) this.#tell({ kind: "assign", name: `${statement.name}[${position + 1}]`, value });
        return true;
      }
      case "do":
      case "scene":
        this.#value(statement.kind === "do" ? statement.value : statement.number);
        return true;
      case "return":
        this.#returned = this.#number(statement.value);
        return false;
      case "given":
        return this.#number(statement.condition) !== 0;
      case "output": {
        const { given, value } = statement;
        this.outputs.push(!given || this.#number(given) ? this.#number(value) : undefined);
        return true;
      }
      default: {
        const outer = this.#loopInHand;
        this.#loopInHand = statement;
        const goesOn = this.#loop(statement);
        this.#loopInHand = outer;
        return goesOn;
      }
    }
  }

  #loop(loop: Extract<Statement, { body: unknown }>): boolean {
    if (loop.kind === "while") {
      while (this.#number(loop.condition)) {
        if (!this.run(loop.body)) return false;
        if (this.#setting.endless.has(loop)) throw faults.endlessLoop(loop.at);
      }
      return true;
    }
    const round = (value: number, setMore?: () => void): boolean => {
      this.#spend(1);
      this.#assign(loop.name, value);
      setMore?.();
      return this.run(loop.body);
    };
    if (loop.kind === "forFaces") {
      const lists = loop.lists.map(this.#list);
      const setCounts = (face: number): void =>
        lists.forEach((list, index) => {
          this.#spend(list.length);
          this.#assign(loop.counts[index], list.filter((entry) => entry === face).length);
        });
      for (const face of facesOfLoop(loop.faces, lists.flat())) if (!round(face, () => setCounts(face))) return false;
      return true;
    }
    if (loop.kind === "forEach") return this.#list(loop.list).every((entry) => round(entry));
    const [from, to] = [this.#number(loop.from), this.#number(loop.to)];
    for (let value = from; value <= to; value++) if (!round(value)) return false;
    return true;
  }

  #assign(name: string, value: Value): void {
    this.#variables.set(name, copyOf(value));
    if (typeof value !== "number") {
      if (this.#records.assignList) this.#tell({ kind: "assignList", name, value });
    } else if (this.#records.assign) this.#tell({ kind: "assign", name, value });
  }

  #tell(step: Step): void {
    this.steps.push(this.#inside === undefined ? step : Object.assign(step, { inside: this.#inside }));
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.work <= this.#mostSteps) return;
    throw this.#loopInHand
      ? faults.roundLimit(this.#loopInHand.at, this.#mostSteps)
      : faults.trialLimit(this.#mostSteps);
  }

  // The linker has checked which is which.
  #number = (node: Expression): number => this.#value(node) as number;
  #list = (node: Expression): readonly number[] => this.#value(node) as readonly number[];

  /** For a look at one entry or at the length, which needs no copy of a variable. */
  #peek(node: Expression): readonly number[] {
    return node.kind === "variable" ? (this.#variables.get(node.name) as number[]) : this.#list(node);
  }

  #value(node: Expression): Value {
    this.#spend(1);
    switch (node.kind) {
      case "number":
        return node.value;
      case "variable":
      case "parameter": {
        const value = copyOf(this.#variables.get(node.name) ?? 0);
        if (typeof value !== "number") this.#spend(value.length);
        return value;
      }
      case "openRoll": {
        const thrown = this.#thrower.openRoll();
        if (this.#records.dice) this.#tell({ kind: "dice", notation: "2k6+", ...thrown });
        return thrown.value;
      }
      case "dice":
      case "computedDice":
        return this.#dice(node).value;
      case "pool":
      case "rolls":
        return this.#pool(node).sort((a, b) => b - a);
      case "sharedEntry":
        return this.#shared.entry(node, this.#number(node.index));
      case "sharedCount": {
        const [from, to] = [this.#number(node.from), this.#number(node.to)];
        const count = this.#shared.count(node, from, to, this.#number(node.value));
        this.#spend(Math.max(0, to - from) >> 2);
        return count;
      }
      case "sharedLength":
        return this.#shared.lengthOf(node.shared);
      case "tally": {
        const [index, amount] = [this.#number(node.index), this.#number(node.amount)];
        const { counters } = this.#setting.program;
        if (index < 1 || index > counters) throw faults.outsideShared(node.at, "tally", index, counters);
        if (this.#records.tally) this.#tell({ kind: "tally", index, amount });
        return 0;
      }
      case "chain": {
        let value = this.#number(node.first);
        for (const { operator, operand, at } of node.links)
          value = applyOperator(operator, value, this.#number(operand), at);
        return value;
      }
      case "unary":
        return applyUnary(node.operator, this.#number(node.operand));
      case "logic":
        return Number(node.operands[node.operator === "and" ? "every" : "some"]((it) => this.#number(it) !== 0));
      case "choice":
        return this.#value(this.#number(node.condition) ? node.yes : node.no);
      case "table":
        return lookUp(node, this.#number(node.index));
      case "repeat":
        return this.#repeat(node);
      case "call":
        return this.#call(node);
      case "list":
        return node.entries.map(this.#number);
      case "entry": {
        const list = this.#peek(node.list);
        return list[positionOf(this.#number(node.index), list.length, node.at)];
      }
      case "slice": {
        const list = this.#list(node.list);
        return list.slice(...boundsOf(this.#number(node.from), this.#number(node.to), list.length, node.at));
      }
      case "sort":
        return this.#list(node.list).toSorted((a, b) => b - a);
      case "summary":
        return summaryOf(node, node.operator === "len" ? this.#peek(node.list) : this.#list(node.list));
      case "count":
        return countOf(node, [this.#value(node.left), this.#value(node.right)]);
    }
  }

  #call(node: Call): Value {
    const { name, parameters, body, result } = this.#setting.functions.get(node.name) as Routine;
    this.#spend(CALL_WORK);
    const given = node.arguments.map((argument) => this.#value(argument));
    const variables = this.#variables;
    const inside = this.#inside;
    this.#variables = new Map();
    for (let index = 0; index < given.length; index++) this.#variables.set(parameters[index], copyOf(given[index]));
    this.#inside = name;
    const value = this.run(body) ? this.#value(result) : this.#returned;
    this.#variables = variables;
    this.#inside = inside;
    if (this.#records.call) this.#tell({ kind: "call", name, arguments: given, value });
    return value;
  }

  #repeat(node: Repeat): number {
    const count = this.#number(node.count);
    checkCount(node, count);
    const operator = ({ repeat: "+", best: "max", worst: "min" } as const)[node.mode];
    let result = count === 0 ? 0 : this.#number(node.body);
    for (let done = 1; done < count; done++) result = applyOperator(operator, result, this.#number(node.body), node.at);
    return result;
  }

  #pool(node: Pool | Rolls): number[] {
    if (node.kind === "rolls") {
      const length = this.#number(node.count);
      checkCount(node, length);
      return Array.from({ length }, () => this.#number(node.body));
    }
    const entries = node.parts.flatMap((part) => (isDice(part) ? this.#dice(part, true).singles : this.#list(part)));
    if (entries.length > LIMITS.entries) throw faults.poolLimit(node.at);
    return entries;
  }

  #dice(node: Dice | ComputedDice, isInPool = false): { value: number; singles: readonly number[] } {
    const count = this.#number(node.count);
    if (isInPool && count > LIMITS.entries) throw faults.poolLimit(node.at);
    const dice = node.kind === "dice" ? node : checkComputedDice(node, count, this.#number(node.sides));
    checkCount(dice, count);
    const thrown = this.#thrower.dice(dice, count);
    if (this.#records.dice) {
      const notation =
        dice === node ? remember(this.#setting.notations, dice, () => printExpression(dice)) : printExpression(dice);
      this.#tell({ kind: "dice", notation, throws: thrown.throws, ...(!isInPool && { value: thrown.value }) });
    }
    return thrown;
  }
}

const copyOf = (value: Value): number | number[] => (typeof value === "number" ? value : [...value]);
