import type { Program } from "@kostka/dice";
import type { BackEnd, Recorder } from "../back-end.ts";
import { CHUNK } from "../chunk.ts";
import { ABSENT } from "../counters.ts";
import type { Machine } from "../machine.ts";
import { Frame } from "./frame.ts";
import { block, call, i32, i64, jump, jumpIf, local, loop, TYPES } from "./instructions.ts";
import { startTrial } from "./random.ts";
import { addTopLevel } from "./top-level.ts";
import { Unit } from "./unit.ts";

/** Trials run in batches whose outputs hold about this many values, so that they stay in the processor's cache. */
const BATCH = { values: 2 ** 17, fewestTrials: 32 };
/** A tally's work stands for time, and one step takes this much longer here. */
const SLOWER_THAN_COLUMNS = 3;

/** Compiles a program to a WebAssembly module that rolls one trial after another. */
export function compileScalar(
  program: Program,
  machine: Machine,
  record: Recorder,
  lengths: readonly number[],
): BackEnd {
  const unit = new Unit(program, lengths, machine);
  const outputs = program.statements.filter((statement) => statement.kind === "output");
  const batch = Math.max(BATCH.fewestTrials, Math.min(CHUNK, Math.floor(BATCH.values / outputs.length)));
  const columns = outputs.map(() => machine.allocate(batch + 32));
  addBatch(
    unit,
    addTopLevel(unit, program, (output) => columns[output]),
    columns,
  );
  const runBatch = unit.instantiate();

  return {
    bind({ values, endless }) {
      for (const [index, address] of [...unit.parameters.values()].entries())
        machine.view(address, 1)[0] = values[index];
      for (const [each, flag] of unit.loops) machine.view(flag, 1)[0] = Number(endless.has(each));
    },
    shared: unit.shared,
    runChunk(seed, firstTrial, trials) {
      let [allKept, work] = [0, 0];
      for (let done = 0; done < trials; done += batch) {
        const size = Math.min(batch, trials - done);
        const kept = runBatch(seed, firstTrial + done, size);
        work += Number(new BigInt64Array(machine.kernels.memory.buffer, unit.state.allWork, 1)[0]);
        for (const [index, { given }] of outputs.entries()) record(index, columns[index], size, kept < size || !!given);
        allKept += kept;
      }
      // What recording costs depends on how the trials are cut into tasks, unless those are whole chunks.
      if (program.mostSteps !== undefined) machine.work = 0;
      machine.work += SLOWER_THAN_COLUMNS * work;
      return allKept;
    },
  };
}

/** Adds the function that takes a seed, a first trial and a number of trials, and returns how many were kept. */
function addBatch(unit: Unit, parts: readonly number[], columns: readonly number[]): void {
  const frame = new Frame(unit, { parameters: [TYPES.f64, TYPES.f64, TYPES.i32], results: [TYPES.i32] });
  const [seed, firstTrial, trials] = [0, 1, 2].map(local);
  const [done, kept] = [frame.newLocal(), frame.newLocal()];
  const { state } = unit;
  const offset = i32.shl(done.get, i32.of(2));
  const trial = block((end) => [
    block((dropped) => [
      parts.map((part) => jumpIf(i32.eqz(call(part, offset)), dropped)),
      kept.set(i32.add(kept.get, i32.of(1))),
      jump(end),
    ]),
    columns.map((column) => i32.store(column, i32.of(ABSENT), offset)),
  ]);
  frame.finish([
    i64.store(state.allWork, i64.of(0n)),
    loop((again) => [
      startTrial(frame, i64.fromF64(seed.get), i64.add(i64.fromF64(firstTrial.get), i64.fromI32(done.get))),
      i64.store(state.work, i64.of(0n)),
      unit.shared.reset,
      trial,
      frame.spend(i32.of(0)),
      i64.store(state.allWork, i64.add(i64.load(state.allWork), i64.load(state.work))),
      jumpIf(i32.lt(done.tee(i32.add(done.get, i32.of(1))), trials.get), again),
    ]),
    kept.get,
  ]);
}
