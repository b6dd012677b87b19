import { type Comparison, faults, isComparison, LIMITS, type Operator } from "@kostka/dice";
import type { Frame } from "./frame.ts";
import { type Code, f64, i32, i64, STACK, select } from "./instructions.ts";

export const COMPARISONS: Readonly<Record<Comparison, (left: Code, right: Code) => Code>> = {
  ">": i32.gt,
  ">=": i32.ge,
  "<": i32.lt,
  "<=": i32.le,
  "==": i32.eq,
  "!=": i32.ne,
};

/** Narrows an i64 to a value, or fails. */
function withinLimit({ unit, wide }: Frame, value: Code, at: number): Code {
  const limit = BigInt(LIMITS.value);
  const isOutside = i64.gtUnsigned(i64.add(wide.tee(value), i64.of(limit)), i64.of(2n * limit));
  return [unit.failIf(isOutside, () => faults.valueLimit(at)), i32.fromI64(wide.get)];
}

export function failPastLimit({ unit }: Frame, value: Code, at: number): Code {
  const isOutside = i32.gtUnsigned(i32.add(value, i32.of(LIMITS.value)), i32.of(2 * LIMITS.value));
  return unit.failIf(isOutside, () => faults.valueLimit(at));
}

/** Replaces the two values on top of the stack with the result. */
export function operatorCode(frame: Frame, operator: Operator, at: number): Code {
  if (isComparison(operator)) return COMPARISONS[operator](STACK, STACK);
  return frame.withLocals(2, ([left, right]) => {
    if (operator === "+" || operator === "-") {
      // Two values cannot wrap round into the allowed range.
      const result = left.tee((operator === "+" ? i32.add : i32.sub)(STACK, STACK));
      return [failPastLimit(frame, result, at), left.get];
    }
    const operands = [right.set(STACK), left.set(STACK)];
    if (operator === "min" || operator === "max") {
      return [operands, select(left.get, right.get, (operator === "min" ? i32.lt : i32.gt)(left.get, right.get))];
    }
    if (operator === "*")
      return [operands, withinLimit(frame, i64.mul(i64.fromI32(left.get), i64.fromI32(right.get)), at)];
    const quotient = f64.div(f64.fromI32(left.get), f64.fromI32(right.get));
    const whole = i32.fromF64(rounded(frame, quotient, operator === "%" ? "floor" : operator));
    return [
      operands,
      frame.unit.failIf(i32.eqz(right.get), () => faults.divisionByZero(at)),
      operator === "%" ? i32.sub(left.get, i32.mul(whole, right.get)) : whole,
    ];
  });
}

/** Adds a constant to the value on the stack, which can then pass the limit only at one end. */
export function additionOf(frame: Frame, added: number, at: number): Code {
  return frame.withLocals(1, ([value]) => {
    const [isPast, limit] = added > 0 ? [i32.gt, LIMITS.value] : [i32.lt, -LIMITS.value];
    return [
      frame.unit.failIf(isPast(value.tee(STACK), i32.of(limit - added)), () => faults.valueLimit(at)),
      i32.add(value.get, i32.of(added)),
    ];
  });
}

/** Divides the value on the stack by a positive constant, which V8 does with a product. Halves need the general way. */
export function divisionBy(divisor: number, operator: Operator): Code | undefined {
  if (divisor <= 0 || !["/", "ceil", "floor"].includes(operator)) return undefined;
  // Whole divisors are added first, since only a quotient that is not negative rounds down.
  const added = Math.ceil(LIMITS.value / divisor);
  const dividend = i32.add(STACK, i32.of(added * divisor + (operator === "floor" ? 0 : divisor - 1)));
  return i32.sub(i32.divUnsigned(dividend, i32.of(divisor)), i32.of(added));
}

/** A double holds the quotient of two values closely enough that it never crosses a whole or a half. */
function rounded({ real }: Frame, quotient: Code, operator: Operator): Code {
  if (operator === "round") return f64.trunc(f64.add(real.tee(quotient), f64.copySign(f64.of(0.5), real.get)));
  return operator === "floor" ? f64.floor(quotient) : f64.ceil(quotient);
}
