import type { Output, Program, Statement } from "@kostka/dice";
import { nodesIn } from "../size.ts";
import { Frame } from "./frame.ts";
import { type Code, i32, local, TYPES } from "./instructions.ts";
import { newVariable } from "./lists.ts";
import { Scope, type Variable } from "./scope.ts";
import type { Unit } from "./unit.ts";

/** The top level is cut into functions of about this many nodes, as the time to optimise one grows faster than it. */
const PART_NODES = 1000;

function cut(statements: readonly Statement[]): Statement[][] {
  const parts: Statement[][] = [];
  let size = PART_NODES;
  for (const statement of statements) {
    if (size >= PART_NODES) {
      parts.push([]);
      size = 0;
    }
    parts[parts.length - 1].push(statement);
    size += nodesIn([statement]).length;
  }
  return parts;
}

/**
 * Adds the functions that make up a trial, and gives their indexes. Each takes the byte offset of the trial in the
 * outputs' columns, and returns 0 if a `given` statement failed.
 */
export function addTopLevel(unit: Unit, program: Program, columnOf: (output: number) => number): number[] {
  const longest = new Map(program.lists.map((list) => [list.name, list.longest]));
  const outputs = new Map(program.statements.filter(({ kind }) => kind === "output").map((it, index) => [it, index]));
  const record = (output: Output, value: Code): Code =>
    i32.store(columnOf(outputs.get(output) as number), value, local(0).get);
  // Between two parts a variable waits in memory.
  const waiting = new Map<string, { slot: number; list: Variable["list"] }>();

  return cut(program.statements).map((statements, index, parts) => {
    const frame = new Frame(unit, { parameters: [TYPES.i32], results: [TYPES.i32] });
    const variables = new Map<string, Variable>();
    const [loads, saves]: Code[][] = [[], []];

    function bringIn(name: string): Variable {
      const earlier = waiting.get(name);
      const own = frame.newLocal();
      const variable = earlier ? { local: own, list: earlier.list } : newVariable(frame, own, longest.get(name));
      const source = earlier?.slot ?? unit.parameters.get(name);
      if (source !== undefined) loads.push(own.set(i32.load(source)));
      if (index < parts.length - 1) {
        const slot = earlier?.slot ?? unit.machine.allocate(1);
        waiting.set(name, { slot, list: variable.list });
        saves.push(i32.store(slot, own.get));
      }
      variables.set(name, variable);
      return variable;
    }

    const variable = (name: string): Variable => variables.get(name) ?? bringIn(name);
    const body = new Scope({ frame, variable, isListName: (name) => longest.has(name), record }).block(statements);
    return frame.finish([loads, frame.charge(i32.of(frame.cost)), body, saves, i32.of(1)]);
  });
}
