import {
  type Assignment,
  type Branch,
  faults,
  LIMITS,
  type Loop,
  namesRead,
  namesWritten,
  type Output,
  type Statement,
} from "@kostka/dice";
import type { Recorder } from "../back-end.ts";
import { ABSENT } from "../counters.ts";
import type { Column } from "../kernels.ts";
import { type Instruction, inOrder, type Machine } from "../machine.ts";
import { ExpressionCompiler, type Globals } from "./expressions.ts";

/** The fewest operations that a round of a loop takes: a comparison of two values. */
const LEAST_ROUND_WORK = 3;

/** What all the parts of one program share. */
export interface Context extends Globals {
  readonly record: Recorder;
  readonly outputs: readonly Statement[];
  /** The parameters that the program never changes. All their lanes are alike, so a loop need not pack them. */
  readonly fixed: ReadonlyMap<string, Column>;
  readonly isEndless: (loop: Loop) => boolean;
}

/** Turns statements into instructions. The program has one of these, and each loop another for its packed columns. */
export class StatementCompiler {
  readonly #machine: Machine;
  readonly #context: Context;
  readonly #columns = new Map<string, Column>();
  readonly #expressions: ExpressionCompiler;

  constructor(context: Context) {
    this.#machine = context.machine;
    this.#context = context;
    this.#expressions = new ExpressionCompiler(context, (name) => this.columnOf(name));
  }

  block(statements: readonly Statement[], depth: number, inBranch: boolean): Instruction {
    return inOrder(
      statements.map((statement) => {
        if (statement.kind === "assign") return this.#assignment(statement, depth, inBranch);
        if (statement.kind === "branch") return this.#branch(statement, depth);
        if (statement.kind === "while") return this.#loop(statement, depth);
        if (statement.kind !== "output") throw new Error(`The columns cannot run ${statement.kind}.`);
        return this.#output(statement, depth);
      }),
    );
  }

  columnOf(name: string): Column {
    const column = this.#context.fixed.get(name) ?? this.#columns.get(name) ?? this.#machine.allocate();
    this.#columns.set(name, column);
    return column;
  }

  #output(output: Output, depth: number): Instruction {
    const { record, outputs } = this.#context;
    const { value, given, at } = output;
    const index = outputs.indexOf(output);
    const { column, run } = this.#expressions.compile(
      given ? { kind: "choice", at, condition: given, yes: value, no: { kind: "number", at, value: ABSENT } } : value,
      depth,
    );
    return inOrder([run, (lanes) => record(index, column, lanes, given !== undefined)]);
  }

  #assignment({ name, value }: Assignment, depth: number, inBranch: boolean): Instruction {
    const machine = this.#machine;
    const variable = this.columnOf(name);
    const { column, run } = this.#expressions.compile(value, depth, inBranch ? undefined : variable);
    if (column === variable) return inOrder([run]);
    return (lanes, mask) => {
      run?.(lanes, mask);
      machine.charge(lanes);
      machine.kernels.select(variable, mask, column, variable, lanes);
    };
  }

  #branch(branch: Branch, depth: number): Instruction {
    const machine = this.#machine;
    const { narrow } = machine.kernels;
    const [yesMask, noMask] = [machine.temporary(depth), machine.temporary(depth + 1)];
    const condition = this.#expressions.compile(branch.condition, depth + 2);
    const [yes, no] = [branch.yes, branch.no].map((block) => this.block(block, depth + 2, true));
    const hasElse = branch.no.length > 0;
    return (lanes, mask) => {
      condition.run?.(lanes, mask);
      machine.charge(2 * lanes);
      // Both masks first: the first arm may overwrite the condition.
      const anyYes = narrow(yesMask, mask, condition.column, 1, lanes);
      const anyNo = hasElse && narrow(noMask, mask, condition.column, 0, lanes);
      if (anyYes) yes(lanes, yesMask);
      if (anyNo) no(lanes, noMask);
    };
  }

  #loop(loop: Loop, depth: number): Instruction {
    const machine = this.#machine;
    const { enterLoop, retire } = machine.kernels;
    const inner = new StatementCompiler(this.#context);
    const { fixed, isEndless } = this.#context;
    const names = [...new Set([...namesRead([loop]), ...namesWritten([loop])])].filter((name) => !fixed.has(name));
    const pairs = machine.store(names.flatMap((name) => [inner.columnOf(name), this.columnOf(name)]));
    const [origins, scratch] = [machine.temporary(depth), machine.temporary(depth + 1)];
    const condition = inner.#expressions.compile(loop.condition, depth + 2);
    const body = inner.block(loop.body, depth + 1, false);
    return (outerLanes, outerMask) => {
      machine.charge(outerLanes * (8 + 4 * names.length));
      const outerAt = machine.loopAt;
      machine.loopAt = loop.at;
      let lanes = enterLoop(origins, pairs, names.length, outerMask, outerLanes);
      for (let round = 1; ; round++) {
        condition.run?.(lanes, machine.firstLanes(lanes));
        machine.charge(lanes);
        lanes = retire(origins, pairs, names.length, condition.column, lanes, scratch);
        if (lanes === 0) break;
        // The lanes share one allowance of work, and a lone one must not have it all.
        if (round * LEAST_ROUND_WORK > LIMITS.trialSteps) throw faults.roundLimit(loop.at);
        body(lanes, machine.firstLanes(lanes));
        if (round === 1 && isEndless(loop)) throw faults.endlessLoop(loop.at);
      }
      machine.loopAt = outerAt;
    };
  }
}
