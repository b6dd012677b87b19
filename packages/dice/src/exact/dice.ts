import { checkValue } from "../arithmetic.ts";
import { callsFor, type Die, extremesOf, faceOn, scoreOf } from "../die.ts";
import { type Budget, MOST_OUTCOMES } from "./budget.ts";
import { add } from "./combine.ts";
import { bytesOf, Collector, type Distribution, fromCells, highest, lowest, point, TAIL } from "./distribution.ts";

/** 2k6+: two dice, and from 12 or 2 a run of even chances to go one further. */
export function openRoll(budget: Budget): Distribution {
  const reach = Math.ceil(Math.log2(1 / (18 * TAIL)));
  const start = 3 - reach;
  const cells = Float64Array.from({ length: 9 + 2 * reach }, (_, cell) => {
    const distance = Math.abs(start + cell - 7);
    return distance < 5 ? (6 - distance) / 36 : 1 / (72 * 2 ** (distance - 5));
  });
  return fromCells(cells, start, 1 / (18 * 2 ** reach), budget);
}

/** The scores of one throw, after its rerolls: of those that end the die's roll, and of those that explode. */
function throwOf(die: Die, budget: Budget): [ending: Distribution, exploding: Distribution] {
  const { sides, reroll, explode } = die;
  budget.spend(40 * sides);
  let rerolled = 0;
  for (let side = 1; reroll && side <= sides; side++) if (callsFor(reroll, faceOn(die, side))) rerolled++;
  const ordinary = reroll?.once ? (sides + rerolled) / sides ** 2 : 1 / (sides - rerolled);
  const scores = extremesOf(die).map((face) => scoreOf(die, face));
  const [low, high] = die.passes ? [0, 1] : scores;
  const [ending, exploding] = [0, 1].map(() => new Collector(budget, { low, high, additions: sides }));
  for (let side = 1; side <= sides; side++) {
    const face = faceOn(die, side);
    const isRerolled = callsFor(reroll, face);
    if (isRerolled && !reroll?.once) continue;
    (callsFor(explode, face) ? exploding : ending).add(
      scoreOf(die, face),
      isRerolled ? rerolled / sides ** 2 : ordinary,
    );
  }
  return [ending.finish(), exploding.finish()];
}

/** One die with all its rerolls and explosions. */
export function singleDie(die: Die, at: number, budget: Budget): Distribution {
  const [ending, exploding] = throwOf(die, budget);
  if (exploding.values.length === 0) return ending;
  const again = exploding.weights.reduce((sum, weight) => sum + weight);
  const explosions = die.explode?.once ? 1 : Math.ceil(Math.log(TAIL) / Math.log(again)) - 1;
  const all = ending.values.length > 0 ? [ending] : [];
  budget.spend(2000 * explosions);
  for (let done = 0; done < explosions && all.length > 0; done++) {
    all.push(add(all[done], exploding, at, budget));
    budget.keep(bytesOf(all[done]));
  }
  if (die.explode?.once) all.push(add(exploding, exploding, at, budget));
  const total = new Collector(budget, {
    low: all.reduce((least, part) => Math.min(least, lowest(part)), Infinity),
    high: all.reduce((most, part) => Math.max(most, highest(part)), -Infinity),
    additions: all.reduce((sum, { values }) => sum + values.length, 0),
  });
  for (const part of all) total.addAll(part, 1);
  total.omitted = die.explode?.once ? 0 : again ** (explosions + 1);
  return total.finish();
}

/** Gives the sum of any number of rolls. */
export type Summer = (count: number) => Distribution;

/**
 * Sums of plain dice by a sliding window. Only the rising half is computed, where the window subtracts less than it
 * adds and so stays accurate; the other half is its mirror. It goes on from the last sum where it can.
 */
export function plainSummer(sides: number, budget: Budget): Summer {
  let rolled = 0;
  let last: Float64Array = Float64Array.of(1);
  return (count) => {
    if (count < rolled) [rolled, last] = [0, Float64Array.of(1)];
    const length = count * (sides - 1) + 1;
    if (length > MOST_OUTCOMES) budget.giveUp();
    budget.spend(((count - rolled) * (length + last.length + 20)) / 1.2);
    budget.hold(16 * length);
    let [source, target] = [new Float64Array(length), new Float64Array(length)];
    source.set(last);
    for (; rolled < count; rolled++) {
      addDie(source, target, (rolled + 1) * (sides - 1), sides);
      [source, target] = [target, source];
    }
    last = source;
    return fromCells(last, count, 0, budget);
  };
}

function addDie(source: Float64Array, target: Float64Array, top: number, sides: number): void {
  const half = top >> 1;
  const share = 1 / sides;
  let window = 0;
  for (let cell = 0; cell <= half; cell++) {
    window += cell < sides ? source[cell] : source[cell] - source[cell - sides];
    const weight = window > 0 ? window * share : 0;
    target[cell] = weight;
    target[top - cell] = weight;
  }
}

/** Sums of any roll, by doubling, or from the sum of one fewer where that is known. */
export function generalSummer(one: Distribution, at: number, budget: Budget): Summer {
  const sums = new Map([
    [0, point(0)],
    [1, one],
  ]);
  return function sumOf(count): Distribution {
    const known = sums.get(count);
    if (known) return known;
    for (const extreme of [lowest(one), highest(one)]) checkValue(count * extreme, at);
    // A sum that is never trimmed has a known last step, which may already be too much.
    const lastStep =
      one.omitted > 0 || sums.has(count - 1) ? 0 : (Math.floor(count / 2) * (one.values.length - 1)) ** 2;
    if (lastStep > budget.left) budget.giveUp();
    const part = count % 2 === 1 || sums.has(count - 1) ? 1 : count / 2;
    const sum = add(sumOf(count - part), sumOf(part), at, budget);
    budget.keep(bytesOf(sum));
    sums.set(count, sum);
    return sum;
  };
}
