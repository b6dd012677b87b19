import { faults } from "../../faults.ts";
import type { Context } from "../context.ts";
import type { Numbered } from "../effect.ts";
import { Joint } from "../joint.ts";
import { type Chain, follow, NONE, type Path } from "./chain.ts";

/** Nodes that can all reach each other are solved together, in a square table. */
const MOST_IN_CIRCLE = 1000;
/** More than this lost to cut tails means that a way out is about as unlikely as the cut. */
const MOST_LOST = 1e-14;

const NOWHERE = new Int32Array(0);

/** Takes mass through the chain of a whole loop in one sweep, however many rounds that stands for. */
export class Sweep {
  readonly #chain: Chain;
  readonly #start: Path;
  readonly #at: number;
  readonly #context: Context;
  /** For each node: when the search found it, or NONE, and the earliest node still open that it reaches. */
  #found = new Int32Array(0);
  #earliest = new Int32Array(0);
  /** For each node, its place in the circle at hand, or NONE. */
  #places = new Int32Array(0);
  #masses = new Float64Array(0);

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
      if (node >= this.#found.length) this.#makeRoom();
      this.#masses[node] += table.weights[row];
      if (this.#found[node] === NONE && !this.#search(node, circles)) return undefined;
    }

    const result = new Joint(ends.slots, budget);
    const outcomes = this.#chain.stations.map(({ effect }) => effect.learn());
    const [masses, found, places] = [this.#masses, this.#found, this.#places];
    let lost = 0;
    for (let circle = circles.pop(); circle; circle = circles.pop()) {
      if (groups[circle[0]] === NONE) {
        ends.load(rows[circle[0]], variables);
        result.append(variables, masses[circle[0]]);
      } else {
        const cut = this.#drain(circle, outcomes);
        if (cut === undefined) return undefined;
        lost += cut;
      }
      for (let place = 0; place < circle.length; place++) {
        masses[circle[place]] = 0;
        found[circle[place]] = places[circle[place]] = NONE;
      }
    }
    result.omitted = table.omitted + lost;
    return lost > MOST_LOST ? undefined : result;
  }

  #makeRoom(): void {
    const length = 4 * this.#chain.rows.length;
    const longer = <T extends Int32Array | Float64Array>(known: T, room: T): T => {
      room.set(known);
      return room;
    };
    this.#masses = longer(this.#masses, new Float64Array(length));
    this.#found = longer(this.#found, new Int32Array(length).fill(NONE));
    this.#earliest = longer(this.#earliest, new Int32Array(length));
    this.#places = longer(this.#places, new Int32Array(length).fill(NONE));
  }

  /** Tarjan's search. It adds each set of nodes that reach each other after all those that it leads to. */
  #search(root: number, circles: number[][]): boolean {
    const chain = this.#chain;
    const { groups, rows, stations, stationsOfGroups } = chain;
    const { budget } = this.#context;
    const open: number[] = [];
    const trail: { node: number; numbers: Int32Array; count: number; done: number }[] = [];
    let [found, earliest] = [this.#found, this.#earliest];
    for (let next = root; next !== NONE || trail.length > 0; ) {
      if (next !== NONE) {
        if (chain.isTooLarge) return false;
        found[next] = earliest[next] = open.push(next) - 1;
        const effect = groups[next] === NONE ? undefined : stations[stationsOfGroups[groups[next]]].effect;
        const numbers = effect ? effect.learn()[rows[next]].numbers : NOWHERE;
        budget.spend(500 + 20 * numbers.length);
        trail.push({ node: next, numbers, count: effect ? effect.written.size : 0, done: 0 });
        next = NONE;
      }
      const step = trail[trail.length - 1];
      const { node, numbers, count } = step;
      const offset = count > 0 ? chain.offsetOf(groups[node], count) : 0;
      const { targets } = chain;
      let reached = earliest[node];
      // Goes on through the node's outcomes, finding where they lead, up to one that the search has not met.
      for (let index = step.done, end = numbers.length; index < end; index++) {
        let target = targets[offset + numbers[index]];
        if (target === NONE) {
          target = chain.find(groups[node], numbers[index]);
          if (target >= found.length) {
            this.#makeRoom();
            [found, earliest] = [this.#found, this.#earliest];
          }
        }
        if (found[target] === NONE) {
          step.done = index;
          next = target;
          break;
        }
        if (earliest[target] < reached) reached = earliest[target];
      }
      earliest[node] = reached;
      if (next !== NONE) continue;
      trail.pop();
      if (reached < found[node]) continue;
      const circle = open.splice(found[node]);
      if (circle.length > MOST_IN_CIRCLE) return false;
      for (let place = 0; place < circle.length; place++) earliest[circle[place]] = CLOSED;
      circles.push(circle);
    }
    return true;
  }

  /** Moves all the mass out of a circle, and gives what is lost to cut tails. Undefined if the way out is too rare. */
  #drain(circle: readonly number[], outcomes: readonly (readonly Numbered[])[]): number | undefined {
    const chain = this.#chain;
    const { targets, groups, rows, stationsOfGroups } = chain;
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
      const node = circle[place];
      const offset = chain.offsetOf(groups[node], 0);
      const { numbers, weights, omitted } = outcomes[stationsOfGroups[groups[node]]][rows[node]];
      const { length } = numbers;
      steps[size * width + place] = masses[node];
      let leaves = omitted;
      let inside = 0;
      for (let index = 0; index < length; index++) {
        const other = places[targets[offset + numbers[index]]];
        if (other === NONE) leaves += weights[index];
        else {
          steps[place * width + other] += weights[index];
          inside++;
        }
      }
      steps[place * width + size] = leaves;
      isTrap &&= omitted === 0 && inside === length;
    }
    if (isTrap) throw faults.endlessLoop(this.#at);
    const visits = visitsIn(steps, size, this.#context);
    if (!visits) return undefined;
    let lost = 0;
    for (let place = 0; place < size; place++) {
      const node = circle[place];
      const offset = chain.offsetOf(groups[node], 0);
      const { numbers, weights, omitted } = outcomes[stationsOfGroups[groups[node]]][rows[node]];
      const mass = visits[place];
      // What goes to the circle's own nodes is wiped afterwards.
      for (let index = 0, end = numbers.length; index < end; index++) {
        masses[targets[offset + numbers[index]]] += mass * weights[index];
      }
      lost += mass * omitted;
    }
    return lost;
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
