// Branches switch lanes off with a mask. Loops work on packed copies, so that finished trials cost nothing.

const SCRATCH: usize = memory.data(16, 16);

/** V8 builds a constant vector anew in each round of a loop, but keeps a loaded one in a register. */
export function held(constant: v128): v128 {
  v128.store(SCRATCH, constant);
  return v128.load(SCRATCH);
}

export function storeFour(address: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(address, a);
  v128.store(address, b, 16);
  v128.store(address, c, 32);
  v128.store(address, d, 48);
}

/** Keeps the lanes of `mask` whose condition is as `wanted`. Returns whether any is left. */
export function narrow(target: usize, mask: usize, condition: usize, wanted: bool, lanes: i32): bool {
  const zero = i32x4.splat(0);
  const flip = i32x4.splat(wanted ? -1 : 0);
  let left = zero;
  for (let at = 0; at < lanes * 4; at += 64) {
    const a = v128.and(v128.load(mask + at), v128.xor(i32x4.eq(v128.load(condition + at), zero), flip));
    const b = v128.and(v128.load(mask + at, 16), v128.xor(i32x4.eq(v128.load(condition + at, 16), zero), flip));
    const c = v128.and(v128.load(mask + at, 32), v128.xor(i32x4.eq(v128.load(condition + at, 32), zero), flip));
    const d = v128.and(v128.load(mask + at, 48), v128.xor(i32x4.eq(v128.load(condition + at, 48), zero), flip));
    left = v128.or(left, v128.or(v128.or(a, b), v128.or(c, d)));
    storeFour(target + at, a, b, c, d);
  }
  return v128.any_true(left);
}

export function select(target: usize, mask: usize, yes: usize, no: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) {
    v128.store(target + at, v128.bitselect(v128.load(yes + at), v128.load(no + at), v128.load(mask + at)));
  }
}

// A loop's `pairs` are the addresses of each variable's packed copy and of its column outside, 8 bytes a pair.
// `origins` holds, for each packed lane, the byte offset of the lane that it came from.

/** Packs the lanes of `mask`, and returns how many there are. */
export function enterLoop(origins: usize, pairs: usize, variables: i32, mask: usize, lanes: i32): i32 {
  let packed = 0;
  for (let at = 0; at < lanes * 4; at += 4) {
    store<i32>(origins + packed, at);
    packed += load<i32>(mask + at) & 4;
  }
  for (let pair = pairs; pair < pairs + variables * 8; pair += 8) {
    const inner = load<usize>(pair);
    const outer = load<usize>(pair, 4);
    if (packed === lanes * 4) memory.copy(inner, outer, packed);
    else for (let at = 0; at < packed; at += 4) store<i32>(inner + at, load<i32>(outer + load<i32>(origins + at)));
  }
  return packed >> 2;
}

/** Hands back each lane whose condition is 0 and moves the last lane into its place. Returns how many go on. */
export function retire(origins: usize, pairs: usize, variables: i32, condition: usize, lanes: i32, gone: usize): i32 {
  // Listing the lanes first keeps the unpredictable branches out of the loops below.
  let goneEnd = gone;
  for (let at = (lanes - 1) & ~31; at >= 0; at -= 32) {
    let finished = finishedAmong32(condition + at * 4);
    if (lanes - at < 32) finished &= (1 << (lanes - at)) - 1;
    while (finished !== 0) {
      const lane = 31 - clz<i32>(finished);
      finished ^= 1 << lane;
      store<i32>(goneEnd, (at + lane) * 4);
      goneEnd += 4;
    }
  }
  for (let pair = pairs; pair < pairs + variables * 8; pair += 8) {
    const inner = load<usize>(pair);
    const outer = load<usize>(pair, 4);
    let last = inner + lanes * 4;
    for (let entry = gone; entry < goneEnd; entry += 4) {
      const at = load<i32>(entry);
      last -= 4;
      store<i32>(outer + load<i32>(origins + at), load<i32>(inner + at));
      store<i32>(inner + at, load<i32>(last));
    }
  }
  let last = origins + lanes * 4;
  for (let entry = gone; entry < goneEnd; entry += 4) {
    last -= 4;
    store<i32>(origins + load<i32>(entry), load<i32>(last));
  }
  return i32(last - origins) >> 2;
}

/** One bit for each of 32 lanes, set where the lane holds 0. Saturating keeps every other value non-zero. */
function finishedAmong32(address: usize): i32 {
  let bits = 0;
  for (let half = 0; half < 2; half++) {
    const from = address + half * 64;
    const bytes = i8x16.narrow_i16x8_s(
      i16x8.narrow_i32x4_s(v128.load(from), v128.load(from, 16)),
      i16x8.narrow_i32x4_s(v128.load(from, 32), v128.load(from, 48)),
    );
    bits |= i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(0))) << (half * 16);
  }
  return bits;
}
