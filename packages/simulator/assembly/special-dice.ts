// Dice that explode, reroll, are kept or dropped, or have very many sides. These go lane by lane.

import { nextWord } from "./random";
import { MOST_IN_NETWORK, sortFew } from "./sort";

const POOL: usize = memory.data(4 * 10000, 4);

function face(sides: u32): i32 {
  let product = u64(nextWord()) * sides;
  if (u32(product) < sides) {
    const threshold = (~sides + 1) % sides;
    while (u32(product) < threshold) product = u64(nextWord()) * sides;
  }
  return i32(product >> 32) + 1;
}

function rollDie(sides: i32, explodes: bool, rerolled: i32, once: bool): i32 {
  let total = 0;
  let shown = 0;
  do {
    shown = face(sides);
    if (shown === rerolled) {
      do shown = face(sides);
      while (!once && shown === rerolled);
    }
    total += shown;
  } while (explodes && shown === sides && total <= 1 << 30);
  return total;
}

/** Rearranges the pool so that its first `cut` dice are the highest (Hoare's selection). */
function partition(pool: usize, count: i32, cut: i32): void {
  let left = 0;
  let right = count - 1;
  while (left < right) {
    const pivot = load<i32>(pool + cut * 4);
    let up = left;
    let down = right;
    while (up <= down) {
      while (load<i32>(pool + up * 4) > pivot) up++;
      while (load<i32>(pool + down * 4) < pivot) down--;
      if (up > down) break;
      const swapped = load<i32>(pool + up * 4);
      store<i32>(pool + up * 4, load<i32>(pool + down * 4));
      store<i32>(pool + down * 4, swapped);
      up++;
      down--;
    }
    if (down < cut) left = up;
    if (cut < up) right = down;
  }
}

/** `chosen` dice of the pool are kept, or else dropped. Gives -1 for a sum past the limit. */
export function sumKept(pool: usize, count: i32, chosen: i32, keepsChosen: bool, keepsHighest: bool): i32 {
  const kept = keepsChosen ? min(count, chosen) : max(0, count - chosen);
  const from = keepsHighest ? 0 : count - kept;
  if (kept > 0 && kept < count) {
    if (count <= MOST_IN_NETWORK) sortFew(pool, count);
    else partition(pool, count, keepsHighest ? kept : from);
  }
  let sum: i64 = 0;
  for (let die = from; die < from + kept; die++) sum += load<i32>(pool + die * 4);
  return sum > 1 << 30 ? -1 : i32(sum);
}

/** Returns whether a sum passed the limit. */
export function rollSpecial(
  target: usize,
  counts: usize,
  mask: usize,
  lanes: i32,
  sides: i32,
  explodes: bool,
  rerolled: i32,
  once: bool,
  chosen: i32,
  keepsChosen: bool,
  keepsHighest: bool,
): bool {
  for (let offset = 0; offset < lanes * 4; offset += 4) {
    const count = load<i32>(counts + offset) & load<i32>(mask + offset);
    for (let die = 0; die < count; die++) store<i32>(POOL + die * 4, rollDie(sides, explodes, rerolled, once));
    const sum = sumKept(POOL, count, chosen, keepsChosen, keepsHighest);
    if (sum < 0) return true;
    store<i32>(target + offset, sum);
  }
  return false;
}
