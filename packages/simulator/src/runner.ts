import { type Program, rangesOf, withParametersAssigned } from "@kostka/dice";
import { CHUNK } from "./chunk.ts";
import { StatementCompiler } from "./compile-statements.ts";
import { type Counter, numberCounter, yesNoCounter } from "./counters.ts";
import { Machine } from "./machine.ts";
import { addCount, binsPerOutput, emptyTally, type Tally } from "./tally.ts";

/** Runs `trials` trials, at most 2^31, starting with the given chunk of the seed's sequence. */
export type Runner = (seed: number, firstChunk: number, trials: number) => Tally;

/** Prepares a program to be simulated in the calling thread. */
export function createRunner(given: Program): Runner {
  const program = withParametersAssigned(given);
  const machine = new Machine();
  const counters: Counter[] = [];
  const mostBins = binsPerOutput(program.outputs.length);
  let tally = emptyTally(0);
  const run = new StatementCompiler(machine, rangesOf(program).endless, (column) => {
    const index = counters.length;
    const create = program.outputs[index].yesNo ? yesNoCounter : numberCounter;
    counters.push(create(machine, column, (value, count) => addCount(tally.outputs[index], value, count, mostBins)));
    return counters[index].count;
  }).block(program.statements, 0, false);

  return (seed, firstChunk, trials) => {
    tally = emptyTally(counters.length);
    for (let chunk = firstChunk; tally.trials < trials; chunk++) {
      const lanes = Math.min(CHUNK, trials - tally.trials);
      machine.work = 0;
      machine.kernels.seed(seed, chunk);
      run(lanes, machine.firstLanes(lanes));
      tally.trials += lanes;
      tally.work += machine.work;
    }
    for (const counter of counters) counter.flush();
    return tally;
  };
}
