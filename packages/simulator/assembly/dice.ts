// Several dice are cut from one random word: multiply by the sides, take the top bits as a face, and go on with the
// rest. Refusing the few words whose rest is too small makes every combination of faces exactly as likely (Lemire).

import { held, storeFour } from "./lanes";
import { blockCursor, CURSOR, nextWord, RANDOM_END, refill } from "./random";

/** Enough for dice of up to 15 sides. They get code of their own, as a shift by a constant is much the quicker. */
const COMMON_BITS = 28;

/** The bits of a word that can be multiplied by the sides without overflow. */
function usableBits(sides: i32): i32 {
  return min(COMMON_BITS, clz<i32>(sides));
}

/** As many dice as leave fewer than 1 word in 256 refused. */
function dicePerWord(sides: i32): i32 {
  const room = u64(1) << (usableBits(sides) - 8);
  let dice = 1;
  for (let outcomes = u64(sides) * sides; outcomes <= room && dice < 16; outcomes *= sides) dice++;
  return dice;
}

function outcomesOf(sides: i32, dice: i32): u32 {
  let outcomes: u32 = 1;
  for (let die = 0; die < dice; die++) outcomes *= sides;
  return outcomes;
}

function refusedBelow(sides: i32, dice: i32): v128 {
  return i32x4.splat((u32(1) << usableBits(sides)) % outcomesOf(sides, dice));
}

/**
 * Adds `dice` dice to each lane, counting faces from 0. A `step` of 0 repeats the first lanes of `base`. If the dice
 * leave most of a word unused, it goes on to serve the next lanes, `uses` times in all.
 */
function addDice(
  target: usize,
  base: usize,
  step: usize,
  lanes: i32,
  dice: i32,
  uses: i32,
  sides: i32,
  bits: i32,
): void {
  const low = held(i32x4.splat((u32(1) << bits) - 1));
  const factor = i32x4.splat(sides);
  const allFactors = i32x4.splat(outcomesOf(sides, dice * uses));
  const threshold = refusedBelow(sides, dice * uses);
  const end = target + lanes * 4;
  let cursor = blockCursor();
  let source = base;
  for (let address = target; address < end; ) {
    if (cursor === RANDOM_END) cursor = refill();
    let a = v128.load(cursor);
    let b = v128.load(cursor, 16);
    let c = v128.load(cursor, 32);
    let d = v128.load(cursor, 48);
    cursor += 64;
    // The rest after the last die is known beforehand, so nothing has to be taken back.
    const lastAB = i32x4.min_s(v128.and(i32x4.mul(a, allFactors), low), v128.and(i32x4.mul(b, allFactors), low));
    const lastCD = i32x4.min_s(v128.and(i32x4.mul(c, allFactors), low), v128.and(i32x4.mul(d, allFactors), low));
    if (v128.any_true(i32x4.lt_s(i32x4.min_s(lastAB, lastCD), threshold))) continue;
    const stop = min(end, address + uses * 64);
    do {
      let sumA = v128.load(source);
      let sumB = v128.load(source, 16);
      let sumC = v128.load(source, 32);
      let sumD = v128.load(source, 48);
      let left = dice;
      do {
        a = i32x4.mul(v128.and(a, low), factor);
        b = i32x4.mul(v128.and(b, low), factor);
        c = i32x4.mul(v128.and(c, low), factor);
        d = i32x4.mul(v128.and(d, low), factor);
        sumA = i32x4.add(sumA, i32x4.shr_u(a, bits));
        sumB = i32x4.add(sumB, i32x4.shr_u(b, bits));
        sumC = i32x4.add(sumC, i32x4.shr_u(c, bits));
        sumD = i32x4.add(sumD, i32x4.shr_u(d, bits));
      } while (--left > 0);
      storeFour(address, sumA, sumB, sumC, sumD);
      source += step;
      address += 64;
    } while (address < stop);
  }
  store<usize>(CURSOR, cursor);
}

const START: usize = memory.data(64, 16);

/** The sum of `count` dice, at least one, and `plus`. */
export function rollPlain(target: usize, lanes: i32, count: i32, sides: i32, plus: i32): void {
  const perWord = dicePerWord(sides);
  const bits = usableBits(sides);
  const lowest = i32x4.splat(count + plus);
  storeFour(START, lowest, lowest, lowest, lowest);
  for (let left = count; left > 0; left -= perWord) {
    const dice = min(left, perWord);
    const base = left === count ? START : target;
    const step = left === count ? 0 : 64;
    if (bits === COMMON_BITS)
      inline.always(addDice(target, base, step, lanes, dice, perWord / dice, sides, COMMON_BITS));
    else addDice(target, base, step, lanes, dice, perWord / dice, sides, bits);
  }
}

/** The same with a count for each lane, the largest of which is `most`. `target` must not be `counts`. */
export function rollPool(target: usize, counts: usize, lanes: i32, most: i32, sides: i32): void {
  const bits = usableBits(sides);
  const low = i32x4.splat((u32(1) << bits) - 1);
  const factor = i32x4.splat(sides);
  const one = i32x4.splat(1);
  const perWord = dicePerWord(sides);
  let cursor = blockCursor();
  memory.copy(target, counts, lanes * 4);
  for (let done = 0; done < most; done += perWord) {
    const dice = min(most - done, perWord);
    const threshold = refusedBelow(sides, dice);
    for (let offset = 0; offset < lanes * 4; ) {
      if (cursor === RANDOM_END) cursor = refill();
      let rest = v128.and(v128.load(cursor), low);
      cursor += 16;
      const count = v128.load(counts + offset);
      let sum = v128.load(target + offset);
      let rolled = i32x4.splat(done);
      for (let die = 0; die < dice; die++) {
        const product = i32x4.mul(rest, factor);
        sum = i32x4.add(sum, v128.and(i32x4.shr_u(product, bits), i32x4.gt_s(count, rolled)));
        rest = v128.and(product, low);
        rolled = i32x4.add(rolled, one);
      }
      if (v128.any_true(i32x4.lt_s(rest, threshold))) continue;
      v128.store(target + offset, sum);
      offset += 16;
    }
  }
  store<usize>(CURSOR, cursor);
}

/**
 * 2k6+, in lanes of 16 bits. The high 13 give the two dice. Each further die only decides between going on and
 * stopping, at even chances, so it takes one of the low 3: the run is as long as their trailing zeros.
 */
export function rollOpen(target: usize, lanes: i32): void {
  const low = held(i16x8.splat(0x1fff));
  const six = held(i16x8.splat(6));
  const zero = i16x8.splat(0);
  const two = held(i16x8.splat(2));
  const seven = held(i16x8.splat(7));
  const ten = held(i16x8.splat(10));
  const threshold = held(i16x8.splat(0x2000 % 36));
  const end = target + lanes * 4;
  let cursor = blockCursor();
  let unfinished = UNFINISHED;
  for (let address = target; address < end; ) {
    if (cursor === RANDOM_END) cursor = refill();
    const word = v128.load(cursor);
    cursor += 16;
    const first = i16x8.mul(i16x8.shr_u(word, 3), six);
    const second = i16x8.mul(v128.and(first, low), six);
    if (v128.any_true(i16x8.lt_s(v128.and(second, low), threshold))) continue;
    const pips = i16x8.add(i16x8.shr_u(first, 13), i16x8.shr_u(second, 13));
    const isLow = i16x8.eq(pips, zero);
    const isHigh = i16x8.eq(pips, ten);
    const lowestCoin = v128.and(v128.and(word, i16x8.sub(zero, word)), seven);
    const result = i16x8.add(i16x8.add(pips, two), i16x8.mul(i16x8.sub(isLow, isHigh), i16x8.shr_u(lowestCoin, 1)));
    v128.store(address, i32x4.extend_low_i16x8_s(result));
    v128.store(address, i32x4.extend_high_i16x8_s(result), 16);
    // Always written, and kept only if needed: a jump here would often be guessed wrong.
    const marked = i8x16.bitmask(v128.and(v128.or(isLow, isHigh), i16x8.eq(lowestCoin, zero)));
    store<usize>(unfinished, address);
    store<i32>(unfinished, marked, 4);
    unfinished += i32(marked !== 0) << 3;
    address += 32;
  }
  store<usize>(CURSOR, cursor);
  for (let entry = UNFINISHED; entry < unfinished; entry += 8) finishRuns(load<usize>(entry), load<i32>(entry, 4));
}

/** For each eight lanes with a run that is still going: their address, and two bits for each such lane. */
const UNFINISHED: usize = memory.data(8 * 136, 8);

/** Three coins have all said "go on" in the marked lanes, which still hold their 2 or 12. */
function finishRuns(address: usize, marked: i32): void {
  for (let left = marked & 0x5555; left !== 0; left &= left - 1) {
    const lane = address + ctz(left) * 2;
    let run = 3;
    let coins = nextWord();
    for (; coins === 0; coins = nextWord()) run += 32;
    run += ctz(coins);
    store<i32>(lane, load<i32>(lane) === 2 ? 2 - run : 12 + run);
  }
}
