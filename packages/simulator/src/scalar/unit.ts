import { LIMITS, type Loop, type Program, type Routine } from "@kostka/dice";
import type { Machine } from "../machine.ts";
import { inlinedFunctions } from "./inlining.ts";
import { type Code, call, i32, TRAP, TYPES, when } from "./instructions.ts";
import { encodeModule, type WasmFunction } from "./module.ts";
import { SharedMemory } from "./shared.ts";

const KERNELS = {
  sortDown: { parameters: [TYPES.i32, TYPES.i32], results: [] },
  sumKept: { parameters: new Array(4).fill(TYPES.i32), results: [TYPES.i32] },
};

/** Gives or throws the error for a check that failed. `detail` is the value that the check noted, if it did. */
type Raise = (detail: number) => unknown;

/** The module that one program becomes: its functions, its places in the kernels' memory, and its faults. */
export class Unit {
  readonly machine: Machine;
  readonly shared: SharedMemory;
  readonly mostSteps: number;
  /** A program's own limit is a generous one, so its work is counted only in loops and calls. */
  readonly countsRoughly: boolean;
  /** Whether a loop can be known to be endless. */
  readonly knowsEndless: boolean;
  /** The routines that are written out where they are called often. */
  readonly inlined: ReadonlySet<string>;
  /** The WebAssembly function of each routine that has one. */
  readonly indexes = new Map<string, number>();
  /** The address of each parameter's value. They follow one another. */
  readonly parameters: ReadonlyMap<string, number>;
  /** Each `while`, with the address of a flag that says whether it is endless. */
  readonly loops = new Map<Loop, number>();
  /** The addresses of what a trial keeps track of. */
  readonly state: Readonly<Record<"random" | "word" | "trialKey" | "work" | "allWork" | "fault" | "detail", number>>;
  readonly #routines: ReadonlyMap<string, Routine>;
  readonly #functions: WasmFunction[] = [];
  readonly #faults: Raise[] = [];
  readonly #constants = new Map<string, number>();
  #pool: number | undefined;

  constructor(program: Program, lengths: readonly number[], machine: Machine) {
    this.machine = machine;
    this.#routines = new Map(program.functions.map((routine) => [routine.name, routine]));
    this.inlined = inlinedFunctions(program);
    const values = machine.allocate(program.parameters.length);
    this.parameters = new Map(program.parameters.map(({ name }, index) => [name, values + 4 * index]));
    this.mostSteps = program.mostSteps ?? LIMITS.trialSteps;
    this.countsRoughly = program.mostSteps !== undefined;
    this.knowsEndless = program.shared.length === 0;
    const at = machine.allocate(12);
    this.state = {
      random: at,
      word: at + 8,
      trialKey: at + 16,
      work: at + 24,
      allWork: at + 32,
      fault: at + 40,
      detail: at + 44,
    };
    this.shared = new SharedMemory(program, lengths, machine);
  }

  routine(name: string): Routine {
    return this.#routines.get(name) as Routine;
  }

  /** Room for a list. Copies go by whole vectors, and so run a little past its end. */
  buffer(entries: number): number {
    return this.machine.allocate(entries + 4);
  }

  /** The address of numbers that never change. A function's table is stored once, however often it is written out. */
  constants(values: readonly number[]): number {
    const address = this.#constants.get(values.join()) ?? this.buffer(values.length);
    this.machine.view(address, values.length).set(values);
    this.#constants.set(values.join(), address);
    return address;
  }

  /** Room for the single dice of one roll. */
  pool(): number {
    this.#pool ??= this.buffer(LIMITS.dice);
    return this.#pool;
  }

  add(wasmFunction: WasmFunction): number {
    return Object.keys(KERNELS).length + this.#functions.push(wasmFunction) - 1;
  }

  callKernel(name: keyof typeof KERNELS, ...operands: Code[]): Code {
    return call(Object.keys(KERNELS).indexOf(name), ...operands);
  }

  /** A trap, unlike a call out to JavaScript, costs the code around it no registers. */
  failIf(condition: Code, raise: Raise, detail?: Code): Code {
    const note = detail === undefined ? [] : i32.store(this.state.detail, detail);
    return when(condition, [note, i32.store(this.state.fault, i32.of(this.#faults.push(raise))), TRAP]);
  }

  /** Gives the function that was added last. A failed check in it becomes that check's error. */
  instantiate(): (...operands: number[]) => number {
    const { machine, state } = this;
    const module = new WebAssembly.Module(encodeModule(KERNELS, this.#functions));
    this.#functions.length = 0;
    const { exports } = new WebAssembly.Instance(module, { kernels: { ...machine.kernels } });
    const run = exports.run as (...operands: number[]) => number;
    return (...operands) => {
      try {
        return run(...operands);
      } catch (error) {
        const [fault, detail] = machine.view(state.fault, 2);
        machine.view(state.fault, 1).fill(0);
        throw this.#faults[fault - 1]?.(detail) ?? error;
      }
    };
  }
}
