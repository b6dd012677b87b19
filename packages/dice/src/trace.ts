import { applyOperator, applyUnary, boundsOf, lookUp, positionOf } from "./arithmetic.ts";
import type { FaceSource } from "./faces.ts";
import { checkCount, faults } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import { printExpression } from "./notation/print.ts";
import { withParametersAssigned } from "./parameters.ts";
import type { Call, Count, Dice, Expression, Loop, Program, Repeat, Routine, Statement, Summary } from "./program.ts";
import { rangesOf } from "./ranges.ts";
import { locateIn } from "./sources.ts";
import { type Throw, Thrower } from "./thrower.ts";

type Value = number | readonly number[];

/** A call takes about as long, and as much memory to tell, as this many operations. */
const CALL_WORK = 3;

/** `inside` names the function that the step happened in, and is missing at the top level. */
export type Step = { readonly inside?: string } & (
  | { readonly kind: "dice"; readonly notation: string; readonly throws: readonly Throw[]; readonly value: number }
  /** The name of a list's entry is like `hp[2]`. */
  | { readonly kind: "assign"; readonly name: string; readonly value: number }
  | { readonly kind: "assignList"; readonly name: string; readonly value: readonly number[] }
  /** It comes after the steps of its arguments and of its body. */
  | { readonly kind: "call"; readonly name: string; readonly arguments: readonly Value[]; readonly value: Value }
);

export interface Trace {
  /** One for each of the program's outputs: undefined where its `given` does not hold, and for all when `rejected`. */
  readonly outputs: readonly (number | undefined)[];
  /** A `given` statement did not hold, and ended the roll. Roll again for one that counts. */
  readonly rejected: boolean;
  /** Every face, in the order thrown. */
  readonly faces: readonly number[];
  readonly steps: readonly Step[];
}

/** Rolls a program once, die by die. It is plain on purpose: the other two engines are tested against it. */
export function trace(program: Program, source: FaceSource): Trace {
  return tracerFor(program)(source);
}

/** The same for many rolls of one program. */
export function tracerFor(program: Program): (source: FaceSource) => Trace {
  const whole = withParametersAssigned(program);
  const { endless } = rangesOf(whole);
  const functions = new Map(whole.functions.map((routine) => [routine.name, routine]));
  return (source) => {
    const thrower = new Thrower(source);
    const tracer = new Tracer(thrower, functions, endless);
    try {
      const rejected = !tracer.run(whole.statements);
      const outputs = rejected ? program.outputs.map(() => undefined) : tracer.outputs;
      return { outputs, rejected, faces: thrower.faces, steps: tracer.steps };
    } catch (error) {
      throw locateIn(program, error);
    }
  };
}

class Tracer {
  readonly outputs: (number | undefined)[] = [];
  readonly steps: Step[] = [];
  readonly #notations = new Map<Dice, string>();
  readonly #thrower: Thrower;
  readonly #functions: ReadonlyMap<string, Routine>;
  readonly #endless: ReadonlySet<Loop>;
  #variables = new Map<string, number | number[]>();
  #inside: string | undefined;
  #work = 0;
  #loopInHand: Statement | undefined;

  constructor(thrower: Thrower, functions: ReadonlyMap<string, Routine>, endless: ReadonlySet<Loop>) {
    this.#thrower = thrower;
    this.#functions = functions;
    this.#endless = endless;
  }

  /** Returns false as soon as a `given` does not hold. */
  run(statements: readonly Statement[]): boolean {
    return statements.every((statement) => {
      if (!("body" in statement)) return this.#simple(statement);
      const outer = this.#loopInHand;
      this.#loopInHand = statement;
      const goesOn = this.#loop(statement);
      this.#loopInHand = outer;
      return goesOn;
    });
  }

  #simple(statement: Exclude<Statement, { body: unknown }>): boolean {
    if (statement.kind === "given") return this.#number(statement.condition) !== 0;
    if (statement.kind === "branch") return this.run(this.#number(statement.condition) ? statement.yes : statement.no);
    if (statement.kind === "assign") this.#assign(statement.name, this.#value(statement.value));
    if (statement.kind === "output") {
      const { given, value } = statement;
      this.outputs.push(!given || this.#number(given) ? this.#number(value) : undefined);
    }
    if (statement.kind === "store") {
      const list = this.#variables.get(statement.name) as number[];
      const [index, value] = [this.#number(statement.index), this.#number(statement.value)];
      const position = positionOf(index, list.length, statement.at);
      list[position] = value;
      this.#tell({ kind: "assign", name: `${statement.name}[${position + 1}]`, value });
    }
    return true;
  }

  #loop(loop: Extract<Statement, { body: unknown }>): boolean {
    if (loop.kind === "while") {
      while (this.#number(loop.condition)) {
        if (!this.run(loop.body)) return false;
        if (this.#endless.has(loop)) throw faults.endlessLoop(loop.at);
      }
      return true;
    }
    const round = (value: number): boolean => {
      this.#spend(1);
      this.#assign(loop.name, value);
      return this.run(loop.body);
    };
    if (loop.kind === "forEach") return this.#list(loop.list).every(round);
    const [from, to] = [this.#number(loop.from), this.#number(loop.to)];
    for (let value = from; value <= to; value++) if (!round(value)) return false;
    return true;
  }

  #assign(name: string, value: Value): void {
    this.#variables.set(name, copyOf(value));
    this.#tell(typeof value === "number" ? { kind: "assign", name, value } : { kind: "assignList", name, value });
  }

  #tell(step: Step): void {
    this.steps.push(this.#inside === undefined ? step : Object.assign(step, { inside: this.#inside }));
  }

  #spend(work: number): void {
    this.#work += work;
    if (this.#work + this.#thrower.faces.length <= LIMITS.trialSteps) return;
    throw this.#loopInHand ? faults.roundLimit(this.#loopInHand.at) : faults.trialLimit();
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
      case "openRoll":
      case "dice":
        return this.#dice(node);
      case "chain":
        return node.links.reduce(
          (value, { operator, operand, at }) => applyOperator(operator, value, this.#number(operand), at),
          this.#number(node.first),
        );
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
        return this.#summary(node);
      case "count":
        return this.#count(node);
    }
  }

  #call(node: Call): Value {
    const { name, parameters, body, result } = this.#functions.get(node.name) as Routine;
    this.#spend(CALL_WORK);
    const given = node.arguments.map((argument) => this.#value(argument));
    const [variables, inside] = [this.#variables, this.#inside];
    this.#variables = new Map(parameters.map((parameter, index) => [parameter, copyOf(given[index])]));
    this.#inside = name;
    this.run(body);
    const value = this.#value(result);
    [this.#variables, this.#inside] = [variables, inside];
    this.#tell({ kind: "call", name, arguments: given, value });
    return value;
  }

  #summary({ operator, list, at }: Summary): number {
    if (operator === "len") return this.#peek(list).length;
    const entries = this.#list(list);
    if (operator === "sum") return entries.reduce((sum, entry) => applyOperator("+", sum, entry, at), 0);
    if (entries.length === 0) throw faults.emptyList(at);
    return Math[operator](...entries);
  }

  #count({ left, operator, right, at }: Count): number {
    const sides = [this.#value(left), this.#value(right)];
    const length = Math.min(...sides.map((side) => (typeof side === "number" ? Infinity : side.length)));
    let count = 0;
    for (let position = 0; position < length; position++) {
      const [a, b] = sides.map((side) => (typeof side === "number" ? side : side[position]));
      count += applyOperator(operator, a, b, at);
    }
    return count;
  }

  #repeat(node: Repeat): number {
    const count = this.#number(node.count);
    checkCount(node, count);
    const operator = ({ repeat: "+", best: "max", worst: "min" } as const)[node.mode];
    let result = count === 0 ? 0 : this.#number(node.body);
    for (let done = 1; done < count; done++) result = applyOperator(operator, result, this.#number(node.body), node.at);
    return result;
  }

  #dice(node: Extract<Expression, { kind: "dice" | "openRoll" }>): number {
    if (node.kind === "openRoll") {
      const thrown = this.#thrower.openRoll();
      this.#tell({ kind: "dice", notation: "2k6+", ...thrown });
      return thrown.value;
    }
    const count = this.#number(node.count);
    checkCount(node, count);
    const thrown = this.#thrower.dice(node, count);
    const notation = this.#notations.get(node) ?? printExpression(node);
    this.#notations.set(node, notation);
    this.#tell({ kind: "dice", notation, ...thrown });
    return thrown.value;
  }
}

const copyOf = (value: Value): number | number[] => (typeof value === "number" ? value : [...value]);
