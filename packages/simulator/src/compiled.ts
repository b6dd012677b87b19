import { endlessLoops, locateIn, type Program } from "@kostka/dice";
import type { BackEnd, Recorder } from "./back-end.ts";
import { fitsColumns } from "./choose.ts";
import { CHUNK } from "./chunk.ts";
import { compileColumns } from "./columns/compile.ts";
import { type Counter, numberCounter, yesNoCounter } from "./counters.ts";
import { Machine } from "./machine.ts";
import { compileScalar } from "./scalar/compile.ts";
import { addCount, binsPerOutput, emptyTally, type Tally } from "./tally.ts";
import type { PackedProgram, Shape, Task } from "./task.ts";

/** Asks for one output's value in each trial. */
export interface Copy {
  readonly output: number;
  readonly into: Int32Array;
}

/** A program's code, memory and counters, for any values of its parameters. */
export class CompiledProgram {
  readonly outputs: number;
  readonly #program: Program;
  readonly #machine = new Machine();
  readonly #backEnd: BackEnd;
  readonly #counters: Counter[];
  #bound: string | undefined;
  #loaded: Int32Array | undefined;
  #copy: Copy | undefined;
  #tally = emptyTally(0);

  constructor({ program, lengths }: Shape, isPaired: boolean) {
    const machine = this.#machine;
    this.#program = program;
    this.outputs = program.outputs.length;
    const mostBins = binsPerOutput(this.outputs);
    const [present, strays] = [machine.allocate(), machine.allocate()];
    this.#counters = program.outputs.map(({ yesNo }, index) => {
      const report = (value: number, count: number): void =>
        addCount(this.#tally.outputs[index], value, count, mostBins);
      return yesNo ? yesNoCounter(machine, report) : numberCounter(machine, report, this.outputs, strays);
    });
    const record: Recorder = (output, column, trials, hasGaps) => {
      if (output === this.#copy?.output) {
        this.#copy.into.set(machine.view(column, trials));
        this.#copy = { output, into: this.#copy.into.subarray(trials) };
      }
      const lanes = hasGaps ? machine.kernels.dropAbsent(present, column, trials) : trials;
      if (lanes > 0) this.#counters[output].count(hasGaps ? present : column, lanes);
    };
    this.#backEnd =
      !isPaired && fitsColumns(program)
        ? compileColumns(program, machine, record)
        : compileScalar(program, machine, record, lengths);
  }

  run(
    { values, shared, counters }: PackedProgram,
    { seed, firstTrial, trials }: Omit<Task, "programs">,
    copy?: Copy,
  ): Tally {
    this.#bind(values);
    if (this.#loaded !== shared) this.#backEnd.shared?.load(shared, counters);
    this.#loaded = shared;
    const tally = emptyTally(this.outputs);
    this.#tally = tally;
    this.#copy = copy;
    try {
      while (tally.trials < trials) {
        const lanes = Math.min(CHUNK, trials - tally.trials);
        this.#machine.work = 0;
        tally.kept += this.#backEnd.runChunk(seed, firstTrial + tally.trials, lanes);
        tally.trials += lanes;
        tally.work += this.#machine.work;
      }
    } catch (error) {
      throw locateIn(this.#program, error);
    } finally {
      // Also after a fault, so that the next run starts from empty counters.
      for (const counter of this.#counters) counter.flush();
      tally.counters = this.#backEnd.shared?.takeCounters() ?? tally.counters;
    }
    return tally;
  }

  #bind(values: readonly number[]): void {
    if (this.#bound === values.join()) return;
    const parameters = this.#program.parameters.map((parameter, index) => ({ ...parameter, value: values[index] }));
    const endless = endlessLoops({ ...this.#program, parameters });
    this.#backEnd.bind({ values, endless });
    this.#bound = values.join();
  }
}
