import { checkCount, type Dice, LIMITS, type Link, type Repeat } from "@kostka/dice";
import type { Column } from "../kernels.ts";
import type { Instruction, Machine } from "../machine.ts";

interface Extremes {
  readonly fewest: number;
  readonly most: number;
}

/** Checks the counts of the lanes that count, and returns the smallest and the largest. */
export function countChecker(
  machine: Machine,
  node: Dice | Repeat,
  counts: Column,
): (lanes: number, mask: Column) => Extremes {
  const { count } = node;
  const { lowest, highest } = machine.kernels;
  return (lanes, mask) => {
    const most = count.kind === "number" ? count.value : highest(counts, mask, lanes);
    const fewest = count.kind === "number" ? count.value : lowest(counts, mask, lanes);
    checkCount(node, fewest);
    checkCount(node, most);
    return { fewest, most };
  };
}

/** The 3 of `2k6 + 3`, where the sum cannot pass the limit. The dice can start from it, which spares a step. */
export function addedWhileRolling({ count, die }: Dice, { operator, operand }: Link): number | undefined {
  if (count.kind !== "number" || count.value < 1 || operand.kind !== "number") return undefined;
  if (count.value * die.sides + Math.abs(operand.value) > LIMITS.value) return undefined;
  return operator === "+" ? operand.value : operator === "-" ? -operand.value : undefined;
}

/** Plain dice only. `target` must differ from `counts`. `plus` is for what `addedWhileRolling` gave. */
export function compileDice(machine: Machine, node: Dice, target: Column, counts: Column, plus = 0): Instruction {
  const { rollPlain, rollPool } = machine.kernels;
  const { sides } = node.die;
  const checked = countChecker(machine, node, counts);
  // Few large dice fit in a random word.
  const workPerDie = sides > 32 ? 2 : 1;
  return (lanes, mask) => {
    const { fewest, most } = checked(lanes, mask);
    machine.charge(lanes * (1 + most * workPerDie));
    if (fewest === most && most > 0) rollPlain(target, lanes, most, sides, plus);
    else rollPool(target, counts, lanes, most, sides);
  };
}
