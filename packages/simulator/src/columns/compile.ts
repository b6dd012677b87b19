import { type Loop, namesWritten, type Program } from "@kostka/dice";
import type { BackEnd, Recorder } from "../back-end.ts";
import { CHUNK } from "../chunk.ts";
import type { Machine } from "../machine.ts";
import { StatementCompiler } from "./statements.ts";

/** Runs a chunk's trials side by side, each step as one call of a SIMD kernel. */
export function compileColumns(program: Program, machine: Machine, record: Recorder): BackEnd {
  const parameters = new Map(program.parameters.map(({ name }) => [name, machine.allocate()]));
  const written = new Set(namesWritten(program.statements));
  let endless: ReadonlySet<Loop> = new Set();
  const context = {
    machine,
    parameters,
    functions: new Map(program.functions.map((routine) => [routine.name, routine])),
    record,
    outputs: program.statements.filter((statement) => statement.kind === "output"),
    fixed: new Map([...parameters].filter(([name]) => !written.has(name))),
    isEndless: (loop: Loop): boolean => endless.has(loop),
  };
  const compiler = new StatementCompiler(context);
  const changing = [...parameters].filter(([name]) => written.has(name));
  const starts = changing.map(([name, column]) => [compiler.columnOf(name), column]);
  const run = compiler.block(program.statements, 0, false);
  return {
    bind(binding) {
      endless = binding.endless;
      for (const [index, column] of [...parameters.values()].entries()) machine.fill(column, binding.values[index]);
    },
    runChunk(seed, firstTrial, trials) {
      const mask = machine.firstLanes(trials);
      machine.loopAt = undefined;
      machine.kernels.seed(seed, firstTrial / CHUNK);
      for (const [variable, start] of starts) machine.kernels.select(variable, mask, start, start, trials);
      run(trials, mask);
      return trials;
    },
  };
}
