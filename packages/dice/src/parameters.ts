import { build } from "./build.ts";
import type { Expression, Program, Statement } from "./program.ts";
import { mapChildren, mapStatement } from "./walk.ts";

/** The same program with its parameters set by its first statements, and written as numbers in its functions. */
export function withParametersAssigned(program: Program): Program {
  const { parameters, functions, statements } = program;
  if (parameters.length === 0) return program;
  const values = new Map(parameters.map(({ name, value }) => [name, value]));
  const fill = (node: Expression): Expression =>
    node.kind === "parameter" ? build.value(values.get(node.name) ?? 0, node.at) : mapChildren(node, fill);
  const fillBlock = (block: readonly Statement[]): Statement[] => block.map((it) => mapStatement(it, fill, fillBlock));
  return {
    ...program,
    parameters: [],
    functions: functions.map((it) => ({ ...it, body: fillBlock(it.body), result: fill(it.result) })),
    statements: [...parameters.map(({ name, value }) => build.assign(name, value)), ...fillBlock(statements)],
  };
}
