import { applyOperator } from "../arithmetic.ts";
import { faults } from "../faults.ts";
import type { SharedCount, SharedEntry, SharedList, SharedStore } from "../program.ts";

/** The shared lists of one traced roll. Each is copied when it is first stored to. */
export class SharedLists {
  readonly #lists = new Map<string, { values: readonly number[]; own?: number[] }>();

  constructor(lists: readonly SharedList[]) {
    for (const { name, values } of lists) this.#lists.set(name, { values, own: undefined });
  }

  lengthOf(name: string): number {
    return this.#lists.get(name)?.values.length ?? 0;
  }

  entry(node: SharedEntry, index: number): number {
    return this.#listWith(node, index).values[index - 1];
  }

  count(node: SharedCount, from: number, to: number, value: number): number {
    let count = 0;
    if (from > to) return count;
    this.#listWith(node, from);
    const { values } = this.#listWith(node, to);
    for (let index = from; index <= to; index++)
      count += applyOperator(node.operator, values[index - 1], value, node.at);
    return count;
  }

  store(node: SharedStore, index: number, value: number): void {
    const list = this.#listWith(node, index);
    list.own ??= [...list.values];
    list.values = list.own;
    list.own[index - 1] = value;
  }

  #listWith(
    { shared, at }: SharedCount | SharedEntry | SharedStore,
    index: number,
  ): { values: readonly number[]; own?: number[] } {
    const list = this.#lists.get(shared);
    if (list && index >= 1 && index <= list.values.length) return list;
    throw faults.outsideShared(at, shared, index, this.lengthOf(shared));
  }
}
