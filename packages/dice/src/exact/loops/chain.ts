import { type Context, unite, without } from "../context.ts";
import type { EffectTable } from "../effect.ts";
import { Joint } from "../joint.ts";

/** Runs one statement with no dice on the variables. Gives what comes next, or the node where the next roll waits. */
export type Path = () => Path | number;

/** A roll. Its nodes are the states in which it has been reached. */
export interface Station {
  readonly effect: EffectTable;
  readonly next: Path;
  /** The combinations of the variables that the roll leaves alone. */
  readonly untouched: Joint;
}

export const NONE = -1;
const BYTES = { node: 60, group: 60, most: 60e6 };

/**
 * Statements as a Markov chain. Where a state leads is found once, when it is first needed, and then only looked up.
 * The nodes of a station that agree in the untouched variables are a group: only their outcomes can meet.
 */
export class Chain {
  /** The path that leaves the chain. */
  readonly end: Path;
  readonly ends: Joint;
  /** From the last in the code to the first. */
  readonly stations: Station[] = [];
  /** For each node, its group and its row of the station's inputs; or NONE, and its row of the ends. */
  readonly groups: number[] = [];
  readonly rows: number[] = [];
  /** For each group, the number of its station. */
  readonly stationsOfGroups: number[] = [];
  /** A stretch for each group: the node that each numbered outcome leads to, or NONE. It moves when it grows. */
  targets = new Int32Array(64).fill(NONE);
  readonly #context: Context;
  /** For each group, its row of the untouched variables, and where its targets lie. */
  readonly #untouchedRows: number[] = [];
  readonly #offsets: number[] = [];
  readonly #lengths: number[] = [];
  #targetsUsed = 0;
  #bytes = 0;

  constructor(liveAtEnd: readonly number[], context: Context) {
    this.#context = context;
    this.ends = new Joint(liveAtEnd, context.budget);
    this.end = this.#nodes(this.ends, (row) => this.#addNode(NONE, row));
  }

  get isTooLarge(): boolean {
    return this.#bytes + 8 * this.#targetsUsed > BYTES.most;
  }

  /** Adds a roll, and gives the path to it. `live` are the variables that matter after it. */
  station(effect: EffectTable, live: readonly number[], next: Path): Path {
    const { variables, budget } = this.#context;
    const untouched = new Joint(without(live, effect.written.slots), budget);
    const station = this.stations.push({ effect, next, untouched }) - 1;
    const groups: number[] = [];
    return this.#nodes(new Joint(unite(untouched.slots, effect.inputs.slots), budget), () => {
      const row = untouched.rowOf(variables);
      if (row === groups.length) {
        groups.push(this.stationsOfGroups.push(station) - 1);
        this.#untouchedRows.push(row);
        this.#offsets.push(0);
        this.#lengths.push(0);
        this.#bytes += BYTES.group;
      }
      return this.#addNode(groups[row], effect.inputs.rowOf(variables));
    });
  }

  /** Where a group's targets start, with room for this many. */
  offsetOf(group: number, count: number): number {
    if (this.#lengths[group] < count) this.#lengthen(group, count);
    return this.#offsets[group];
  }

  /** Fills in one of the group's targets, and gives it. */
  find(group: number, number: number): number {
    const { variables } = this.#context;
    const { untouched, effect, next } = this.stations[this.stationsOfGroups[group]];
    untouched.load(this.#untouchedRows[group], variables);
    effect.written.load(number, variables);
    const node = follow(next);
    this.targets[this.#offsets[group] + number] = node;
    return node;
  }

  #lengthen(group: number, count: number): void {
    const from = this.#offsets[group];
    const length = Math.max(count, 2 * this.#lengths[group]);
    this.#context.budget.spend(50 + 2 * length);
    if (this.#targetsUsed + length > this.targets.length) {
      const longer = new Int32Array(2 * (this.#targetsUsed + length)).fill(NONE);
      longer.set(this.targets);
      this.targets = longer;
    }
    if (this.#lengths[group] > 0) this.targets.copyWithin(this.#targetsUsed, from, from + this.#lengths[group]);
    this.#offsets[group] = this.#targetsUsed;
    this.#lengths[group] = length;
    this.#targetsUsed += length;
  }

  #nodes(states: Joint, make: (row: number) => number): Path {
    const { variables, budget } = this.#context;
    const nodes: number[] = [];
    return () => {
      const row = states.rowOf(variables);
      const isNew = row === nodes.length;
      budget.spend(states.costOf(isNew ? 8 : 2));
      if (isNew) {
        this.#bytes += BYTES.node + 12 * states.width;
        nodes.push(make(row));
      }
      return nodes[row];
    };
  }

  #addNode(group: number, row: number): number {
    this.groups.push(group);
    return this.rows.push(row) - 1;
  }
}

/** The node that the variables lead to. */
export function follow(path: Path): number {
  let next = path();
  while (typeof next !== "number") next = next();
  return next;
}
