import { faults } from "@kostka/dice";
import { type Code, i32, i64, type Local, local } from "./instructions.ts";
import type { Signature, WasmFunction } from "./module.ts";
import type { Unit } from "./unit.ts";

/** A branch this cheap is counted as half taken, which saves counting it at run time. */
const CHEAP_BRANCH = 16;

const NO_LOOP = -1;

/** One WebAssembly function in the making: its locals, and the work that its code stands for. */
export class Frame {
  readonly unit: Unit;
  /** Scratch locals, each for use within one step. */
  readonly wide: Local;
  readonly real: Local;
  /** Work that is known beforehand, in the tracer's units: one for a node, a die or an entry. */
  cost = 0;
  /** Whether the code at hand may run many times in a trial. */
  isRepeated = false;
  /** Where the innermost loop is written, to be blamed if the work runs out. A function is told by its caller. */
  loopAt: Code = i32.of(NO_LOOP);
  readonly #signature: Signature;
  readonly #spare: Local[] = [];
  #locals = 0;

  constructor(unit: Unit, signature: Signature) {
    this.unit = unit;
    this.#signature = signature;
    this.wide = local(signature.parameters.length);
    this.real = local(signature.parameters.length + 1);
  }

  /** An i32 local that nothing else uses. */
  newLocal(): Local {
    return local(this.#signature.parameters.length + 2 + this.#locals++);
  }

  /** Lends i32 locals for the code that `use` makes. */
  withLocals(count: number, use: (locals: Local[]) => Code): Code {
    const locals = Array.from({ length: count }, () => this.#spare.pop() ?? this.newLocal());
    const code = use(locals);
    for (const each of locals) this.#spare.push(each);
    return code;
  }

  charge(work: Code): Code {
    const { work: address } = this.unit.state;
    return i64.store(address, i64.add(i64.load(address), i64.fromU32(work)));
  }

  /** Code that runs only sometimes, and counts its own work. */
  branch(make: () => Code): Code {
    const [code, cost] = this.#apart(make);
    if (cost > CHEAP_BRANCH && !this.unit.countsRoughly) return [this.charge(i32.of(cost)), code];
    this.cost += cost / 2;
    return code;
  }

  /** Code that may run any number of times, and a check of the limit of work for one of them, or for so many `times`. */
  round(make: () => Code, loop?: { readonly at: number }, times?: Code): [check: Code, code: Code] {
    const { isRepeated, loopAt } = this;
    this.isRepeated = true;
    if (loop) this.loopAt = i32.of(loop.at);
    const [code, cost] = this.#apart(make);
    const check = this.spend(i32.of(Math.max(1, cost)), times);
    [this.isRepeated, this.loopAt] = [isRepeated, loopAt];
    return [check, code];
  }

  /** Adds to the trial's work, and fails if that passes the limit. */
  spend(cost: Code, times?: Code): Code {
    const { state, mostSteps } = this.unit;
    const work = times === undefined ? i64.fromU32(cost) : i64.mul(i64.fromU32(cost), i64.fromU32(times));
    const raise = (at: number): Error =>
      at === NO_LOOP ? faults.trialLimit(mostSteps) : faults.roundLimit(at, mostSteps);
    return [
      i64.store(state.work, this.wide.tee(i64.add(i64.load(state.work), work))),
      this.unit.failIf(i64.gtUnsigned(this.wide.get, i64.of(BigInt(Math.floor(mostSteps)))), raise, this.loopAt),
    ];
  }

  /** Adds the function to the module, and gives its index. */
  finish(body: Code): number {
    const wasmFunction: WasmFunction = { ...this.#signature, locals: this.#locals, body };
    return this.unit.add(wasmFunction);
  }

  #apart(make: () => Code): [Code, number] {
    const before = this.cost;
    const code = make();
    const cost = this.cost - before;
    this.cost = before;
    return [code, cost];
  }
}
