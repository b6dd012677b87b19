import { Evaluator, prepareEvening } from "@kostka/analysis";
import { type Program, parse } from "@kostka/dice";
import { BOOKS, readAdventure } from "@kostka/rules";
import { WORKLOADS, type WorkloadName } from "./workloads.ts";

/** A program, and which of its outputs is the result. */
export interface Measured {
  readonly program: Program;
  readonly output: number;
}

/** The program that `kostka play` runs. Its result is whether a member dies. */
export function eveningProgram(adventure: object): Measured {
  const evaluator = new Evaluator(() => Promise.reject(new Error("Preparing an evening should simulate nothing.")));
  const { program } = prepareEvening(readAdventure(adventure), BOOKS, evaluator);
  return { program, output: program.outputs.findIndex(({ name }) => name === "death") };
}

export function programOf(name: WorkloadName): Measured {
  const workload = WORKLOADS[name];
  return "adventure" in workload
    ? eveningProgram(workload.adventure)
    : { program: parse(workload.notation).program, output: 0 };
}
