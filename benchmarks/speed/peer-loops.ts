// rpg-dice-roller at its quickest: each term is parsed once, and JavaScript does the loops and the run of 2k6+.
import { Parser } from "@dice-roller/rpg-dice-roller";
import type { Trials, WorkloadName } from "./workloads.ts";

function term(notation: string): () => number {
  const [dice] = Parser.parse(notation) as { roll(): { value: number } }[];
  return () => dice.roll().value;
}

const [d6, d10, twoD6, manyD6] = ["1d6", "1d10", "2d6", "21d6"].map(term);
/** Thirty hit points last eight rounds at most. */
const pools = Array.from({ length: 8 }, (_, index) => term(`${index + 1}d6`));

function openRoll(): number {
  const pips = twoD6();
  let run = 0;
  if (pips === 12) while (d6() > 3) run++;
  if (pips === 2) while (d6() < 4) run--;
  return pips + run;
}

const damage = (): number => (openRoll() + 3 > openRoll() + 2 ? d6() + 2 : 0);

function meanOf(trial: () => number): Trials {
  return (trials) => {
    let sum = 0;
    for (let done = 0; done < trials; done++) sum += trial();
    return sum / trials;
  };
}

export const PEER_LOOPS: Partial<Record<WorkloadName, Trials>> = {
  W1: meanOf(() => Number(d10() + 8 > 13)),
  W2: meanOf(() => Number(openRoll() + 3 >= openRoll() + 5)),
  W3: meanOf(manyD6),
  W4: meanOf(() => {
    let rounds = 0;
    for (let life = 30; life > 0; ) life -= pools[rounds++]();
    return Math.max(1, d10() + 7) + rounds;
  }),
  W5: meanOf(() => {
    let first = 30;
    let second = 30;
    while (first > 0 && second > 0) {
      second -= damage();
      if (second > 0) first -= damage();
    }
    return Number(first > 0);
  }),
};
