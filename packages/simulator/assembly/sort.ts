// What the scalar code calls on, for lists and for dice that are kept or dropped.

const MOST_IN_NETWORK = 16;

/** Sinks each entry through all before it. That compares more than it must, but has no jump to guess wrong. */
function sortFew(list: usize, length: i32): void {
  for (let next = list + 4; next < list + length * 4; next += 4) {
    let carried = load<i32>(next);
    for (let at = list; at < next; at += 4) {
      const entry = load<i32>(at);
      store<i32>(at, max(entry, carried));
      carried = min(entry, carried);
    }
    store<i32>(next, carried);
  }
}

/** Puts the highest entry first (Shell's sort, with Knuth's gaps). */
export function sortDown(list: usize, length: i32): void {
  if (length <= MOST_IN_NETWORK) {
    sortFew(list, length);
    return;
  }
  for (let gap = 364; gap > 0; gap /= 3) {
    for (let next = gap; next < length; next++) {
      const carried = load<i32>(list + next * 4);
      let at = next;
      for (; at >= gap && load<i32>(list + (at - gap) * 4) < carried; at -= gap) {
        store<i32>(list + at * 4, load<i32>(list + (at - gap) * 4));
      }
      store<i32>(list + at * 4, carried);
    }
  }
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

/** Adds up the dice from the rank `from`, counted from 0, to before `to`. Gives the least i32 for a sum past the limit. */
export function sumKept(pool: usize, count: i32, from: i32, to: i32): i32 {
  if (to > from && to - from < count) {
    if (count <= MOST_IN_NETWORK) sortFew(pool, count);
    else {
      if (to < count) partition(pool, count, to);
      if (from > 0) partition(pool, to, from);
    }
  }
  let sum: i64 = 0;
  for (let die = from; die < to; die++) sum += load<i32>(pool + die * 4);
  return abs(sum) > 1 << 30 ? i32.MIN_VALUE : i32(sum);
}
