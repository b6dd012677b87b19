import {
  type Call,
  type Chain,
  type Choice,
  type Dice,
  type Expression,
  faults,
  type Logic,
  type Repeat,
  type Routine,
  type Table,
  type Unary,
} from "@kostka/dice";
import type { Column } from "../kernels.ts";
import { type Instruction, inOrder, type Machine } from "../machine.ts";
import { addedWhileRolling, compileDice, countChecker } from "./dice.ts";
import { compileOperator } from "./operators.ts";

/** Where an expression's values are, once `run` has run. A constant or a variable needs no running. */
export interface Value {
  readonly column: Column;
  readonly run?: Instruction;
}

/** What a function's body can see. */
export interface Globals {
  readonly machine: Machine;
  readonly parameters: ReadonlyMap<string, Column>;
  readonly functions: ReadonlyMap<string, Routine>;
}

/** Turns expressions into instructions. A part that no lane reaches is skipped, so a mask is never empty. */
export class ExpressionCompiler {
  readonly #machine: Machine;
  readonly #globals: Globals;
  readonly #columnOf: (name: string) => Column;

  constructor(globals: Globals, columnOf: (name: string) => Column) {
    this.#machine = globals.machine;
    this.#globals = globals;
    this.#columnOf = columnOf;
  }

  /** Uses working columns from `depth` on. A chain, whose last step is lane by lane, can write straight `into` one. */
  compile(node: Expression, depth: number, into?: Column): Value {
    const machine = this.#machine;
    if (node.kind === "number") return { column: machine.constant(node.value) };
    if (node.kind === "variable") return { column: this.#columnOf(node.name) };
    if (node.kind === "parameter") return { column: this.#globals.parameters.get(node.name) as Column };
    if (node.kind === "call") return this.#call(node, depth, into);
    const column = machine.temporary(depth);
    switch (node.kind) {
      case "chain":
        return { column: into ?? column, run: this.#chain(node, depth, into ?? column) };
      case "openRoll":
        return {
          column,
          run: (lanes) => {
            machine.charge(3 * lanes);
            machine.kernels.rollOpen(column, lanes);
          },
        };
      case "dice":
        return { column, run: this.#dice(node, depth, column) };
      case "unary":
        return { column, run: this.#unary(node, depth, column) };
      case "logic":
        return { column, run: this.#logic(node, depth, column) };
      case "choice":
        return { column, run: this.#choice(node, depth, column) };
      case "table":
        return { column, run: this.#table(node, depth, column) };
      case "repeat":
        return { column, run: this.#repeat(node, depth, column) };
      default:
        throw new Error(`The columns cannot run ${node.kind}.`);
    }
  }

  /** Writes the function's result out, with each argument in a working column of its own. */
  #call(node: Call, depth: number, into?: Column): Value {
    const machine = this.#machine;
    const { parameters, result } = this.#globals.functions.get(node.name) as Routine;
    const given = node.arguments.map((argument, index) => this.compile(argument, depth + 1 + index));
    const inner = new ExpressionCompiler(this.#globals, (name) => given[parameters.indexOf(name)].column);
    const target = into ?? machine.temporary(depth);
    const { column, run } = inner.compile(result, depth + 1 + given.length, target);
    const copy: Instruction = (lanes, mask) => {
      machine.charge(lanes);
      machine.kernels.select(target, mask, column, column, lanes);
    };
    return { column: target, run: inOrder([...given.map((it) => it.run), run, column === target ? undefined : copy]) };
  }

  #dice(node: Dice, depth: number, target: Column, plus = 0): Instruction {
    const count = this.compile(node.count, depth + 1);
    return inOrder([count.run, compileDice(this.#machine, node, target, count.column, plus)]);
  }

  /** The value that a chain starts from, and the links that are left after it. */
  #start({ first, links }: Chain, depth: number, target: Column): Value & Pick<Chain, "links"> {
    const plus = first.kind === "dice" ? addedWhileRolling(first, links[0]) : undefined;
    if (first.kind !== "dice" || plus === undefined) return { ...this.compile(first, depth), links };
    const column = links.length === 1 ? target : this.#machine.temporary(depth);
    return { column, run: this.#dice(first, depth, column, plus), links: links.slice(1) };
  }

  #chain(chain: Chain, depth: number, target: Column): Instruction {
    let { column: left, run, links } = this.#start(chain, depth, target);
    const instructions = [run];
    links.forEach((link, index) => {
      const right = this.compile(link.operand, depth + 1);
      const result = index === links.length - 1 ? target : this.#machine.temporary(depth);
      instructions.push(right.run, compileOperator(this.#machine, link, result, left, right.column));
      left = result;
    });
    return inOrder(instructions);
  }

  #unary({ operator, operand, at }: Unary, depth: number, target: Column): Instruction {
    const machine = this.#machine;
    const { column, run } = this.compile(operand, depth);
    if (operator === "abs") {
      return inOrder([
        run,
        (lanes) => {
          machine.charge(lanes);
          machine.kernels.absolute(target, column, lanes);
        },
      ]);
    }
    const link = { operator: operator === "not" ? "==" : "-", at } as const;
    return inOrder([run, compileOperator(machine, link, target, machine.constant(0), column)]);
  }

  /** The target holds the mask of the lanes that are still undecided, and in the end the answer. */
  #logic({ operator, operands, at }: Logic, depth: number, target: Column): Instruction {
    const machine = this.#machine;
    const { narrow } = machine.kernels;
    const values = operands.map((operand) => this.compile(operand, depth + 1));
    const goesOnWhen = Number(operator === "and");
    const link = { operator: operator === "and" ? "!=" : "==", at } as const;
    const conclude = compileOperator(machine, link, target, target, machine.constant(0));
    return (lanes, mask) => {
      let undecided = mask;
      for (const { column, run } of values) {
        run?.(lanes, undecided);
        machine.charge(lanes);
        if (!narrow(target, undecided, column, goesOnWhen, lanes)) break;
        undecided = target;
      }
      conclude(lanes, mask);
    };
  }

  #choice(node: Choice, depth: number, target: Column): Instruction {
    const machine = this.#machine;
    const { narrow, select } = machine.kernels;
    const condition = this.compile(node.condition, depth);
    const yesMask = machine.temporary(depth + 1);
    const yes = this.compile(node.yes, depth + 2);
    const no = this.compile(node.no, depth + 3);
    return (lanes, mask) => {
      condition.run?.(lanes, mask);
      machine.charge(3 * lanes);
      if (narrow(yesMask, mask, condition.column, 1, lanes)) yes.run?.(lanes, yesMask);
      if (no.run && narrow(target, mask, condition.column, 0, lanes)) no.run(lanes, target);
      select(target, yesMask, yes.column, no.column, lanes);
    };
  }

  #table(node: Table, depth: number, target: Column): Instruction {
    const machine = this.#machine;
    const index = this.compile(node.index, depth);
    const entries = machine.store(node.entries);
    return (lanes, mask) => {
      index.run?.(lanes, mask);
      machine.charge(3 * lanes);
      if (machine.kernels.lookUp(target, index.column, lanes, mask, entries, node.start, node.entries.length)) {
        throw faults.outsideTable(node);
      }
    };
  }

  #repeat(node: Repeat, depth: number, target: Column): Instruction {
    const machine = this.#machine;
    const { narrow, select, greater, subtract } = machine.kernels;
    const count = this.compile(node.count, depth + 1);
    const [left, active, scratch] = [2, 3, 4].map((offset) => machine.temporary(depth + offset));
    const body = this.compile(node.body, depth + 5);
    const checked = countChecker(machine, node, count.column);
    const operator = ({ repeat: "+", best: "max", worst: "min" } as const)[node.mode];
    const gather = compileOperator(machine, { operator, at: node.at }, scratch, target, body.column);
    const [zero, one] = [machine.constant(0), machine.constant(1)];
    return (lanes, mask) => {
      count.run?.(lanes, mask);
      const { most } = checked(lanes, mask);
      select(target, mask, zero, zero, lanes);
      const workBefore = machine.work;
      for (let done = 0; done < most; done++) {
        const remaining = done === 0 ? count.column : left;
        machine.charge(4 * lanes);
        greater(scratch, remaining, zero, lanes, mask);
        narrow(active, mask, scratch, 1, lanes);
        subtract(left, remaining, one, lanes, mask);
        body.run?.(lanes, active);
        if (done > 0) gather(lanes, active);
        select(target, active, done === 0 ? body.column : scratch, target, lanes);
        machine.foresee(workBefore, done + 1, most);
      }
    };
  }
}
