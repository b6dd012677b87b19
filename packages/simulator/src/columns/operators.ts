import { faults, type Operator } from "@kostka/dice";
import type { BinaryKernel, Column, Kernels } from "../kernels.ts";
import type { Instruction, Machine } from "../machine.ts";

const ROUNDINGS: Partial<Record<Operator, number>> = { "/": 1, ceil: 1, floor: -1, round: 0 };
const DIVISION_WORK = 8;

function kernelFor(operator: Operator, kernels: Kernels): BinaryKernel {
  switch (operator) {
    case "+":
      return kernels.add;
    case "-":
      return kernels.subtract;
    case "*":
      return kernels.multiply;
    case "min":
      return kernels.minimum;
    case "max":
      return kernels.maximum;
    case ">":
    case "<":
      return kernels.greater;
    case ">=":
    case "<=":
      return kernels.atLeast;
    default:
      return operator === "==" ? kernels.equal : kernels.unequal;
  }
}

export function compileOperator(
  machine: Machine,
  { operator, at }: { operator: Operator; at: number },
  target: Column,
  left: Column,
  right: Column,
): Instruction {
  const rounding = ROUNDINGS[operator];
  if (rounding !== undefined) {
    return (lanes, mask) => {
      machine.charge(lanes * DIVISION_WORK);
      if (machine.kernels.divide(target, left, right, lanes, mask, rounding)) throw faults.divisionByZero(at);
    };
  }
  const kernel = kernelFor(operator, machine.kernels);
  const [first, second] = operator.startsWith("<") ? [right, left] : [left, right];
  return (lanes, mask) => {
    machine.charge(lanes);
    if (kernel(target, first, second, lanes, mask)) throw faults.valueLimit(at);
  };
}
