import { attempt } from "@kostka/base";
import { Simulator } from "@kostka/simulator";
import { checkBaseline, Evaluator, measure } from "../src/index.ts";

const simulator = new Simulator();
export const simulating = (operations) => new Evaluator(async () => simulator, operations);

/** A baseline, and a check against one, from few trials. */
export const recorded = (sources, rules, run) =>
  measure(sources, rules, simulating(), { seed: 1, trials: 2000, ...run });
export const gated = (sources, baseline, rules, allowedShift, run) =>
  checkBaseline(sources, baseline, rules, simulating(), allowedShift, { seed: 1, trials: 2000, ...run });

export const refusal = (work) => attempt(work).problem;

export const FACES = (sides) => Array.from({ length: sides }, (_, face) => face + 1);

/** The chance that 2k6+ reaches a total, from its closed form. */
export function reaches(total) {
  if (total >= 12) return 1 / (36 * 2 ** (total - 12));
  if (total <= 7) return 1 - reaches(15 - total);
  return ((13 - total) * (14 - total)) / 72;
}

export const NIGHT = {
  game: "hlidka",
  title: "Night",
  party: [
    { name: "Willy", hitPoints: 7, values: { OBR: 4, ODO: -2, Akrobacie: 1 } },
    { name: "Baldur", hitPoints: 13, values: { Obratnost: 8, ODO: 3 } },
    { name: "Vojen", hitPoints: 5, values: { OBR: 2 } },
  ],
  obstacles: [
    { name: "Wall", check: "Akrobacie (OBR) vs. 8", onFailure: { fall: 6 } },
    {
      name: "Dart",
      check: "Past: (OBR) vs. X",
      x: 7,
      modifier: -1,
      advantage: ["Baldur"],
      onFailure: { damage: "1k6 - 2" },
    },
    { name: "Guard", check: "(OBR) vs. Postřeh (INT)", opponent: { INT: 1, Postřeh: 2 } },
  ],
};
