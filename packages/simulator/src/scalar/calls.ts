import { type Call, namesWritten, type Routine, returnsEarly } from "@kostka/dice";
import type { Frame } from "./frame.ts";
import { block, type Code, call, type Label, type Local, STACK, TYPES } from "./instructions.ts";
import { copyTo, newVariable, withListBriefly } from "./lists.ts";
import type { Scope, Surroundings, Variable } from "./scope.ts";

/** A function of up to this many nodes is written out where it is called often. V8 in Node 20 inlines none itself. */
const MOST_INLINED = 150;

/** A number takes one place among a function's operands and results, and a list two: its address and its length. */
export function operandsOf({ parameters, lists }: Routine): number {
  return parameters.length + lists.filter(({ name }) => parameters.includes(name)).length;
}

/** Leaves the result on the stack. */
export function callCode(scope: Scope, node: Call): Code {
  const { frame } = scope;
  const { unit } = frame;
  const routine = unit.routine(node.name);
  const operands = node.arguments.map((argument) =>
    scope.isList(argument)
      ? scope.withList(argument, ({ address, length }) => [address, length])
      : scope.value(argument),
  );
  const index = unit.indexes.get(node.name);
  const isInlined = frame.isRepeated && (unit.sizes.get(node.name) ?? 0) <= MOST_INLINED;
  if (index !== undefined && !isInlined) return call(index, operands, frame.loopAt);
  return frame.withLocals(operandsOf(routine), (locals) => [
    operands,
    locals.toReversed().map((local) => local.set(STACK)),
    routineCode(frame, routine, locals, (surroundings) => scope.inner(surroundings)),
  ]);
}

/** Runs a function whose operands are in the given locals, and leaves its result on the stack. */
export function routineCode(
  frame: Frame,
  routine: Routine,
  operands: readonly Local[],
  newScope: (surroundings: Surroundings) => Scope,
): Code {
  const longest = new Map(routine.lists.map((list) => [list.name, list.longest]));
  const written = new Set(namesWritten(routine.body));
  const own = [...written].filter((name) => !routine.parameters.includes(name));
  const variables = new Map<string, Variable>();
  const declare = (name: string, local: Local): Variable => {
    const variable = newVariable(frame, local, longest.get(name));
    variables.set(name, variable);
    return variable;
  };
  let next = 0;
  const copies = routine.parameters.map((name): Code => {
    const most = longest.get(name);
    if (most === undefined) {
      declare(name, operands[next++]);
      return [];
    }
    const [address, length] = [operands[next++], operands[next++]];
    const given = { address: address.get, longest: most };
    // Nothing else runs until the function returns, so it needs a copy only of a list that it changes.
    if (written.has(name)) return copyTo(frame, { ...given, length: length.get }, declare(name, length));
    variables.set(name, { local: length, list: given });
    return [];
  });
  return frame.withLocals(own.length, (locals) => {
    for (const [index, name] of own.entries()) declare(name, locals[index]);
    const run = (exit?: Label): Code => {
      const scope = newScope({
        frame,
        variable: (name) => variables.get(name) as Variable,
        isListName: (name) => longest.has(name),
        exit,
      });
      return [
        scope.block(routine.body),
        routine.longest === undefined
          ? scope.value(routine.result)
          : withListBriefly(scope, routine.result, ({ address, length }) => [address, length]),
      ];
    };
    return [copies, returnsEarly(routine.body) ? block(run, TYPES.i32) : run()];
  });
}
