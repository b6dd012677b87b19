import { checkCount, type Dice, type Repeat } from "@kostka/dice";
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

/** Plain dice only. `target` must differ from `counts`. */
export function compileDice(machine: Machine, node: Dice, target: Column, counts: Column): Instruction {
  const { rollPlain, rollPool } = machine.kernels;
  const { sides } = node.die;
  const checked = countChecker(machine, node, counts);
  // Few large dice fit in a random word.
  const workPerDie = sides > 32 ? 2 : 1;
  return (lanes, mask) => {
    const { fewest, most } = checked(lanes, mask);
    machine.charge(lanes * (1 + most * workPerDie));
    if (fewest === most && most > 0) rollPlain(target, lanes, most, sides);
    else rollPool(target, counts, lanes, most, sides);
  };
}
