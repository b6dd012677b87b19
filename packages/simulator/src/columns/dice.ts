import { checkCount, type Dice, faults, keptDice, type Repeat } from "@kostka/dice";
import type { Column } from "../kernels.ts";
import type { Instruction, Machine } from "../machine.ts";

/** A die with more sides leaves too few spare bits in a word for the vector kernels. */
const MOST_VECTOR_SIDES = 2047;
const SPECIAL_DIE_WORK = 12;
const SELECTED_DIE_WORK = 40;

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

/** `target` must differ from `counts`. */
export function compileDice(machine: Machine, node: Dice, target: Column, counts: Column): Instruction {
  const { rollPlain, rollPool, rollSpecial } = machine.kernels;
  const { sides, explodes, reroll } = node.die;
  const { keep } = node;
  const checked = countChecker(machine, node, counts);

  if (explodes || reroll || keep || sides > MOST_VECTOR_SIDES) {
    const die = [sides, Number(explodes), reroll?.face ?? 0, Number(reroll?.once ?? false)];
    const selection = [keep?.count ?? 0, Number(keep?.mode[0] === "k"), Number(keptDice(0, keep).highest)];
    const workPerDie = keep ? SELECTED_DIE_WORK : SPECIAL_DIE_WORK;
    return (lanes, mask) => {
      machine.charge(lanes * (1 + checked(lanes, mask).most) * workPerDie);
      if (rollSpecial(target, counts, mask, lanes, ...die, ...selection)) throw faults.valueLimit(node.at);
    };
  }
  // Few large dice fit in a random word.
  const workPerDie = sides > 32 ? 2 : 1;
  return (lanes, mask) => {
    const { fewest, most } = checked(lanes, mask);
    machine.charge(lanes * (1 + most * workPerDie));
    if (fewest === most && most > 0) rollPlain(target, lanes, most, sides);
    else rollPool(target, counts, lanes, most, sides);
  };
}
