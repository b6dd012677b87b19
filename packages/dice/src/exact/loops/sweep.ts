import { faults } from "../../faults.ts";
import type { Context } from "../context.ts";
import type { Numbered } from "../effect.ts";
import { Joint } from "../joint.ts";
import { type Chain, follow, NONE, type Path } from "./chain.ts";

/** Nodes that can all reach each other are solved together, in a square table. */
const MOST_IN_CIRCLE = 1000;
/** More than this lost to cut tails means that a way out is about as unlikely as the cut. */
const MOST_LOST = 1e-14;

const NOWHERE: Numbered = { numbers: new Int32Array(0), weights: new Float64Array(0), omitted: 0 };

/** Takes mass through the chain of a whole loop in one sweep, however many rounds that stands for. */
export class Sweep {
  readonly #chain: Chain;
  readonly #start: Path;
  readonly #at: number;
  readonly #context: Context;
  /** For each node: when the search found it, or NONE, and the earliest node still open that it reaches. */
  readonly #found: number[] = [];
  readonly #earliest: number[] = [];
  /** For each node, its place in the circle at hand, or NONE. */
  readonly #places: number[] = [];
  readonly #masses: number[] = [];
  /** For each node that has been searched, its outcomes. */
  readonly #outcomes: Numbered[] = [];
  #lost = 0;

  constructor(chain: Chain, start: Path, at: number, context: Context) {
    this.#at = at;
    this.#chain = chain;
    this.#start = start;
    this.#context = context;
  }

  /** The rows after the loop. Undefined, and then it is of no more use, if the chain is too large, or a way out too rare. */
  run(table: Joint): Joint | undefined {
    const { variables, budget } = this.#context;
    const { ends, groups, rows } = this.#chain;
    const circles: number[][] = [];
    for (let row = 0; row < table.size; row++) {
      table.load(row, variables);
      const node = follow(this.#start);
      this.#makeRoom();
      this.#masses[node] += table.weights[row];
      if (this.#found[node] === NONE && !this.#search(node, circles)) return undefined;
    }

    const result = new Joint(ends.slots, budget);
    this.#lost = 0;
    for (let circle = circles.pop(); circle; circle = circles.pop()) {
      if (groups[circle[0]] === NONE) {
        ends.load(rows[circle[0]], variables);
        result.append(variables, this.#masses[circle[0]]);
      } else if (!this.#drain(circle)) return undefined;
      for (let place = 0; place < circle.length; place++) {
        this.#masses[circle[place]] = 0;
        this.#found[circle[place]] = this.#places[circle[place]] = NONE;
      }
    }
    result.omitted = table.omitted + this.#lost;
    return this.#lost > MOST_LOST ? undefined : result;
  }

  #makeRoom(): void {
    while (this.#masses.length < this.#chain.rows.length) {
      this.#masses.push(0);
      this.#outcomes.push(NOWHERE);
      this.#found.push(NONE);
      this.#earliest.push(0);
      this.#places.push(NONE);
    }
  }

  #open(node: number): void {
    const chain = this.#chain;
    const group = chain.groups[node];
    if (group === NONE) return;
    const { effect } = chain.stations[chain.stationsOfGroups[group]];
    this.#outcomes[node] = effect.learn()[chain.rows[node]];
    this.#context.budget.spend(500 + 20 * this.#outcomes[node].numbers.length);
    chain.offsetOf(group, effect.written.size);
  }

  /** Tarjan's search. It adds each set of nodes that reach each other after all those that it leads to. */
  #search(root: number, circles: number[][]): boolean {
    const found = this.#found;
    const earliest = this.#earliest;
    const open: number[] = [];
    const trail: { node: number; done: number }[] = [];
    for (let next = root; next !== NONE || trail.length > 0; ) {
      if (next !== NONE) {
        if (this.#chain.isTooLarge) return false;
        found[next] = earliest[next] = open.push(next) - 1;
        trail.push({ node: next, done: 0 });
        this.#open(next);
      }
      const step = trail[trail.length - 1];
      next = this.#firstUnseen(step);
      if (next !== NONE) continue;
      trail.pop();
      if (earliest[step.node] < found[step.node]) continue;
      const circle = open.splice(found[step.node]);
      if (circle.length > MOST_IN_CIRCLE) return false;
      for (let place = 0; place < circle.length; place++) earliest[circle[place]] = CLOSED;
      circles.push(circle);
    }
    return true;
  }

  /** Goes on through a node's outcomes, finding where they lead, up to one that the search has not met. */
  #firstUnseen(step: { node: number; done: number }): number {
    const { node } = step;
    const { numbers } = this.#outcomes[node];
    if (numbers.length === 0) return NONE;
    const chain = this.#chain;
    const offset = chain.offsetOf(chain.groups[node], 0);
    const found = this.#found;
    const earliest = this.#earliest;
    for (let index = step.done; index < numbers.length; index++) {
      let target = chain.targets[offset + numbers[index]];
      if (target === NONE) {
        target = chain.find(chain.groups[node], numbers[index]);
        this.#makeRoom();
      }
      if (found[target] === NONE) {
        step.done = index;
        return target;
      }
      if (earliest[target] < earliest[node]) earliest[node] = earliest[target];
    }
    return NONE;
  }

  /** Moves all the mass out of a circle. */
  #drain(circle: readonly number[]): boolean {
    const chain = this.#chain;
    const { targets, groups } = chain;
    const masses = this.#masses;
    const places = this.#places;
    const size = circle.length;
    this.#context.budget.spend(200 + 4 * size * size);
    for (let place = 0; place < size; place++) places[circle[place]] = place;
    // A row for each node, and a last one for the mass. The last column is for all that leaves.
    const width = size + 1;
    let isTrap = true;
    const steps: number[] = new Array(width * width).fill(0);
    for (let place = 0; place < size; place++) {
      const offset = chain.offsetOf(groups[circle[place]], 0);
      const { numbers, weights, omitted } = this.#outcomes[circle[place]];
      steps[size * width + place] = masses[circle[place]];
      let leaves = omitted;
      let inside = 0;
      for (let index = 0; index < numbers.length; index++) {
        const other = places[targets[offset + numbers[index]]];
        if (other === NONE) leaves += weights[index];
        else {
          steps[place * width + other] += weights[index];
          inside++;
        }
      }
      steps[place * width + size] = leaves;
      isTrap &&= omitted === 0 && inside === numbers.length;
    }
    if (isTrap) throw faults.endlessLoop(this.#at);
    const visits = visitsIn(steps, size, this.#context);
    if (!visits) return false;
    for (let place = 0; place < size; place++) {
      const offset = chain.offsetOf(groups[circle[place]], 0);
      const { numbers, weights, omitted } = this.#outcomes[circle[place]];
      const mass = visits[place];
      // What goes to the circle's own nodes is wiped afterwards.
      for (let index = 0; index < numbers.length; index++) {
        masses[targets[offset + numbers[index]]] += mass * weights[index];
      }
      this.#lost += mass * omitted;
    }
    return true;
  }
}

/** Later than any open node. */
const CLOSED = 2 ** 30 - 1;

/**
 * How often each node is visited, by taking the nodes out one by one as Grassmann, Taksar and Heyman do. The chance of
 * leaving a node is summed, never taken from 1, so rare ways keep their digits. Undefined if there is no way out.
 */
function visitsIn(steps: number[], size: number, { budget }: Context): number[] | undefined {
  const width = size + 1;
  for (let gone = 0; gone < size; gone++) {
    const from = gone * width;
    let leaves = 0;
    for (let column = gone + 1; column < width; column++) leaves += steps[from + column];
    if (leaves < 1e-100) return undefined;
    for (let row = (gone + 1) * width; row < steps.length; row += width) {
      if (steps[row + gone] === 0) continue;
      budget.spend(2 * (width - gone));
      steps[row + gone] /= leaves;
      const share = steps[row + gone];
      for (let column = gone + 1; column < width; column++) steps[row + column] += share * steps[from + column];
    }
  }
  const visits = steps.slice(size * width);
  for (let place = size - 2; place >= 0; place--) {
    for (let later = place + 1; later < size; later++) visits[place] += visits[later] * steps[later * width + place];
  }
  return visits;
}
