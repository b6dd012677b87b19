// No function can call itself, so every list has a fixed place in memory. An expression gives a view of one.

import { type Choice, type Expression, faults, type List, type Slice, type Statement } from "@kostka/dice";
import { callCode } from "./calls.ts";
import { either } from "./conditions.ts";
import type { Frame } from "./frame.ts";
import { type Code, i32, jumpIf, type Local, loop, STACK, select, v128, when } from "./instructions.ts";
import { withPool } from "./pools.ts";
import type { ListView, Scope, Variable } from "./scope.ts";

type Use = (list: ListView) => Code;

/** Up to this many vectors are copied without a loop. */
const MOST_UNROLLED = 4;

export const bytesIn = (entries: Code): Code => i32.shl(entries, i32.of(2));

/** An index as a position from 0. A negative index counts from the end, and 0 gives -1. */
function positionOf(index: Code, length: Code): Code {
  return i32.add(index, select(length, i32.of(-1), i32.lt(index, i32.of(0))));
}

export function entryAddress(frame: Frame, list: ListView, index: Code, at: number): Code {
  return frame.withLocals(1, ([position]) => [
    position.set(index),
    position.set(positionOf(position.get, list.length)),
    frame.unit.failIf(i32.geUnsigned(position.get, list.length), () => faults.outsideList(at)),
    i32.add(list.address, bytesIn(position.get)),
  ]);
}

/** Copies to a buffer with room for `room` entries. It may be the one that holds the list. */
function copyList(frame: Frame, { address, length, longest }: ListView, target: Code, room: number): Code {
  const vectors = Math.ceil(Math.min(longest, room) / 4);
  if (vectors <= MOST_UNROLLED) {
    return Array.from({ length: vectors }, (_, index) =>
      v128.store(16 * index, v128.load(16 * index, address), target),
    );
  }
  return frame.withLocals(1, ([done]) => [
    frame.charge(i32.shr(length, i32.of(2))),
    done.set(i32.of(0)),
    loop((again) => [
      v128.store(0, v128.load(0, i32.add(address, done.get)), i32.add(target, done.get)),
      jumpIf(i32.lt(done.tee(i32.add(done.get, i32.of(16))), bytesIn(length)), again),
    ]),
  ]);
}

/** A variable for a number, or for a list of up to `longest` entries. */
export function newVariable({ unit }: Frame, local: Local, longest: number | undefined): Variable {
  return longest === undefined ? { local } : { local, list: { address: i32.of(unit.buffer(longest)), longest } };
}

/** A variable that needs no copying, if the one statement that `writes` it gives it a list of plain numbers. */
export function constantVariable({ unit }: Frame, local: Local, writes: readonly Statement[]): Variable | undefined {
  const [only] = writes;
  if (writes.length !== 1 || only.kind !== "assign" || only.value.kind !== "list") return undefined;
  const numbers = only.value.entries.flatMap((entry) => (entry.kind === "number" ? entry.value : []));
  if (numbers.length < only.value.entries.length) return undefined;
  return { local, list: { address: i32.of(unit.constants(numbers)), longest: numbers.length }, isConstant: true };
}

export function copyTo(frame: Frame, source: ListView, { local, list, isConstant }: Variable): Code {
  if (!list) throw new TypeError("A list is put where a number must be.");
  return [isConstant ? [] : copyList(frame, source, list.address, list.longest), local.set(source.length)];
}

/** Goes on with a copy that nothing else can change. */
export function withCopy(frame: Frame, list: ListView, use: Use): Code {
  const address = i32.of(frame.unit.buffer(list.longest));
  return frame.withLocals(1, ([length]) => [
    copyTo(frame, list, { local: length, list: { address, longest: list.longest } }),
    use({ address, length: length.get, longest: list.longest }),
  ]);
}

/** Goes on with the list whose address and length `code` leaves on the stack. */
function withStacked(frame: Frame, code: Code, longest: number, use: Use): Code {
  return frame.withLocals(2, ([address, length]) => [
    code,
    length.set(STACK),
    address.set(STACK),
    use({ address: address.get, length: length.get, longest }),
  ]);
}

/** Like `scope.withList`, for code that is done with the view before it calls any function. That saves a copy. */
export function withListBriefly(scope: Scope, node: Expression, use: Use): Code {
  if (node.kind !== "call") return scope.withList(node, use);
  return withStacked(scope.frame, callCode(scope, node), scope.frame.unit.routine(node.name).longest ?? 0, use);
}

export function withList(scope: Scope, node: Expression, use: Use): Code {
  const { frame } = scope;
  switch (node.kind) {
    case "variable": {
      const { local, list } = scope.variable(node.name);
      if (list) return use({ ...list, length: local.get });
      break;
    }
    case "list":
      return withLiteral(scope, node, use);
    case "slice":
      return scope.withList(node.list, (list) => withSlice(scope, node, list, use));
    case "sort":
      return withListBriefly(scope, node.list, (list) =>
        withCopy(frame, list, (copy) => [
          frame.charge(copy.length),
          frame.unit.callKernel("sortDown", copy.address, copy.length),
          use(copy),
        ]),
      );
    case "pool":
    case "rolls":
      return withPool(scope, node, use);
    case "choice":
      return withChosen(scope, node, use);
    case "call":
      // The result lies in the function's own memory, which its next call overwrites.
      return withListBriefly(scope, node, (list) => withCopy(frame, list, use));
  }
  throw new TypeError(`A ${node.kind} stands where a list must.`);
}

function withLiteral(scope: Scope, { entries }: List, use: Use): Code {
  const { unit } = scope.frame;
  const numbers = entries.map((entry) => (entry.kind === "number" ? entry.value : 0));
  const isConstant = entries.every(({ kind }) => kind === "number");
  const address = isConstant ? unit.constants(numbers) : unit.buffer(entries.length);
  unit.machine.view(address, entries.length).set(numbers);
  return [
    entries.map((entry, index) => (entry.kind === "number" ? [] : i32.store(address + 4 * index, scope.value(entry)))),
    use({ address: i32.of(address), length: i32.of(entries.length), longest: entries.length }),
  ];
}

function withSlice(scope: Scope, node: Slice, list: ListView, use: Use): Code {
  const { frame } = scope;
  const bounds = frame.withLocals(2, ([first, last]) => [
    first.set(scope.value(node.from)),
    last.set(scope.value(node.to)),
    first.set(positionOf(first.get, list.length)),
    last.set(positionOf(last.get, list.length)),
    when(i32.gt(first.get, last.get), [first.set(i32.of(0)), last.set(i32.of(-1))]),
    frame.unit.failIf(i32.or(i32.lt(first.get, i32.of(0)), i32.ge(last.get, list.length)), () =>
      faults.outsideList(node.at),
    ),
    i32.add(list.address, bytesIn(first.get)),
    i32.add(i32.sub(last.get, first.get), i32.of(1)),
  ]);
  return withStacked(frame, bounds, list.longest, use);
}

function withChosen(scope: Scope, node: Choice, use: Use): Code {
  return scope.frame.withLocals(2, ([address, length]) => {
    let longest = 0;
    const [yes, no] = [node.yes, node.no].map(
      (arm) => (): Code =>
        scope.withList(arm, (list) => {
          longest = Math.max(longest, list.longest);
          return [address.set(list.address), length.set(list.length)];
        }),
    );
    const choose = either(scope, node.condition, yes, no);
    return [choose, use({ address: address.get, length: length.get, longest })];
  });
}
