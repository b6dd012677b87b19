import {
  type ComputedDice,
  checkComputedDice,
  checkCount,
  type Dice,
  faults,
  isPlain,
  keptCount,
  LIMITS,
  largestScore,
  type Repeat,
  type Rolls,
} from "@kostka/dice";
import { dicePerWord, faceBelow, fromOneWord, oneDie } from "./die.ts";
import type { Frame } from "./frame.ts";
import { block, type Code, i32, i64, jumpIf, type Local, loop } from "./instructions.ts";
import { failPastLimit, operatorCode } from "./operators.ts";
import type { Scope } from "./scope.ts";

/** Up to this many words, a roll is written out in place of a loop. */
const MOST_UNROLLED = 4;

/** What one of many dice is worth in plain ones, if it explodes or rerolls, and if it is kept or dropped. */
export const WORK = { special: 12, selected: 40 };

/** Sets `count` to the number of dice or repeats, and fails as `checkCount` would. */
export function checkedCount(scope: Scope, node: Dice | Repeat | Rolls, count: Local): Code {
  const fewest = node.kind === "repeat" && node.mode !== "repeat" ? 1 : 0;
  const isOutside = i32.gtUnsigned(
    i32.sub(count.tee(scope.value(node.count)), i32.of(fewest)),
    i32.of((node.kind === "dice" ? mostDice(node) : node.kind === "rolls" ? LIMITS.entries : LIMITS.dice) - fewest),
  );
  return scope.frame.unit.failIf(isOutside, (found) => checkCount(node, found), count.get);
}

function mostDice({ die, keeps }: Dice): number {
  let most: number = LIMITS.dice;
  const fitting = Math.floor(LIMITS.value / largestScore(die));
  while (keptCount(most, keeps) > fitting) most--;
  return most;
}

/** Leaves the first rank that is kept on the stack, and the first after it that is not. */
function keptRanks(frame: Frame, count: Code, keeps: NonNullable<Dice["keeps"]>): Code {
  return frame.withLocals(2, ([from, to]) => [
    from.set(i32.of(0)),
    to.set(count),
    keeps.map(({ mode, count: chosen }) => {
      const some = [i32.sub(to.get, from.get), i32.of(chosen), operatorCode(frame, "min", 0)];
      const cut = mode[1] === "h" ? i32.add(from.get, some) : i32.sub(to.get, some);
      return (mode === "kh" || mode === "dl" ? to : from).set(cut);
    }),
    from.get,
    to.get,
  ]);
}

/** Runs `body` while `left` is at least `step`, taking that from it each time. */
export function countDown(left: Local, step: number, body: Code): Code {
  return block((end) => [
    jumpIf(i32.lt(left.get, i32.of(step)), end),
    loop((again) => [left.set(i32.sub(left.get, i32.of(step))), body, jumpIf(i32.ge(left.get, i32.of(step)), again)]),
  ]);
}

export function diceCode(scope: Scope, node: Dice): Code {
  const { frame } = scope;
  const { unit } = frame;
  const { count, die, keeps } = node;
  const perWord = isPlain(die) ? dicePerWord(die.sides) : 1;
  if (count.kind === "number" && !keeps && count.value > 0 && count.value <= MOST_UNROLLED * perWord) {
    frame.cost += 1 + count.value;
    const words = Array.from({ length: Math.ceil(count.value / perWord) }, (_, word) =>
      isPlain(die)
        ? fromOneWord(frame, Math.min(perWord, count.value - word * perWord), die.sides)
        : oneDie(frame, node),
    );
    return words.reduce((sum, word) => i32.add(sum, word));
  }
  const workPerDie = keeps ? WORK.selected : isPlain(die) ? 1 : WORK.special;
  return frame.withLocals(3, ([dice, left, sum]) => {
    const start = [
      checkedCount(scope, node, dice),
      frame.spend(i32.mul(left.tee(dice.get), i32.of(workPerDie))),
      sum.set(i32.of(0)),
    ];
    const add = (value: Code): Code => sum.set(i32.add(sum.get, value));
    const end = [failPastLimit(frame, sum.get, node.at), sum.get];
    if (!keeps) {
      const inBulk = perWord > 1 ? countDown(left, perWord, add(fromOneWord(frame, perWord, die.sides))) : [];
      return [start, inBulk, countDown(left, 1, add(oneDie(frame, node))), end];
    }
    return [
      start,
      countDown(left, 1, i32.store(unit.pool(), oneDie(frame, node), i32.shl(left.get, i32.of(2)))),
      sum.set(unit.callKernel("sumKept", i32.of(unit.pool()), dice.get, keptRanks(frame, dice.get, keeps))),
      end,
    ];
  });
}

/** Sets `sides`, and fails as `checkComputedDice` would for one die. */
export function checkedSides(scope: Scope, node: ComputedDice, sides: Local): Code {
  const isOutside = i32.geUnsigned(i32.sub(sides.tee(scope.value(node.sides)), i32.of(1)), i32.of(LIMITS.sides));
  return scope.frame.unit.failIf(isOutside, (found) => checkComputedDice(node, 1, found), sides.get);
}

export function computedDiceCode(scope: Scope, node: ComputedDice): Code {
  const { frame } = scope;
  const { unit } = frame;
  return frame.withLocals(3, ([left, sides, sum]) => {
    const start = [left.set(scope.value(node.count)), checkedSides(scope, node, sides)];
    if (node.count.kind === "number" && node.count.value === 1) {
      frame.cost++;
      return [start, i32.add(faceBelow(frame, sides), i32.of(1))];
    }
    const highest = i64.mul(i64.fromU32(left.get), i64.fromU32(sides.get));
    return [
      start,
      unit.failIf(
        i32.gtUnsigned(left.get, i32.of(LIMITS.dice)),
        (found) => checkComputedDice(node, found, 1),
        left.get,
      ),
      unit.failIf(i64.gtUnsigned(highest, i64.of(BigInt(LIMITS.value))), () => faults.valueLimit(node.at)),
      frame.spend(sum.tee(left.get)),
      countDown(left, 1, sum.set(i32.add(sum.get, faceBelow(frame, sides)))),
      sum.get,
    ];
  });
}
