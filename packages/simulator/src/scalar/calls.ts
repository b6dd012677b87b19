import { remember } from "@kostka/base";
import { type Call, flatten, namesWritten, type Routine, returnsEarly } from "@kostka/dice";
import { Frame } from "./frame.ts";
import { block, type Code, call, type Label, type Local, local, STACK, TYPES } from "./instructions.ts";
import { constantVariable, copyTo, newVariable, withListBriefly } from "./lists.ts";
import type { Scope, Surroundings, Variable } from "./scope.ts";
import type { Unit } from "./unit.ts";

/** WebAssembly allows no more. A function that needs more is written out at each call. */
const MOST_OPERANDS = 1000;

/** A number takes one place among a function's operands and results, and a list two: its address and its length. */
function operandsOf({ parameters, lists }: Routine): number {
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
  const newScope = (surroundings: Surroundings): Scope => scope.inner(surroundings);
  const isInlined = frame.isRepeated && unit.inlined.has(node.name);
  if (!isInlined && operandsOf(routine) < MOST_OPERANDS) {
    const index = remember(unit.indexes, node.name, () => addRoutine(unit, routine, newScope));
    return call(index, operands, frame.loopAt);
  }
  return frame.withLocals(operandsOf(routine), (locals) => [
    operands,
    locals.toReversed().map((local) => local.set(STACK)),
    routineCode(frame, routine, locals, newScope),
  ]);
}

/** Adds a WebAssembly function, whose last operand is its caller's `loopAt`, and gives its index. */
function addRoutine(unit: Unit, routine: Routine, newScope: (surroundings: Surroundings) => Scope): number {
  const parameters = new Array<number>(operandsOf(routine) + 1).fill(TYPES.i32);
  const results = routine.longest === undefined ? [TYPES.i32] : [TYPES.i32, TYPES.i32];
  const frame = new Frame(unit, { parameters, results });
  const operands = parameters.map((_, index) => local(index));
  frame.loopAt = operands[operands.length - 1].get;
  return frame.finish(frame.round(() => routineCode(frame, routine, operands, newScope)));
}

/** Runs a function whose operands are in the given locals, and leaves its result on the stack. */
function routineCode(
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
    for (const [index, name] of own.entries()) {
      const writes = longest.has(name) ? flatten(routine.body).filter((it) => "name" in it && it.name === name) : [];
      variables.set(name, constantVariable(frame, locals[index], writes) ?? declare(name, locals[index]));
    }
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
