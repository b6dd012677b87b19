import { type Chance, tidy } from "@kostka/base";
import type { Odds } from "./obstacle-odds.ts";

/** The chances that at least 1, 2, … of the party succeed, each rolling alone. */
export function atLeast(party: readonly Odds[]): Chance[] {
  const byCount = new Float64Array(party.length + 1);
  byCount[0] = 1;
  party.forEach(({ success, failure }, before) => {
    for (let count = before; count >= 0; count--) {
      byCount[count + 1] += byCount[count] * success.probability;
      byCount[count] *= failure.probability;
    }
  });
  const [can, must] = [
    party.filter(({ success }) => success.possible).length,
    party.filter(({ success }) => success.certain).length,
  ];
  const chances: Chance[] = [];
  for (let count = party.length, total = 0; count >= 1; count--) {
    total += byCount[count];
    chances.push({
      probability: count <= must ? 1 : Math.min(1, total),
      possible: count <= can,
      certain: count <= must,
    });
  }
  return chances.reverse();
}

export function average(party: readonly Odds[]): Chance {
  return {
    probability: tidy(party.reduce((sum, { success }) => sum + success.probability, 0) / party.length),
    possible: party.some(({ success }) => success.possible),
    certain: party.every(({ success }) => success.certain),
  };
}
