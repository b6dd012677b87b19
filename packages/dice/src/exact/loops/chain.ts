import { type Context, unite, without } from "../context.ts";
import type { EffectTable, Numbered } from "../effect.ts";
import { Joint } from "../joint.ts";

/** Runs one statement with no dice on the variables. Gives what comes next, or the node where the next roll waits. */
export type Path = () => Path | number;

/** A roll. Its nodes are the states in which it has been reached. */
export interface Station {
  /** Stations are numbered from the last in the code to the first. */
  readonly index: number;
  readonly effect: EffectTable;
  readonly next: Path;
  /** The combinations of the variables that the roll leaves alone. */
  readonly untouched: Joint;
}

/** The nodes of a station that agree in the untouched variables. Only their outcomes can meet. */
export interface Group {
  readonly station: Station;
  readonly row: number;
  /** For each numbered outcome, the node that it leads to, plus 1. */
  targets: Int32Array;
  /** For whoever walks the chain. */
  mark: number;
}

export const NONE = -1;
const NO_TARGETS = new Int32Array(0);
const BYTES = { node: 90, group: 300, most: 60e6 };

/** Statements as a Markov chain. Where a state leads is found once, when it is first needed, and then only looked up. */
export class Chain {
  /** The path that leaves the chain. */
  readonly end: Path;
  readonly ends: Joint;
  readonly stations: Station[] = [];
  /** For each node, its group and its row of the station's inputs; or no group, and its row of the ends. */
  readonly groups: (Group | undefined)[] = [];
  readonly rows: number[] = [];
  readonly #context: Context;
  #bytes = 0;

  constructor(liveAtEnd: readonly number[], context: Context) {
    this.#context = context;
    this.ends = new Joint(liveAtEnd, context.budget);
    this.end = this.#nodes(this.ends, (row) => this.#addNode(undefined, row));
  }

  get isTooLarge(): boolean {
    return this.#bytes > BYTES.most;
  }

  /** Adds a roll, and gives the path to it. `live` are the variables that matter after it. */
  station(effect: EffectTable, live: readonly number[], next: Path): Path {
    const { variables, budget } = this.#context;
    const untouched = new Joint(without(live, effect.written.slots), budget);
    const station = { index: this.stations.length, effect, next, untouched };
    const groups: Group[] = [];
    this.stations.push(station);
    return this.#nodes(new Joint(unite(untouched.slots, effect.inputs.slots), budget), () => {
      const row = untouched.rowOf(variables);
      if (row === groups.length) {
        groups.push({ station, row, targets: NO_TARGETS, mark: NONE });
        this.#bytes += BYTES.group;
      }
      return this.#addNode(groups[row], effect.inputs.rowOf(variables));
    });
  }

  /** The group's `targets`, with room for all the outcomes that its station has had. */
  targetsOf(group: Group): Int32Array {
    const { size } = group.station.effect.written;
    if (group.targets.length < size) {
      const targets = new Int32Array(Math.max(size, 2 * group.targets.length));
      this.#context.budget.spend(300 + targets.length);
      this.#bytes += 4 * (targets.length - group.targets.length);
      targets.set(group.targets);
      group.targets = targets;
    }
    return group.targets;
  }

  /** Fills in one of the group's `targets`. */
  find(group: Group, number: number): void {
    const { variables } = this.#context;
    const { untouched, effect, next } = group.station;
    untouched.load(group.row, variables);
    effect.written.load(number, variables);
    group.targets[number] = follow(next) + 1;
  }

  outcomesOf(node: number, group: Group): Numbered {
    return group.station.effect.learn()[this.rows[node]];
  }

  #nodes(states: Joint, make: (row: number) => number): Path {
    const { variables, budget } = this.#context;
    const nodes: number[] = [];
    return () => {
      budget.spend(states.costOf(2));
      const row = states.rowOf(variables);
      if (row === nodes.length) {
        budget.spend(states.costOf(3) + 100);
        this.#bytes += BYTES.node + 8 * states.width;
        nodes.push(make(row));
      }
      return nodes[row];
    };
  }

  #addNode(group: Group | undefined, row: number): number {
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
