import type { Context } from "../context.ts";
import { isEmptyCell, NEGLIGIBLE } from "../distribution.ts";
import { Joint } from "../joint.ts";
import { type Chain, follow, NONE, type Path } from "./chain.ts";
import { Ended } from "./ended.ts";
import type { Onward } from "./loop.ts";
import { Spreader } from "./spreader.ts";

/** A chain does not pay if its states have not begun to repeat after this many rounds and nodes. */
const TRIAL = { rounds: 8, nodes: 5000 };
/**
 * Once a tail has been cut and this many outcomes have been followed, a node's lightest outcomes are cut too. The budget
 * allows under 1e8 such cuts, so they stay within the promised absolute 1e-12.
 */
const PRUNING = [
  { outcomes: 5e6, floor: 1e-21 },
  { outcomes: 5e4, floor: NEGLIGIBLE },
];

/** Moves mass through the chain of a loop's body, one round at a time. */
export class Rounds {
  readonly #chain: Chain;
  readonly #start: Path;
  readonly #context: Context;
  readonly #starts: Joint;
  readonly #startNodes: number[] = [];
  /** For each row of the chain's ends, the node where the next round takes it first, or NONE. */
  readonly #startsOfEnds: number[] = [];
  readonly #ended: Ended;
  readonly #tick: () => Int32Array;
  /** For each station, the groups that have mass in this round, and what spreads it. */
  readonly #waiting: number[][];
  readonly #spreaders: Spreader[];
  /** For each node, its mass or NONE. Those of a group that have some are a list, which starts in `#firsts`. */
  #masses = new Float64Array(0);
  #successors = new Int32Array(0);
  #firsts = new Int32Array(0);
  #firstEnd = NONE;
  /** What has been cut in this round. */
  #lost = 0;
  #rounds = 0;
  #visits = 0;
  #followed = 0;

  /** `tick` moves on the variables that the chain does not know, and gives a copy of them all. */
  constructor(chain: Chain, start: Path, liveAtStart: readonly number[], tick: () => Int32Array, context: Context) {
    this.#tick = tick;
    this.#ended = new Ended(chain.ends, context);
    this.#chain = chain;
    this.#start = start;
    this.#context = context;
    this.#starts = new Joint(liveAtStart, context.budget);
    this.#waiting = chain.stations.map(() => []);
    this.#spreaders = chain.stations.map(({ effect }) => new Spreader(effect, context.budget));
  }

  /**
   * Adds the rows after one round to `result`, or with `onward` after several. Returns false, and is of no more use, if
   * the chain does not pay.
   */
  run(table: Joint, result: Joint, onward?: Onward): boolean {
    const { budget, variables } = this.#context;
    table.load(0, variables);
    let clocks = this.#tick();
    if (!this.#pays()) return false;
    budget.spend(this.#starts.costOf(table.size));
    const rows = this.#starts.rowsOf(table);
    if (!this.#findStarts()) return false;
    this.#enter(rows, table.weights);
    if (!this.#round()) return false;
    this.#lost += table.omitted;
    while (onward && this.#pays() && this.#ended.dropLeavers(onward, clocks, this.#lost)) {
      const next = this.#tick();
      // If the chain outgrows its room, the rows go back as they were before this round.
      if (!this.#reenter() || !this.#round()) {
        this.#lost = 0;
        break;
      }
      clocks = next;
    }
    result.omitted = this.#lost;
    this.#ended.copyTo(result, clocks);
    return true;
  }

  #pays(): boolean {
    const nodes = this.#chain.rows.length;
    return this.#rounds < TRIAL.rounds || nodes <= TRIAL.nodes || this.#visits >= 1.5 * nodes;
  }

  /** Moves the mass that has entered on to the ends. */
  #round(): boolean {
    const { length } = this.#chain.stations;
    this.#context.budget.spend(400 + 20 * length);
    this.#rounds++;
    this.#lost = 0;
    for (let index = length - 1; index >= 0; index--) if (!this.#pass(index)) return false;
    this.#ended.clear();
    this.#collect();
    this.#firstEnd = NONE;
    return true;
  }

  /** Starts a round with the rows that the last one ended in. */
  #reenter(): boolean {
    const { size, rows, masses } = this.#ended;
    const chain = this.#chain;
    const starts = this.#startsOfEnds;
    this.#context.budget.spend(20 * size);
    while (starts.length < chain.ends.size) starts.push(NONE);
    for (let index = 0; index < size; index++) {
      const row = rows[index];
      if (starts[row] === NONE) {
        if (chain.isTooLarge) return false;
        chain.ends.load(row, this.#context.variables);
        starts[row] = follow(this.#start);
        this.#makeRoom();
      }
      this.#add(starts[row], masses[index]);
    }
    return true;
  }

  #findStarts(): boolean {
    while (this.#startNodes.length < this.#starts.size && !this.#chain.isTooLarge) {
      this.#starts.load(this.#startNodes.length, this.#context.variables);
      this.#startNodes.push(follow(this.#start));
    }
    return !this.#chain.isTooLarge;
  }

  /** Moves on all the mass that waits at a station. */
  #pass(index: number): boolean {
    const waiting = this.#waiting[index];
    const spreader = this.#spreaders[index];
    if (waiting.length > 0) spreader.learn();
    for (let group = waiting.pop(); group !== undefined; group = waiting.pop()) {
      if (this.#chain.isTooLarge) return false;
      const node = this.#firsts[group];
      this.#firsts[group] = NONE;
      if (this.#successors[node] === NONE) this.#spreadAlone(group, node, spreader);
      else this.#spread(group, node, spreader);
    }
    return true;
  }

  #enter(rows: Int32Array, weights: Float64Array): void {
    this.#makeRoom();
    for (let row = 0; row < rows.length; row++) this.#add(this.#startNodes[rows[row]], weights[row]);
  }

  #makeRoom(): void {
    const { length } = this.#chain.rows;
    if (length <= this.#masses.length) return;
    const longer = <T extends Int32Array | Float64Array>(known: T, room: T): T => {
      room.fill(NONE).set(known);
      return room;
    };
    this.#masses = longer(this.#masses, new Float64Array(2 * length));
    this.#successors = longer(this.#successors, new Int32Array(2 * length));
    this.#firsts = longer(this.#firsts, new Int32Array(2 * length));
  }

  #add(node: number, mass: number): void {
    const masses = this.#masses;
    if (masses[node] >= 0) {
      masses[node] += mass;
      return;
    }
    masses[node] = mass;
    this.#visits++;
    const group = this.#chain.groups[node];
    if (group === NONE) {
      this.#successors[node] = this.#firstEnd;
      this.#firstEnd = node;
      return;
    }
    const first = this.#firsts[group];
    if (first === NONE) this.#waiting[this.#chain.stationsOfGroups[group]].push(group);
    this.#successors[node] = first;
    this.#firsts[group] = node;
  }

  /** Moves on the mass of one group. */
  #spread(group: number, first: number, spreader: Spreader): void {
    const { rows } = this.#chain;
    const masses = this.#masses;
    const successors = this.#successors;
    for (let node = first; node !== NONE; node = successors[node]) {
      spreader.put(rows[node], masses[node]);
      masses[node] = NONE;
    }
    spreader.spread(this.#floor());
    this.#lost += spreader.lost;
    this.#followed += spreader.followed;
    this.#forward(group, spreader);
  }

  /** With one node in a group, no outcomes can meet, so they go straight to their targets. */
  #spreadAlone(group: number, node: number, spreader: Spreader): void {
    const chain = this.#chain;
    const { numbers, weights, rests, omitted, highest } = spreader.outcomes[chain.rows[node]];
    const offset = chain.offsetOf(group, highest + 1);
    const mass = this.#masses[node];
    const floor = this.#floor();
    this.#masses[node] = NONE;
    let rank = 0;
    for (; rank < numbers.length && mass * rests[rank] >= floor; rank++) {
      this.#add(this.#targetOf(group, offset, numbers[rank]), mass * weights[rank]);
    }
    this.#lost += mass * (omitted + rests[rank]);
    this.#followed += rank;
    this.#context.budget.spend(70 + 9 * rank);
  }

  #targetOf(group: number, offset: number, number: number): number {
    const known = this.#chain.targets[offset + number];
    if (known !== NONE) return known;
    const target = this.#chain.find(group, number);
    this.#makeRoom();
    return target;
  }

  #floor(): number {
    return this.#context.run.mayHideOutcomes ? floorAfter(this.#followed) : 0;
  }

  #forward(group: number, { sums, lowest, highest }: Spreader): void {
    const chain = this.#chain;
    const offset = chain.offsetOf(group, highest + 1);
    this.#context.budget.spend(40 + 8 * Math.max(0, highest - lowest));
    for (let number = lowest; number <= highest; number++) {
      if (isEmptyCell(sums[number])) continue;
      this.#add(this.#targetOf(group, offset, number), sums[number]);
      sums[number] = -0;
    }
  }

  #collect(): void {
    const { rows } = this.#chain;
    for (let node = this.#firstEnd; node !== NONE; node = this.#successors[node]) {
      this.#ended.add(rows[node], this.#masses[node]);
      this.#masses[node] = NONE;
    }
  }
}

function floorAfter(followed: number): number {
  for (let stage = 0; stage < PRUNING.length; stage++) {
    if (followed > PRUNING[stage].outcomes) return PRUNING[stage].floor;
  }
  return 0;
}
