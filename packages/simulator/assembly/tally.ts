export function countYes(column: usize, lanes: i32): i32 {
  const end = column + lanes * 4;
  let sums = i32x4.splat(0);
  let at = column;
  for (; at + 64 <= end; at += 64) {
    const first = i32x4.add(v128.load(at), v128.load(at, 16));
    sums = i32x4.add(sums, i32x4.add(first, i32x4.add(v128.load(at, 32), v128.load(at, 48))));
  }
  let rest = 0;
  for (; at < end; at += 4) rest += load<i32>(at);
  return (
    rest +
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}

/** With `flip` at -1 this is the complement of the lowest value, since ~x turns the order round. */
function extreme(column: usize, mask: usize, lanes: i32, flip: i32): i32 {
  const none = i32x4.splat(i32.MIN_VALUE);
  const flips = i32x4.splat(flip);
  let best = none;
  for (let at = 0; at < lanes * 4; at += 16) {
    best = i32x4.max_s(best, v128.bitselect(v128.xor(v128.load(column + at), flips), none, v128.load(mask + at)));
  }
  return max(
    max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1)),
    max(i32x4.extract_lane(best, 2), i32x4.extract_lane(best, 3)),
  );
}

export function highest(column: usize, mask: usize, lanes: i32): i32 {
  return extreme(column, mask, lanes, 0);
}

export function lowest(column: usize, mask: usize, lanes: i32): i32 {
  return ~extreme(column, mask, lanes, -1);
}

function addOne(bin: usize): void {
  store<u32>(bin, load<u32>(bin) + 1);
}

/** Counts values from `base` up in `bins`. Lists the others in `strays`, and returns how many those are. */
export function histogram(column: usize, lanes: i32, bins: usize, base: i32, size: u32, strays: usize): i32 {
  const end = column + lanes * 4;
  const bases = i32x4.splat(base);
  const lastBin = i32x4.splat(size - 1);
  const origin = bins - base * 4;
  let at = column;
  // Eight at a time, for as long as none strays.
  for (; at + 32 <= end; at += 32) {
    const farthest = i32x4.max_u(i32x4.sub(v128.load(at), bases), i32x4.sub(v128.load(at, 16), bases));
    if (v128.any_true(i32x4.gt_u(farthest, lastBin))) break;
    addOne(origin + load<i32>(at) * 4);
    addOne(origin + load<i32>(at, 4) * 4);
    addOne(origin + load<i32>(at, 8) * 4);
    addOne(origin + load<i32>(at, 12) * 4);
    addOne(origin + load<i32>(at, 16) * 4);
    addOne(origin + load<i32>(at, 20) * 4);
    addOne(origin + load<i32>(at, 24) * 4);
    addOne(origin + load<i32>(at, 28) * 4);
  }
  let strayCount = 0;
  for (; at < end; at += 4) {
    const value = load<i32>(at);
    if (u32(value - base) < size) addOne(origin + value * 4);
    else store<i32>(strays + 4 * strayCount++, value);
  }
  return strayCount;
}

/** Copies the values of the trials that have the output, and returns how many those are. */
export function dropAbsent(target: usize, column: usize, lanes: i32): i32 {
  let count = 0;
  for (let at = 0; at < lanes * 4; at += 4) {
    const value = load<i32>(column + at);
    store<i32>(target + count * 4, value);
    count += i32(value !== i32.MIN_VALUE);
  }
  return count;
}
