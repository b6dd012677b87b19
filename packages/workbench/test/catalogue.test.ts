import { QUESTIONS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { ask, roll } from "../src/index.ts";

const TRIALS = 50_000;

/** Forms that the examples leave out. */
const OTHER_FORMS = [
  ["hlidka check", { attribute: 2, against: 1 }, { hlidka: { criticals: true } }],
  ["hlidka contest", { bonus: [1, 0, 1] }, { hlidka: { contestReroll: "everyone" } }],
  ["drdplus jump", { form: "libraries", speed: 3, runUp: 5 }],
  ["drdplus hunt", { form: "libraries", knack: 3, skill: 1, time: 2 }],
  ["drdplus attack", { attack: 5, defense: 5, wounds: -15 }, { drdplus: { headHitMargin: 2 } }],
];

function expectWithinNoise(simulated, exact, sd, name) {
  // Five standard errors, and three trials more for outcomes too rare for the normal curve.
  expect(Math.abs(simulated - exact), name).toBeLessThanOrEqual((5 * sd) / Math.sqrt(TRIALS) + 3 / TRIALS);
}

describe.each(
  [...QUESTIONS.map(({ id, example }) => [id, example]), ...OTHER_FORMS].map(([question, parameters, rules]) => ({
    question,
    parameters,
    rules,
  })),
)("$question", ({ question, parameters, rules }) => {
  const request = { question, parameters };

  test("is exact, agrees with its simulation, and reads back to the same answer", async () => {
    const exact = await ask(request, { rules });
    const simulated = await ask(request, { rules, trials: TRIALS, seed: 7, workers: 1 });
    expect([exact.method, simulated.method]).toEqual(["exact", "simulated"]);
    expect(simulated.results).toEqual(exact.results);
    for (const [name, chance] of Object.entries(exact.chances))
      expectWithinNoise(simulated.chances[name], chance, Math.sqrt(chance * (1 - chance)), name);
    if (exact.distribution) expectWithinNoise(simulated.mean, exact.mean, exact.sd, "mean");
    for (const [name, { mean, sd }] of Object.entries(exact.outputs ?? {})) {
      // A duel's costs are measured only in the trials that each side wins.
      const share = exact.chances[name.replace("Cost", "")];
      expectWithinNoise(simulated.outputs[name].mean, mean, sd / Math.sqrt(share), name);
    }

    const { reading, chances, distribution } = exact;
    const again = await ask(reading);
    expect([again.reading, again.chances, again.distribution, again.warnings]).toEqual([
      reading,
      chances,
      distribution,
      [],
    ]);
  });

  test("can be rolled once and replayed from its faces", () => {
    const { faces, results, story } = roll(request, { rules, seed: 3 });
    expect(faces).not.toEqual([]);
    expect(roll(request, { rules, faces })).toMatchObject({ results, story });
  });
});
