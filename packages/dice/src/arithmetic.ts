import { faults } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import type { Operator, Table, Unary } from "./program.ts";

function calculate(operator: Operator, left: number, right: number, at: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right;
    case "min":
      return Math.min(left, right);
    case "max":
      return Math.max(left, right);
    case ">":
      return Number(left > right);
    case ">=":
      return Number(left >= right);
    case "<":
      return Number(left < right);
    case "<=":
      return Number(left <= right);
    case "==":
      return Number(left === right);
    case "!=":
      return Number(left !== right);
    default: {
      if (right === 0) throw faults.divisionByZero(at);
      if (operator === "%") return ((left % right) + right) % right;
      const quotient = left / right;
      if (operator === "round") return Math.sign(quotient) * Math.round(Math.abs(quotient));
      return operator === "floor" ? Math.floor(quotient) : Math.ceil(quotient);
    }
  }
}

export function checkValue(value: number, at: number): number {
  if (value > LIMITS.value || value < -LIMITS.value) throw faults.valueLimit(at);
  return value | 0; // Also turns -0 into 0.
}

/** What an operator gives. Throws, pointing `at`, on a division by zero or a value past the limit. */
export function applyOperator(operator: Operator, left: number, right: number, at: number): number {
  return checkValue(calculate(operator, left, right, at), at);
}

export function applyUnary(operator: Unary["operator"], value: number): number {
  if (operator === "not") return Number(value === 0);
  return operator === "abs" ? Math.abs(value) : 0 - value;
}

export function lookUp(table: Table, index: number): number {
  const position = index - table.start;
  if (position < 0 || position >= table.entries.length) throw faults.outsideTable(table);
  return table.entries[position];
}

/** Where the entry `index` stands in a list of this length, counted from 0. */
export function positionOf(index: number, length: number, at: number): number {
  const position = index < 0 ? length + index : index - 1;
  if (position < 0 || position >= length) throw faults.outsideList(at);
  return position;
}

/** Where a slice starts, and where the rest after it starts, counted from 0. */
export function boundsOf(from: number, to: number, length: number, at: number): [start: number, end: number] {
  const [first, last] = [from, to].map((index) => (index < 0 ? length + 1 + index : index));
  if (first > last) return [0, 0];
  if (first < 1 || last > length) throw faults.outsideList(at);
  return [first - 1, last];
}
