// One loop for each operator: a call or a switch inside the loop would cost more than the operator does.
// Those that can fail return true if they did in a lane that counts. What other lanes hold does not matter.

const LIMIT: i32 = 1 << 30;

export function add(target: usize, left: usize, right: usize, lanes: i32, mask: usize): bool {
  let largest = i32x4.splat(0);
  for (let at = 0; at < lanes * 4; at += 16) {
    const value = i32x4.add(v128.load(left + at), v128.load(right + at));
    largest = i32x4.max_u(largest, v128.and(i32x4.abs(value), v128.load(mask + at)));
    v128.store(target + at, value);
  }
  return v128.any_true(i32x4.gt_u(largest, i32x4.splat(LIMIT)));
}

export function subtract(target: usize, left: usize, right: usize, lanes: i32, mask: usize): bool {
  let largest = i32x4.splat(0);
  for (let at = 0; at < lanes * 4; at += 16) {
    const value = i32x4.sub(v128.load(left + at), v128.load(right + at));
    largest = i32x4.max_u(largest, v128.and(i32x4.abs(value), v128.load(mask + at)));
    v128.store(target + at, value);
  }
  return v128.any_true(i32x4.gt_u(largest, i32x4.splat(LIMIT)));
}

export function multiply(target: usize, left: usize, right: usize, lanes: i32, mask: usize): bool {
  let failed = i32x4.splat(0);
  for (let at = 0; at < lanes * 4; at += 16) {
    const a = v128.load(left + at);
    const b = v128.load(right + at);
    const value = i32x4.mul(a, b);
    // The rough product catches one that has wrapped round into the allowed range.
    const rough = f32x4.abs(f32x4.mul(f32x4.convert_i32x4_s(a), f32x4.convert_i32x4_s(b)));
    const tooLarge = v128.or(f32x4.gt(rough, f32x4.splat(1.5e9)), i32x4.gt_u(i32x4.abs(value), i32x4.splat(LIMIT)));
    failed = v128.or(failed, v128.and(tooLarge, v128.load(mask + at)));
    v128.store(target + at, value);
  }
  return v128.any_true(failed);
}

/** `rounding` is 1 for up, -1 for down, and 0 for the nearest with halves away from zero. */
export function divide(target: usize, left: usize, right: usize, lanes: i32, mask: usize, rounding: i32): bool {
  for (let at = 0; at < lanes * 4; at += 4) {
    if (load<i32>(mask + at) === 0) continue;
    const dividend = load<i32>(left + at);
    const divisor = load<i32>(right + at);
    if (divisor === 0) return true;
    const quotient = dividend / divisor;
    const remainder = abs(dividend - quotient * divisor);
    const sign = (dividend ^ divisor) < 0 ? -1 : 1;
    const goesOut = rounding === 0 ? remainder >= abs(divisor) - remainder : remainder !== 0 && rounding === sign;
    store<i32>(target + at, goesOut ? quotient + sign : quotient);
  }
  return false;
}

export function lookUp(
  target: usize,
  index: usize,
  lanes: i32,
  mask: usize,
  entries: usize,
  start: i32,
  length: u32,
): bool {
  for (let at = 0; at < lanes * 4; at += 4) {
    const position = u32((load<i32>(index + at) - start) & load<i32>(mask + at));
    if (position >= length) return true;
    store<i32>(target + at, load<i32>(entries + position * 4));
  }
  return false;
}

export function absolute(target: usize, source: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) v128.store(target + at, i32x4.abs(v128.load(source + at)));
}

export function minimum(target: usize, left: usize, right: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) {
    v128.store(target + at, i32x4.min_s(v128.load(left + at), v128.load(right + at)));
  }
}

export function maximum(target: usize, left: usize, right: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) {
    v128.store(target + at, i32x4.max_s(v128.load(left + at), v128.load(right + at)));
  }
}

export function greater(target: usize, left: usize, right: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) {
    v128.store(target + at, i32x4.shr_u(i32x4.gt_s(v128.load(left + at), v128.load(right + at)), 31));
  }
}

export function atLeast(target: usize, left: usize, right: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) {
    v128.store(target + at, i32x4.shr_u(i32x4.ge_s(v128.load(left + at), v128.load(right + at)), 31));
  }
}

export function equal(target: usize, left: usize, right: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) {
    v128.store(target + at, i32x4.shr_u(i32x4.eq(v128.load(left + at), v128.load(right + at)), 31));
  }
}

export function unequal(target: usize, left: usize, right: usize, lanes: i32): void {
  for (let at = 0; at < lanes * 4; at += 16) {
    v128.store(target + at, i32x4.shr_u(i32x4.ne(v128.load(left + at), v128.load(right + at)), 31));
  }
}
