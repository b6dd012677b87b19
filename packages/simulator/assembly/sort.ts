export const MOST_IN_NETWORK = 16;

/** Sinks each entry through all before it. That compares more than it must, but has no jump to guess wrong. */
export function sortFew(list: usize, length: i32): void {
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
