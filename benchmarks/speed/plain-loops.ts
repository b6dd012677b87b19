// What a programmer would write without Kostka: Math.random, one die at a time, into a histogram.
import type { Trials, WorkloadName } from "./workloads.ts";

function die(sides: number): number {
  return 1 + Math.floor(sides * Math.random());
}

function openRoll(): number {
  const pips = die(6) + die(6);
  let run = 0;
  if (pips === 12) while (die(6) > 3) run++;
  if (pips === 2) while (die(6) < 4) run--;
  return pips + run;
}

function meanOf(fill: (counts: Int32Array, trials: number) => void): Trials {
  return (trials) => {
    const counts = new Int32Array(256);
    fill(counts, trials);
    return counts.reduce((sum, count, value) => sum + count * value, 0) / trials;
  };
}

// Each has a loop of its own: a shared one would add a call to every trial and flatter our ratios.
export const PLAIN_LOOPS: Record<WorkloadName, Trials> = {
  W1: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) counts[Number(die(10) + 8 > 13)]++;
  }),
  W2: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) counts[Number(openRoll() + 3 >= openRoll() + 5)]++;
  }),
  W3: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) {
      let total = 0;
      for (let rolled = 0; rolled < 21; rolled++) total += die(6);
      counts[total]++;
    }
  }),
  W4: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) {
      const held = Math.max(1, die(10) + 7);
      let rounds = 0;
      for (let life = 30; life > 0; ) {
        rounds++;
        for (let rolled = 0; rolled < rounds; rolled++) life -= die(6);
      }
      counts[held + rounds]++;
    }
  }),
  W5: meanOf((counts, trials) => {
    for (let trial = 0; trial < trials; trial++) {
      let first = 30;
      let second = 30;
      while (first > 0 && second > 0) {
        if (openRoll() + 3 > openRoll() + 2) second -= die(6) + 2;
        if (second > 0 && openRoll() + 3 > openRoll() + 2) first -= die(6) + 2;
      }
      counts[Number(first > 0)]++;
    }
  }),
};
