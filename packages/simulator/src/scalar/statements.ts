import {
  type Assignment,
  type Branch,
  type ForEach,
  type ForFaces,
  type ForRange,
  faults,
  flatten,
  type Loop,
  namesWritten,
  type Statement,
  type Store,
} from "@kostka/dice";
import { ABSENT } from "../counters.ts";
import { either, isHarmless, jumpWhen } from "./conditions.ts";
import {
  block,
  type Code,
  drop,
  i32,
  i64,
  jump,
  jumpIf,
  type Label,
  loop,
  returns,
  select,
  TYPES,
  when,
} from "./instructions.ts";
import { copyTo, entryAddress, withCopy, withListBriefly } from "./lists.ts";
import { operatorCode } from "./operators.ts";
import { startScene } from "./random.ts";
import type { ListView, Scope } from "./scope.ts";
import { sharedStoreCode } from "./shared.ts";
import { forEachOffset } from "./summaries.ts";

/** A branch that only sets up to this many variables, harmlessly, needs no jump. */
const MOST_SELECTED = 4;

export function statementCode(scope: Scope, statement: Statement): Code {
  switch (statement.kind) {
    case "assign": {
      const variable = scope.variable(statement.name);
      if (!variable.list) return variable.local.set(scope.value(statement.value));
      return withListBriefly(scope, statement.value, (list) => copyTo(scope.frame, list, variable));
    }
    case "store":
      return storeCode(scope, statement);
    case "sharedStore":
      return sharedStoreCode(scope, statement);
    case "do":
      return drop(scope.value(statement.value));
    case "return":
      return [scope.value(statement.value), jump(scope.exit as Label)];
    case "output": {
      const value = (): Code => scope.value(statement.value);
      const { given } = statement;
      return (
        scope.record?.(statement, given ? either(scope, given, value, () => i32.of(ABSENT), TYPES.i32) : value()) ?? []
      );
    }
    case "while":
      return whileCode(scope, statement);
    case "branch":
      return branchCode(scope, statement);
    case "forRange":
      return rangeCode(scope, statement);
    case "forEach":
      return eachCode(scope, statement);
    case "forFaces":
      return facesCode(scope, statement, []);
    case "given":
      return when(i32.eqz(scope.value(statement.condition)), returns(i32.of(0)));
    case "scene":
      return startScene(scope.frame, i64.fromI32(scope.value(statement.number)));
  }
}

function storeCode(scope: Scope, { name, index, value, at }: Store): Code {
  const { frame } = scope;
  return frame.withLocals(2, ([position, entry]) => [
    position.set(scope.value(index)),
    entry.set(scope.value(value)),
    scope.withList({ kind: "variable", name, at }, (list) =>
      i32.store(0, entry.get, entryAddress(frame, list, position.get, at)),
    ),
  ]);
}

function branchCode(scope: Scope, { condition, yes, no }: Branch): Code {
  const { frame } = scope;
  const isSelectable = (statement: Statement): statement is Assignment =>
    statement.kind === "assign" && isHarmless(statement.value) && !scope.isList(statement.value);
  if (no.length > 0 || yes.length > MOST_SELECTED || !yes.every(isSelectable)) {
    return either(
      scope,
      condition,
      () => scope.block(yes),
      () => scope.block(no),
    );
  }
  return frame.withLocals(1, ([holds]) => [
    holds.set(scope.value(condition)),
    yes.map(({ name, value }) => {
      const { local } = scope.variable(name);
      return local.set(
        select(
          frame.branch(() => scope.value(value)),
          local.get,
          holds.get,
        ),
      );
    }),
  ]);
}

function whileCode(scope: Scope, node: Loop): Code {
  const { frame } = scope;
  const { unit } = frame;
  const flag = unit.loops.get(node) ?? unit.machine.allocate(1);
  unit.loops.set(node, flag);
  return block((end) =>
    loop((again) => [
      frame.round(
        () => [jumpWhen(scope, node.condition, false, end), frame.branch(() => scope.block(node.body))],
        node,
      ),
      unit.knowsEndless ? unit.failIf(i32.load(flag), () => faults.endlessLoop(node.at)) : [],
      jump(again),
    ]),
  );
}

function rangeCode(scope: Scope, node: ForRange): Code {
  const { name, from, to, body } = node;
  const { frame } = scope;
  return frame.withLocals(2, ([next, last]) => {
    const bounds = [next.set(scope.value(from)), last.set(scope.value(to))];
    const isPaidAhead =
      frame.unit.countsRoughly && !flatten(body).some(({ kind }) => kind === "return" || kind === "given");
    const times = isPaidAhead ? i32.add(i32.sub(last.get, next.get), i32.of(1)) : undefined;
    const [check, code] = frame.round(() => scope.block(body), node, times);
    const rounds = loop((again) => [
      scope.variable(name).local.set(next.get),
      isPaidAhead ? code : [check, code],
      jumpIf(i32.le(next.tee(i32.add(next.get, i32.of(1))), last.get), again),
    ]);
    return [bounds, when(i32.le(next.get, last.get), isPaidAhead ? [check, rounds] : rounds)];
  });
}

function eachCode(scope: Scope, node: ForEach): Code {
  const { name, list, body } = node;
  const { frame } = scope;
  const rounds = ({ address, length }: ListView): Code =>
    forEachOffset(frame, length, (offset) => [
      scope.variable(name).local.set(i32.load(0, i32.add(address, offset))),
      frame.round(() => scope.block(body), node),
    ]);
  const isUntouched = list.kind === "variable" && !namesWritten(body).includes(list.name);
  return withListBriefly(scope, list, (view) => (isUntouched ? rounds(view) : withCopy(frame, view, rounds)));
}

/** `views` are copies of the first few of the loop's lists. */
function facesCode(scope: Scope, node: ForFaces, views: readonly ListView[]): Code {
  const { frame } = scope;
  const { name, counts, lists, faces, body } = node;
  if (views.length < lists.length) {
    const goOn = (copy: ListView): Code => facesCode(scope, node, [...views, copy]);
    return withListBriefly(scope, lists[views.length], (view) => withCopy(frame, view, goOn));
  }
  const forEachEntry = ({ address, length }: ListView, use: (entry: Code) => Code): Code =>
    forEachOffset(frame, length, (offset) => use(i32.load(0, i32.add(address, offset))));
  const round = (value: Code): Code => {
    const { local: face } = scope.variable(name);
    const counting = views.map((view, index) => {
      const { local: count } = scope.variable(counts[index]);
      const add = (entry: Code): Code => count.set(i32.add(count.get, i32.eq(entry, face.get)));
      return [frame.charge(view.length), count.set(i32.of(0)), forEachEntry(view, add)];
    });
    return [face.set(value), counting, frame.round(() => scope.block(body), node)];
  };
  const { only } = faces;
  if (only)
    return forEachEntry(
      { address: i32.of(frame.unit.constants(only)), length: i32.of(only.length), longest: only.length },
      round,
    );
  return frame.withLocals(2, ([next, last]) => [
    next.set(i32.of(faces.high)),
    last.set(i32.of(faces.low)),
    views.map((view) =>
      forEachEntry(view, (entry) => [
        next.set([next.get, entry, operatorCode(frame, "max", 0)]),
        last.set([last.get, entry, operatorCode(frame, "min", 0)]),
      ]),
    ),
    when(
      i32.ge(next.get, last.get),
      loop((again) => [round(next.get), jumpIf(i32.ge(next.tee(i32.sub(next.get, i32.of(1))), last.get), again)]),
    ),
  ]);
}
