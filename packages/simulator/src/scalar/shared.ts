// The shared lists and the counters. The lengths of the lists are compiled in, so each has a fixed address.

import {
  changedLists,
  faults,
  type Program,
  type SharedCount,
  type SharedEntry,
  type SharedStore,
  type Tallying,
} from "@kostka/dice";
import type { Machine } from "../machine.ts";
import { type Code, copyMemory, f64, i32, i32x4, jumpIf, type Local, loop, v128, when } from "./instructions.ts";
import type { Scope } from "./scope.ts";

/** `memory.copy` leaves WebAssembly, which takes as long as copying this many vectors. */
const MOST_UNROLLED = 48;
const VECTORS_AT_ONCE = 3;

interface Place {
  readonly address: number;
  readonly length: number;
}

/** Where a program's shared lists and counters are in memory. */
export class SharedMemory {
  /** `count` is the address of the number of counters. */
  readonly counters: { readonly address: number; readonly count: number };
  /** Puts the lists that a trial may have changed back as they were. */
  readonly reset: Code;
  readonly #machine: Machine;
  /** `first` is where a list's first values are kept. */
  readonly #lists = new Map<string, Place & { readonly first: number }>();

  constructor(program: Program, lengths: readonly number[], machine: Machine) {
    this.#machine = machine;
    const changed = changedLists(program);
    const entriesOf = (areChanged: boolean): number =>
      program.shared.reduce((sum, { name }, index) => sum + (changed.has(name) === areChanged ? lengths[index] : 0), 0);
    const entries = entriesOf(true);
    const [working, first] = [machine.allocate(entries), machine.allocate(entries)];
    const next = { changed: working, fixed: machine.allocate(entriesOf(false)) };
    program.shared.forEach(({ name }, index) => {
      const kind = changed.has(name) ? "changed" : "fixed";
      const [address, length] = [next[kind], lengths[index]];
      this.#lists.set(name, { address, length, first: kind === "changed" ? first + address - working : address });
      next[kind] += 4 * length;
    });
    const vectors = Math.ceil(entries / 4);
    this.reset =
      vectors > MOST_UNROLLED
        ? copyMemory(i32.of(working), i32.of(first), i32.of(4 * entries))
        : Array.from({ length: vectors }, (_, it) => v128.store(working + 16 * it, v128.load(first + 16 * it)));
    this.counters = { address: machine.allocate(2 * program.counters), count: machine.allocate(1) };
  }

  list(name: string): Place {
    return this.#lists.get(name) as Place;
  }

  /** Takes the first values of all the lists, one list after another, and the number of counters. */
  load(values: Int32Array, counters: number): void {
    this.#machine.view(this.counters.count, 1)[0] = counters;
    let start = 0;
    for (const { first, length } of this.#lists.values()) {
      this.#machine.view(first, length).set(values.subarray(start, start + length));
      start += length;
    }
  }

  get counterCount(): number {
    return this.#machine.view(this.counters.count, 1)[0];
  }

  /** Gives the counters, and sets them to 0. */
  takeCounters(): Float64Array {
    const counters = new Float64Array(this.#machine.kernels.memory.buffer, this.counters.address, this.counterCount);
    const taken = counters.slice();
    counters.fill(0);
    return taken;
  }
}

/** Fails unless `position`, which counts from 0, is in the list. */
function checkPosition({ frame }: Scope, position: Local, { length }: Place, name: string, at: number): Code {
  const raise = (found: number): Error => faults.outsideShared(at, name, found + 1, length);
  return frame.unit.failIf(i32.geUnsigned(position.get, i32.of(length)), raise, position.get);
}

export function sharedEntryCode(scope: Scope, { shared, index, at }: SharedEntry): Code {
  const list = scope.frame.unit.shared.list(shared);
  return scope.frame.withLocals(1, ([position]) => [
    position.set(i32.sub(scope.value(index), i32.of(1))),
    checkPosition(scope, position, list, shared, at),
    i32.load(list.address, i32.shl(position.get, i32.of(2))),
  ]);
}

/** Compares four entries at a time, and twelve with no loop. Those that it reads past `to` are left out of the count. */
export function sharedCountCode(scope: Scope, { shared, from, to, operator, value, at }: SharedCount): Code {
  const { frame } = scope;
  const list = frame.unit.shared.list(shared);
  const vectors = Math.min(VECTORS_AT_ONCE, Math.max(1, Math.ceil(list.length / 4)));
  const step = 4 * vectors;
  return frame.withLocals(4, ([first, last, other, passed]) => {
    const bits = Array.from({ length: vectors }, (_, vector) => {
      const entries = v128.load(list.address + 16 * vector, i32.shl(first.get, i32.of(2)));
      return i32.shl(i32x4.bitmask(i32x4[operator](entries, i32x4.splat(other.get))), i32.of(4 * vector));
    }).reduce((all, next) => i32.or(all, next));
    const add = (counted: Code): Code => passed.set(i32.add(passed.get, i32.popcount(counted)));
    const span = i32.sub(last.get, first.get);
    const isLong = i32.ge(span, i32.of(step));
    const inBulk = loop((again) => [add(bits), first.set(i32.add(first.get, i32.of(step))), jumpIf(isLong, again)]);
    return [
      first.set(i32.sub(scope.value(from), i32.of(1))),
      last.set(i32.sub(scope.value(to), i32.of(1))),
      other.set(scope.value(value)),
      passed.set(i32.of(0)),
      when(i32.le(first.get, last.get), [
        [first, last].map((end) => checkPosition(scope, end, list, shared, at)),
        list.length > step ? when(isLong, [frame.charge(i32.shr(span, i32.of(2))), inBulk]) : [],
        add(i32.shl(bits, i32.sub(i32.of(31), span))),
      ]),
      passed.get,
    ];
  });
}

export function sharedStoreCode(scope: Scope, { shared, index, value, at }: SharedStore): Code {
  const list = scope.frame.unit.shared.list(shared);
  return scope.frame.withLocals(2, ([position, entry]) => [
    position.set(i32.sub(scope.value(index), i32.of(1))),
    entry.set(scope.value(value)),
    checkPosition(scope, position, list, shared, at),
    i32.store(list.address, entry.get, i32.shl(position.get, i32.of(2))),
  ]);
}

export function tallyCode(scope: Scope, { index, amount, at }: Tallying): Code {
  const { unit } = scope.frame;
  const { counters } = unit.shared;
  const raise = (index: number): Error => faults.outsideShared(at, "tally", index + 1, unit.shared.counterCount);
  return scope.frame.withLocals(2, ([position, added]) => {
    const offset = i32.shl(position.get, i32.of(3));
    return [
      position.set(i32.sub(scope.value(index), i32.of(1))),
      added.set(scope.value(amount)),
      unit.failIf(i32.geUnsigned(position.get, i32.load(counters.count)), raise, position.get),
      f64.store(counters.address, f64.add(f64.load(counters.address, offset), f64.fromI32(added.get)), offset),
      i32.of(0),
    ];
  });
}
