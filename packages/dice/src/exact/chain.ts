import { type Context, unite, without } from "./context.ts";
import { isEmptyCell, NEGLIGIBLE } from "./distribution.ts";
import type { EffectTable } from "./effect.ts";
import { Joint } from "./joint.ts";
import { countNeeded, type Ranked, ranked, scatter } from "./ranked.ts";

/** Runs one statement with no dice on the variables. Gives what comes next, or the node where the next roll waits. */
export type Path = () => Path | number;

/** A roll in the body. Its nodes are the states in which it has been reached. */
interface Station {
  readonly effect: EffectTable;
  readonly next: Path;
  readonly outcomes: Ranked[];
  /** The combinations of the variables that the roll leaves alone. */
  readonly untouched: Joint;
  /** The groups that have mass in this round. */
  readonly waiting: Group[];
}

/** The nodes of a station that agree in the untouched variables. Only their outcomes can meet. */
interface Group {
  readonly row: number;
  readonly waiting: Group[];
  /** The first of a list of its nodes that have mass. */
  first: number;
  /** For each numbered outcome, the node that it leads to, plus 1. */
  targets: Int32Array;
}

const NONE = -1;
const NO_TARGETS = new Int32Array(0);
const NODE_BYTES = 90;
/** Beyond this, the states are left to the plain table. */
const MOST_BYTES = 60e6;
/** So they are if they have not begun to repeat after this many rounds and nodes. */
const TRIAL = { rounds: 8, nodes: 5000 };
/**
 * Once a tail has been cut and this many outcomes have been followed, a node's lightest outcomes are cut too. The budget
 * allows 1e8 such cuts, so they stay within the promised absolute 1e-12.
 */
const PRUNING = [
  { outcomes: 5e6, floor: 1e-21 },
  { outcomes: 5e4, floor: NEGLIGIBLE },
];

/**
 * The body of a loop as a Markov chain. Where a state leads is found once, when it is first reached; every later round
 * only moves mass along known ways, with no evaluating and no hashing.
 */
export class Chain {
  /** The path that ends the body. */
  readonly end: Path;
  readonly #context: Context;
  /** In the order of the body, last first. */
  readonly #stations: Station[] = [];
  readonly #ends: Joint;
  readonly #endGroup: Group = { row: 0, waiting: [], first: NONE, targets: NO_TARGETS };
  readonly #starts: Joint;
  readonly #startNodes: number[] = [];
  // For each node: its mass or NONE, its group, the next in its group's list, and its row of the inputs or the ends.
  readonly #masses: number[] = [];
  readonly #groups: Group[] = [];
  readonly #successors: number[] = [];
  readonly #rows: number[] = [];
  #sums = new Float64Array(0);
  #bytes = 0;
  #rounds = 0;
  #visits = 0;
  #followed = 0;

  constructor(liveBefore: readonly number[], liveAfter: readonly number[], context: Context) {
    this.#context = context;
    this.#starts = new Joint(liveBefore, context.budget);
    this.#ends = new Joint(liveAfter, context.budget);
    this.end = this.#nodes(this.#ends, (row) => this.#addNode(this.#endGroup, row));
  }

  /** Adds a roll before all that were added so far. `live` are the variables that matter after it. */
  station(effect: EffectTable, live: readonly number[], next: Path): Path {
    const { variables, budget } = this.#context;
    const untouched = new Joint(without(live, effect.written.slots), budget);
    const waiting: Group[] = [];
    const groups: Group[] = [];
    this.#stations.push({ effect, next, outcomes: [], untouched, waiting });
    return this.#nodes(new Joint(unite(untouched.slots, effect.inputs.slots), budget), () => {
      const row = untouched.rowOf(variables);
      if (row === groups.length) {
        groups.push({ row, waiting, first: NONE, targets: NO_TARGETS });
        this.#bytes += 300;
      }
      return this.#addNode(groups[row], effect.inputs.rowOf(variables));
    });
  }

  /** One round from `start`, adding its rows to `result`. Returns false, and is of no more use, if it does not pay. */
  run(start: Path, table: Joint, result: Joint, others: Int32Array): boolean {
    const { variables, budget } = this.#context;
    const nodes = this.#masses.length;
    if (++this.#rounds > TRIAL.rounds && nodes > TRIAL.nodes && this.#visits < 1.5 * nodes) return false;
    budget.spend(400 + 20 * this.#stations.length + this.#starts.costOf(table.size));
    const rows = this.#starts.rowsOf(table);
    for (let row = this.#startNodes.length; row < this.#starts.size; row++) {
      if (this.#bytes > MOST_BYTES) return false;
      this.#starts.load(row, variables);
      this.#startNodes.push(follow(start));
    }
    for (let row = 0; row < rows.length; row++) this.#add(this.#startNodes[rows[row]], table.weights[row]);

    result.omitted = table.omitted;
    for (const station of this.#stations.toReversed()) {
      if (station.waiting.length > 0) this.#learn(station);
      for (const group of station.waiting) {
        if (this.#bytes > MOST_BYTES) return false;
        result.omitted += this.#spread(station, group);
      }
      station.waiting.length = 0;
    }
    this.#collect(result, others);
    return true;
  }

  #nodes(states: Joint, make: (row: number) => number): Path {
    const { variables, budget } = this.#context;
    const nodes: number[] = [];
    return () => {
      budget.spend(states.costOf(1));
      const row = states.rowOf(variables);
      if (row === nodes.length) {
        budget.spend(states.costOf(3) + 100);
        this.#bytes += NODE_BYTES + 8 * states.width;
        nodes.push(make(row));
      }
      return nodes[row];
    };
  }

  #addNode(group: Group, row: number): number {
    this.#groups.push(group);
    this.#successors.push(NONE);
    this.#rows.push(row);
    return this.#masses.push(NONE) - 1;
  }

  #add(node: number, mass: number): void {
    const masses = this.#masses;
    if (masses[node] >= 0) {
      masses[node] += mass;
      return;
    }
    const group = this.#groups[node];
    if (group.first === NONE) group.waiting.push(group);
    this.#successors[node] = group.first;
    group.first = node;
    masses[node] = mass;
    this.#visits++;
  }

  #learn({ effect, outcomes }: Station): void {
    for (const known = effect.learn(); outcomes.length < known.length; ) {
      const { length } = known[outcomes.length].numbers;
      this.#context.budget.spend(1000 + 100 * length);
      this.#context.budget.keep(600 + 20 * length);
      outcomes.push(ranked(known[outcomes.length]));
    }
    if (this.#sums.length < effect.written.size) this.#sums = new Float64Array(2 * effect.written.size).fill(-0);
  }

  /** Moves on the mass of one group. Returns what is cut on the way. */
  #spread(station: Station, group: Group): number {
    const { budget, mayHideOutcomes } = this.#context.run;
    const floor = mayHideOutcomes ? floorAfter(this.#followed) : 0;
    const masses = this.#masses;
    let lost = 0;
    let lowest = this.#sums.length;
    let highest = -1;
    for (let node = group.first; node !== NONE; node = this.#successors[node]) {
      const outcomes = station.outcomes[this.#rows[node]];
      const mass = masses[node];
      masses[node] = NONE;
      const count = floor > 0 ? countNeeded(outcomes, floor / mass) : outcomes.numbers.length;
      budget.spend(30 + 2 * count);
      this.#followed += count;
      scatter(this.#sums, outcomes, count, mass);
      lost += mass * (outcomes.omitted + outcomes.rests[count]);
      if (outcomes.lowest < lowest) lowest = outcomes.lowest;
      if (outcomes.highest > highest) highest = outcomes.highest;
    }
    group.first = NONE;
    this.#forward(station, group, lowest, highest);
    return lost;
  }

  #forward({ effect: { written }, untouched, next }: Station, group: Group, lowest: number, highest: number): void {
    const { variables, budget } = this.#context;
    const sums = this.#sums;
    budget.spend(40 + 6 * Math.max(0, highest - lowest));
    if (group.targets.length <= highest) {
      const targets = new Int32Array(Math.max(written.size, 2 * group.targets.length));
      budget.spend(200 + targets.length);
      this.#bytes += 4 * (targets.length - group.targets.length);
      targets.set(group.targets);
      group.targets = targets;
    }
    const { targets } = group;
    for (let number = lowest; number <= highest; number++) {
      if (isEmptyCell(sums[number])) continue;
      if (targets[number] === 0) {
        untouched.load(group.row, variables);
        written.load(number, variables);
        targets[number] = follow(next) + 1;
      }
      this.#add(targets[number] - 1, sums[number]);
      sums[number] = -0;
    }
  }

  /** The columns that the chain does not know are taken from the variables in `others`. */
  #collect(result: Joint, others: Int32Array): void {
    const group = this.#endGroup;
    for (let node = group.first; node !== NONE; node = this.#successors[node]) {
      this.#ends.load(this.#rows[node], others);
      result.append(others, this.#masses[node]);
      this.#masses[node] = NONE;
    }
    this.#context.budget.spend(result.copyCostOf(2 * result.size));
    group.first = NONE;
    group.waiting.length = 0;
  }
}

function floorAfter(followed: number): number {
  for (const { outcomes, floor } of PRUNING) if (followed > outcomes) return floor;
  return 0;
}

function follow(path: Path): number {
  let next = path();
  while (typeof next !== "number") next = next();
  return next;
}
