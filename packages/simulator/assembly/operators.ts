// One loop for each operator: a call or a switch inside the loop would cost more than the operator does.
// Those that can fail return true if they did in a lane that counts. What other lanes hold does not matter.

import { storeFour } from "./lanes";

const LIMIT: i32 = 1 << 30;

enum Operator {
  Add,
  Subtract,
  Minimum,
  Maximum,
  Greater,
  AtLeast,
  Equal,
  Unequal,
}

function apply(operator: Operator, a: v128, b: v128): v128 {
  if (operator === Operator.Add) return i32x4.add(a, b);
  if (operator === Operator.Subtract) return i32x4.sub(a, b);
  if (operator === Operator.Minimum) return i32x4.min_s(a, b);
  if (operator === Operator.Maximum) return i32x4.max_s(a, b);
  if (operator === Operator.Greater) return i32x4.shr_u(i32x4.gt_s(a, b), 31);
  if (operator === Operator.AtLeast) return i32x4.add(i32x4.gt_s(b, a), i32x4.splat(1));
  if (operator === Operator.Equal) return i32x4.shr_u(i32x4.eq(a, b), 31);
  return i32x4.add(i32x4.eq(a, b), i32x4.splat(1));
}

/** Always inlined, so that the operator is known. Returns whether a sum or difference, in any lane, is near the limit. */
function applyToAll(operator: Operator, target: usize, left: usize, right: usize, lanes: i32): bool {
  let largest = i32x4.splat(0);
  for (let at = 0; at < lanes * 4; at += 64) {
    const a = inline.always(apply(operator, v128.load(left + at), v128.load(right + at)));
    const b = inline.always(apply(operator, v128.load(left + at, 16), v128.load(right + at, 16)));
    const c = inline.always(apply(operator, v128.load(left + at, 32), v128.load(right + at, 32)));
    const d = inline.always(apply(operator, v128.load(left + at, 48), v128.load(right + at, 48)));
    storeFour(target + at, a, b, c, d);
    if (operator <= Operator.Subtract) {
      largest = v128.or(largest, v128.or(v128.or(i32x4.abs(a), i32x4.abs(b)), v128.or(i32x4.abs(c), i32x4.abs(d))));
    }
  }
  return v128.any_true(i32x4.shr_u(largest, 30));
}

function isPastLimit(column: usize, lanes: i32, mask: usize): bool {
  let largest = i32x4.splat(0);
  for (let at = 0; at < lanes * 4; at += 16) {
    largest = i32x4.max_u(largest, v128.and(i32x4.abs(v128.load(column + at)), v128.load(mask + at)));
  }
  return v128.any_true(i32x4.gt_u(largest, i32x4.splat(LIMIT)));
}

export function add(target: usize, left: usize, right: usize, lanes: i32, mask: usize): bool {
  return inline.always(applyToAll(Operator.Add, target, left, right, lanes)) && isPastLimit(target, lanes, mask);
}

export function subtract(target: usize, left: usize, right: usize, lanes: i32, mask: usize): bool {
  return inline.always(applyToAll(Operator.Subtract, target, left, right, lanes)) && isPastLimit(target, lanes, mask);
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
  inline.always(applyToAll(Operator.Minimum, target, left, right, lanes));
}

export function maximum(target: usize, left: usize, right: usize, lanes: i32): void {
  inline.always(applyToAll(Operator.Maximum, target, left, right, lanes));
}

export function greater(target: usize, left: usize, right: usize, lanes: i32): void {
  inline.always(applyToAll(Operator.Greater, target, left, right, lanes));
}

export function atLeast(target: usize, left: usize, right: usize, lanes: i32): void {
  inline.always(applyToAll(Operator.AtLeast, target, left, right, lanes));
}

export function equal(target: usize, left: usize, right: usize, lanes: i32): void {
  inline.always(applyToAll(Operator.Equal, target, left, right, lanes));
}

export function unequal(target: usize, left: usize, right: usize, lanes: i32): void {
  inline.always(applyToAll(Operator.Unequal, target, left, right, lanes));
}
