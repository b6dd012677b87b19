// The shared lists and the counters. Their lengths are compiled in, so each has a fixed address.

import { changedLists, faults, type Program, type SharedEntry, type SharedStore, type Tallying } from "@kostka/dice";
import type { Machine } from "../machine.ts";
import { type Code, copyMemory, f64, i32, type Local, v128 } from "./instructions.ts";
import type { Scope } from "./scope.ts";

/** `memory.copy` leaves WebAssembly, which takes as long as copying this many vectors. */
const MOST_UNROLLED = 48;

interface Place {
  readonly address: number;
  readonly length: number;
}

/** Where a program's shared lists and counters are in memory. */
export class SharedMemory {
  readonly counters: Place;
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
    this.counters = { address: machine.allocate(2 * program.counters), length: program.counters };
  }

  list(name: string): Place {
    return this.#lists.get(name) as Place;
  }

  /** Takes the first values of all the lists, one list after another. */
  load(values: Int32Array): void {
    let start = 0;
    for (const { first, length } of this.#lists.values()) {
      this.#machine.view(first, length).set(values.subarray(start, start + length));
      start += length;
    }
  }

  /** Gives the counters, and sets them to 0. */
  takeCounters(): Float64Array {
    const counters = new Float64Array(this.#machine.kernels.memory.buffer, this.counters.address, this.counters.length);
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
  const { counters } = scope.frame.unit.shared;
  return scope.frame.withLocals(2, ([position, added]) => {
    const offset = i32.shl(position.get, i32.of(3));
    return [
      position.set(i32.sub(scope.value(index), i32.of(1))),
      added.set(scope.value(amount)),
      checkPosition(scope, position, counters, "tally", at),
      f64.store(counters.address, f64.add(f64.load(counters.address, offset), f64.fromI32(added.get)), offset),
      i32.of(0),
    ];
  });
}
