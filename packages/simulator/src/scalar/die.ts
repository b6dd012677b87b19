// A face is the top of a word times the sides, and the rest of the product serves the next die. No word is refused:
// with 44 bits or more to a word, a face's chance is off by less than 1 part in 10^7, and a k6's by 1 in 10^11.

import { type Dice, type Die, type Faces, isPlain, OPEN_END, type Rethrow } from "@kostka/dice";
import type { Frame } from "./frame.ts";
import { block, type Code, i32, i64, jump, jumpIf, type Local, loop, STACK, select, when } from "./instructions.ts";
import { failPastLimit, operatorCode } from "./operators.ts";
import { nextWord } from "./random.ts";

const MOST_OUTCOMES_IN_WORD = 2 ** 24;
const MOST_SIDES_IN_THREES = 10;

export const dicePerWord = (sides: number): number =>
  Math.max(1, Math.floor(Math.log2(MOST_OUTCOMES_IN_WORD) / Math.log2(Math.max(2, sides))));

/** The sum of a few plain dice, all from one word. */
export function fromOneWord(frame: Frame, dice: number, sides: number): Code {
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

/** A face from 0, exactly uniform (Lemire): the few words that would favour some faces are refused. */
export function faceBelow(frame: Frame, sides: Local): Code {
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

function explodesOnlyOnTop({ explode, ...rest }: Die): boolean {
  const [low, high] = explode?.on.length === 1 && !explode.once ? explode.on[0] : [];
  return isPlain(rest) && low === rest.sides && high !== undefined;
}

function isAmong(face: Code, [low, high]: Faces): Code {
  if (low === high) return i32.eq(face, i32.of(low));
  return low === -OPEN_END ? i32.le(face, i32.of(high)) : i32.ge(face, i32.of(low));
}

const callsFor = ({ on }: Rethrow, face: Local): Code =>
  on.map((faces) => isAmong(face.get, faces)).reduce((a, b) => i32.or(a, b));

function scoreOf(frame: Frame, { bounds, passes }: Die, face: Local): Code {
  const limits = (bounds ?? []).map((bound, end) =>
    Math.abs(bound) < OPEN_END ? [i32.of(bound), operatorCode(frame, end === 0 ? "max" : "min", 0)] : [],
  );
  return passes ? isAmong([face.get, limits], passes) : [face.get, limits];
}

/** Sets `face` to a throw, after its rerolls. */
function throwInto(frame: Frame, { sides, faces, reroll }: Die, face: Local): Code {
  const side = fromOneWord(frame, 1, sides);
  const thrown = face.set(faces ? i32.load(frame.unit.constants([0, ...faces]), i32.shl(side, i32.of(2))) : side);
  if (!reroll) return thrown;
  if (reroll.once) return [thrown, when(callsFor(reroll, face), thrown)];
  // A die may reroll nearly all its faces, so the throws are counted as work.
  return loop((again) => [thrown, when(callsFor(reroll, face), [frame.spend(i32.of(1)), jump(again)])]);
}

/** One die with all its rerolls and explosions. */
export function oneDie(frame: Frame, { die, at }: Dice): Code {
  const { sides, explode } = die;
  if (isPlain(die)) return fromOneWord(frame, 1, sides);
  if (sides <= MOST_SIDES_IN_THREES && explodesOnlyOnTop(die)) return explodingInThrees(frame, sides);
  return frame.withLocals(2, ([face, total]) => {
    const score = [throwInto(frame, die, face), scoreOf(frame, die, face)];
    if (!explode) return score;
    const addOne = failPastLimit(frame, total.tee(i32.add(score, total.get)), at);
    const goOn = explode.once
      ? when(callsFor(explode, face), addOne)
      : block((end) =>
          loop((again) => [jumpIf(i32.eqz(callsFor(explode, face)), end), frame.spend(i32.of(1)), addOne, jump(again)]),
        );
    return [total.set(score), goOn, total.get];
  });
}
