import { type Chance, tidy } from "@kostka/base";
import type { Odds } from "./obstacle-odds.ts";

function addRoller(byCount: Float64Array, before: number, success: number, failure: number): void {
  for (let count = 0, oneFewer = 0; count <= before + 1; count++) {
    const same = byCount[count];
    byCount[count] = same * failure + oneFewer * success;
    oneFewer = same;
  }
}

/** The chances that at least 1, 2, … of the party succeed, each rolling alone. */
export function atLeast(party: readonly Odds[]): Chance[] {
  const byCount = new Float64Array(party.length + 1);
  byCount[0] = 1;
  let [can, must] = [0, 0];
  for (let before = 0; before < party.length; before++) {
    const { success, failure } = party[before];
    addRoller(byCount, before, success.probability, failure.probability);
    if (success.possible) can++;
    if (success.certain) must++;
  }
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
