// A face is the top of a word times the sides, and the rest of the product serves the next die. No word is refused:
// with 44 bits or more to a word, a face's chance is off by less than 1 part in 10^7, and a k6's by 1 in 10^11.

import {
  type ComputedDice,
  checkComputedDice,
  checkCount,
  type Dice,
  type Die,
  faults,
  keptDice,
  LIMITS,
  type Repeat,
} from "@kostka/dice";
import type { Frame } from "./frame.ts";
import { block, type Code, i32, i64, jumpIf, type Local, loop, STACK, select, when } from "./instructions.ts";
import { nextWord } from "./random.ts";
import type { Scope } from "./scope.ts";

const MOST_OUTCOMES_IN_WORD = 2 ** 24;
/** Up to this many words, a roll is written out in place of a loop. */
const MOST_UNROLLED = 4;

const MOST_SIDES_IN_THREES = 10;

/** What one of many dice is worth in plain ones, if it explodes or rerolls, and if it is kept or dropped. */
const WORK = { special: 12, selected: 40 };

const dicePerWord = (sides: number): number =>
  Math.max(1, Math.floor(Math.log2(MOST_OUTCOMES_IN_WORD) / Math.log2(Math.max(2, sides))));

/** The sum of a few plain dice, all from one word. */
function fromOneWord(frame: Frame, dice: number, sides: number): Code {
  const { wide } = frame;
  const bits = BigInt(32 + Math.clz32(sides));
  const face = (rest: Code): Code =>
    i32.fromI64(i64.shrUnsigned(wide.tee(i64.mul(rest, i64.of(BigInt(sides)))), i64.of(bits)));
  const first = face(i64.shrUnsigned(nextWord(frame), i64.of(64n - bits)));
  const next = i32.add(STACK, face(i64.and(wide.get, i64.of((1n << bits) - 1n))));
  return i32.add([first, new Array<Code>(dice - 1).fill(next)], i32.of(dice));
}

/** 2k6+. Each further die only decides between going on and stopping, at even chances, so it takes one bit. */
export function openRoll(frame: Frame): Code {
  frame.cost += 2;
  return frame.withLocals(2, ([pips, run]) => {
    const isLow = i32.eq(pips.get, i32.of(2));
    return [
      pips.set(fromOneWord(frame, 2, 6)),
      when(i32.gtUnsigned(i32.sub(pips.get, i32.of(3)), i32.of(8)), [
        run.set(i32.fromI64(i64.clz(nextWord(frame)))),
        pips.set(select(i32.sub(pips.get, run.get), i32.add(pips.get, run.get), isLow)),
      ]),
      pips.get,
    ];
  });
}

/** Throws three dice at once, as one die with a face for each way that they can fall. So it seldom has to loop. */
function explodingInThrees(frame: Frame, sides: number): Code {
  const ways = sides ** 3;
  const totals = Array.from({ length: ways }, (_, way) =>
    [sides ** 2, sides, 1]
      .map((step) => 1 + (Math.floor(way / step) % sides))
      .reduceRight((rest, face) => (face === sides ? face + rest : face)),
  );
  const table = frame.unit.constants([0, ...totals]);
  return frame.withLocals(2, ([way, total]) => [
    total.set(i32.of(0)),
    loop((again) => [
      total.set(i32.add(total.get, i32.load(table, i32.shl(way.tee(fromOneWord(frame, 1, ways)), i32.of(2))))),
      jumpIf(i32.eq(way.get, i32.of(ways)), again),
    ]),
    total.get,
  ]);
}

function oneDie(frame: Frame, { sides, explodes, reroll }: Die): Code {
  const plain = fromOneWord(frame, 1, sides);
  if (!explodes && !reroll) return plain;
  if (!reroll && sides <= MOST_SIDES_IN_THREES) return explodingInThrees(frame, sides);
  return frame.withLocals(2, ([face, total]) => {
    const isRerolled = i32.eq(face.tee(plain), i32.of(reroll?.face ?? 0));
    const rerolled = reroll?.once ? when(isRerolled, face.set(plain)) : loop((again) => jumpIf(isRerolled, again));
    const thrown = reroll ? rerolled : face.set(plain);
    if (!explodes) return [thrown, face.get];
    const goesOn = i32.eq(face.get, i32.of(sides));
    return [
      total.set(i32.of(0)),
      loop((again) => [thrown, total.set(i32.add(total.get, face.get)), jumpIf(goesOn, again)]),
      total.get,
    ];
  });
}

/** Sets `count` to the number of dice or repeats, and fails as `checkCount` would. */
export function checkedCount(scope: Scope, node: Dice | Repeat, count: Local): Code {
  const fewest = node.kind === "repeat" && node.mode !== "repeat" ? 1 : 0;
  const isOutside = i32.gtUnsigned(
    i32.sub(count.tee(scope.value(node.count)), i32.of(fewest)),
    i32.of((node.kind === "dice" ? mostDice(node) : LIMITS.dice) - fewest),
  );
  return scope.frame.unit.failIf(isOutside, (found) => checkCount(node, found), count.get);
}

function mostDice({ die, keep }: Dice): number {
  const fitting = Math.floor(LIMITS.value / die.sides);
  const { kept } = keptDice(LIMITS.dice, keep);
  if (kept <= fitting) return LIMITS.dice;
  return fitting + (keep?.mode[0] === "d" ? keep.count : 0);
}

/** Runs `body` while `left` is at least `step`, taking that from it each time. */
function countDown(left: Local, step: number, body: Code): Code {
  return block((end) => [
    jumpIf(i32.lt(left.get, i32.of(step)), end),
    loop((again) => [left.set(i32.sub(left.get, i32.of(step))), body, jumpIf(i32.ge(left.get, i32.of(step)), again)]),
  ]);
}

export function diceCode(scope: Scope, node: Dice): Code {
  const { frame } = scope;
  const { unit } = frame;
  const { count, die, keep } = node;
  const isPlain = !die.explodes && !die.reroll;
  const perWord = isPlain ? dicePerWord(die.sides) : 1;
  if (count.kind === "number" && !keep && count.value > 0 && count.value <= MOST_UNROLLED * perWord) {
    frame.cost += 1 + count.value;
    const words = Array.from({ length: Math.ceil(count.value / perWord) }, (_, word) =>
      isPlain ? fromOneWord(frame, Math.min(perWord, count.value - word * perWord), die.sides) : oneDie(frame, die),
    );
    return words.reduce((sum, word) => i32.add(sum, word));
  }
  const workPerDie = keep ? WORK.selected : isPlain ? 1 : WORK.special;
  return frame.withLocals(3, ([dice, left, sum]) => {
    const start = [
      checkedCount(scope, node, dice),
      frame.spend(i32.mul(left.tee(dice.get), i32.of(workPerDie))),
      sum.set(i32.of(0)),
    ];
    const add = (value: Code): Code => sum.set(i32.add(sum.get, value));
    const end = [unit.failIf(i32.gtUnsigned(sum.get, i32.of(LIMITS.value)), () => faults.valueLimit(node.at)), sum.get];
    if (!keep) {
      const inBulk = perWord > 1 ? countDown(left, perWord, add(fromOneWord(frame, perWord, die.sides))) : [];
      return [start, inBulk, countDown(left, 1, add(oneDie(frame, die))), end];
    }
    const selection = [keep.count, Number(keep.mode[0] === "k"), Number(keptDice(0, keep).highest)].map(i32.of);
    return [
      start,
      countDown(left, 1, i32.store(unit.pool(), oneDie(frame, die), i32.shl(left.get, i32.of(2)))),
      sum.set(unit.callKernel("sumKept", i32.of(unit.pool()), dice.get, selection)),
      end,
    ];
  });
}

/** A face from 0, exactly uniform (Lemire): the few words that would favour some faces are refused. */
function faceBelow(frame: Frame, sides: Local): Code {
  const { wide } = frame;
  const rest = i32.fromI64(wide.get);
  return [
    loop((again) => [
      wide.set(i64.mul(i64.shrUnsigned(nextWord(frame), i64.of(32n)), i64.fromU32(sides.get))),
      when(
        i32.ltUnsigned(rest, sides.get),
        jumpIf(i32.ltUnsigned(rest, i32.remUnsigned(i32.sub(i32.of(0), sides.get), sides.get)), again),
      ),
    ]),
    i32.fromI64(i64.shrUnsigned(wide.get, i64.of(32n))),
  ];
}

export function computedDiceCode(scope: Scope, node: ComputedDice): Code {
  const { frame } = scope;
  const { unit } = frame;
  return frame.withLocals(3, ([left, sides, sum]) => {
    const start = [
      left.set(scope.value(node.count)),
      unit.failIf(
        i32.geUnsigned(i32.sub(sides.tee(scope.value(node.sides)), i32.of(1)), i32.of(LIMITS.sides)),
        (found) => checkComputedDice(node, 1, found),
        sides.get,
      ),
    ];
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
