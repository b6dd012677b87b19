// Several dice are cut from one random word: multiply by the sides, take the top bits as a face, and go on with the
// rest. Refusing the few words whose rest is too small makes every combination of faces exactly as likely (Lemire).

import { CURSOR, nextWord, RANDOM_END, refill, vectorCursor } from "./random";

/** The bits of a word that can be multiplied by the sides without overflow. */
function usableBits(sides: i32): i32 {
  return clz<i32>(sides);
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

/** Adds the faces, counted from 0, of `dice` dice from one word to each lane of `base`. A `step` of 0 repeats it. */
function addDice(target: usize, base: usize, step: usize, lanes: i32, dice: i32, sides: i32): void {
  const bits = usableBits(sides);
  const low = i32x4.splat((u32(1) << bits) - 1);
  const factor = i32x4.splat(sides);
  const threshold = refusedBelow(sides, dice);
  const end = target + lanes * 4;
  let cursor = vectorCursor();
  let source = base;
  for (let address = target; address < end; ) {
    if (cursor === RANDOM_END) cursor = refill();
    let rest = v128.and(v128.load(cursor), low);
    cursor += 16;
    let sum = v128.load(source);
    for (let die = 0; die < dice; die++) {
      const product = i32x4.mul(rest, factor);
      sum = i32x4.add(sum, i32x4.shr_u(product, bits));
      rest = v128.and(product, low);
    }
    if (v128.any_true(i32x4.lt_s(rest, threshold))) continue;
    v128.store(address, sum);
    address += 16;
    source += step;
  }
  store<usize>(CURSOR, cursor);
}

/** Few dice leave most of a word unused, so it goes on to serve the next vectors of lanes, `sums` in all. */
function shareWords(target: usize, lanes: i32, dice: i32, sums: i32, sides: i32): void {
  const bits = usableBits(sides);
  const low = i32x4.splat((u32(1) << bits) - 1);
  const factor = i32x4.splat(sides);
  const lowestSum = i32x4.splat(dice);
  const allFactors = i32x4.splat(outcomesOf(sides, dice * sums));
  const threshold = refusedBelow(sides, dice * sums);
  const end = target + lanes * 4;
  let cursor = vectorCursor();
  for (let address = target; address < end; ) {
    if (cursor === RANDOM_END) cursor = refill();
    let rest = v128.and(v128.load(cursor), low);
    cursor += 16;
    // The rest after the last die is known beforehand, so nothing has to be taken back.
    if (v128.any_true(i32x4.lt_s(v128.and(i32x4.mul(rest, allFactors), low), threshold))) continue;
    const stop = min(end, address + sums * 16);
    do {
      let product = i32x4.mul(rest, factor);
      let sum = i32x4.add(lowestSum, i32x4.shr_u(product, bits));
      for (let die = 1; die < dice; die++) {
        product = i32x4.mul(v128.and(product, low), factor);
        sum = i32x4.add(sum, i32x4.shr_u(product, bits));
      }
      rest = v128.and(product, low);
      v128.store(address, sum);
      address += 16;
    } while (address < stop);
  }
  store<usize>(CURSOR, cursor);
}

const START: usize = memory.data(16, 16);

/** The sum of `count` dice, at least one. */
export function rollPlain(target: usize, lanes: i32, count: i32, sides: i32): void {
  const perWord = dicePerWord(sides);
  if (2 * count <= perWord) {
    shareWords(target, lanes, count, perWord / count, sides);
    return;
  }
  v128.store(START, i32x4.splat(count));
  addDice(target, START, 0, lanes, min(count, perWord), sides);
  for (let left = count - perWord; left > 0; left -= perWord) {
    addDice(target, target, 16, lanes, min(left, perWord), sides);
  }
}

/** The same with a count for each lane, the largest of which is `most`. `target` must not be `counts`. */
export function rollPool(target: usize, counts: usize, lanes: i32, most: i32, sides: i32): void {
  const bits = usableBits(sides);
  const low = i32x4.splat((u32(1) << bits) - 1);
  const factor = i32x4.splat(sides);
  const one = i32x4.splat(1);
  const perWord = dicePerWord(sides);
  let cursor = vectorCursor();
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
 * 2k6+. The low half of a word gives the two dice. Each further die only decides between going on and stopping, at
 * even chances, so it takes one bit of the high half: the run is as long as that half's trailing zeros.
 */
export function rollOpen(target: usize, lanes: i32): void {
  const half = i32x4.splat(0xffff);
  const six = i32x4.splat(6);
  const two = i32x4.splat(2);
  const ten = i32x4.splat(10);
  const zero = i32x4.splat(0);
  const exponentBias = i32x4.splat(127);
  const threshold = i32x4.splat(0x10000 % 36);
  const end = target + lanes * 4;
  let cursor = vectorCursor();
  for (let address = target; address < end; ) {
    if (cursor === RANDOM_END) cursor = refill();
    const word = v128.load(cursor);
    cursor += 16;
    const first = i32x4.mul(v128.and(word, half), six);
    const second = i32x4.mul(v128.and(first, half), six);
    if (v128.any_true(i32x4.lt_s(v128.and(second, half), threshold))) continue;
    const pips = i32x4.add(i32x4.shr_u(first, 16), i32x4.shr_u(second, 16));
    const coins = i32x4.shr_u(word, 16);
    const lowestBit = v128.and(coins, i32x4.neg(coins));
    const run = i32x4.sub(i32x4.shr_u(f32x4.convert_i32x4_s(lowestBit), 23), exponentBias);
    const shift = i32x4.sub(v128.and(run, i32x4.eq(pips, ten)), v128.and(run, i32x4.eq(pips, zero)));
    v128.store(address, i32x4.add(i32x4.add(pips, two), shift));
    if (!i32x4.all_true(coins)) {
      v128.store(START, pips);
      store<usize>(CURSOR, cursor);
      finishLongRuns(address, i32x4.bitmask(i32x4.eq(coins, zero)));
      cursor = vectorCursor();
    }
    address += 16;
  }
  store<usize>(CURSOR, cursor);
}

/** Sixteen bits have all said "go on" in the marked lanes, so their runs need more. */
function finishLongRuns(address: usize, marked: i32): void {
  for (let lane = 0; lane < 4; lane++) {
    if (((marked >> lane) & 1) === 0) continue;
    let run = 16;
    while (nextWord() & 1) run++;
    const pips = load<i32>(START + lane * 4);
    store<i32>(address + lane * 4, pips + 2 + (pips === 10 ? run : pips === 0 ? -run : 0));
  }
}
