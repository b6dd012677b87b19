// The gate on simulated chances neither flakes nor sleeps.
import { BOOKS, readAdventure, readSuite, rulesetOf } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { marginOfShift } from "../src/diff/noise.ts";
import { checkBaseline, diffReport, diffRulesets, diffRulesetsFully, measure } from "../src/index.ts";
import { gated, recorded, simulating } from "./support.ts";

/** The chance of each count of hits, leaving out those that are too rare to matter. */
function binomial(trials, chance) {
  if (trials === undefined) return [[{ chance }, 1]];
  const counts = [];
  for (let hits = 0, log = trials * Math.log1p(-chance); hits <= trials; hits++) {
    if (log > -25) counts.push([{ chance: hits / trials, trials }, Math.exp(log)]);
    log += Math.log(((trials - hits) / (hits + 1)) * (chance / (1 - chance)));
  }
  return counts;
}

/** Summed over every pair of counts. */
function chanceOfAlarm(before, after) {
  let sum = 0;
  for (const [old, first] of before)
    for (const [now, second] of after)
      if (Math.abs(now.chance - old.chance) > marginOfShift(old, now)) sum += first * second;
  return sum;
}

describe("the margin of a shift", () => {
  test("is five standard errors where hits are many", () => {
    const side = { chance: 0.3, trials: 100_000 };
    expect(marginOfShift(side, side) / Math.sqrt((2 * 0.3 * 0.7) / 100_000)).toBeCloseTo(5, 1);
  });

  test.each([
    ["an even chance", 0.5, 200, 200],
    ["a rare one", 1e-4, 100_000, 100_000],
    ["one that is nearly certain", 1 - 2e-5, 100_000, 100_000],
    ["a very rare one that was exact", 1e-7, undefined, 100_000],
    ["one that is conditional on two evenings", 0.005, 10_000, 2],
    ["one that is conditional on few on both sides", 0.5, 3, 9],
  ])("takes %s for moved less than once in a million", (_, chance, before, after) => {
    expect(chanceOfAlarm(binomial(before, chance), binomial(after, chance))).toBeLessThan(1e-6);
  });

  test("lets a death that was never seen, and now comes once in 2,000, be noticed", () => {
    expect(chanceOfAlarm([[{ chance: 0, trials: 100_000 }, 1]], binomial(100_000, 5e-4))).toBeGreaterThan(0.999);
  });
});

const WOLF = { name: "Wolf", hitPoints: 6, OBR: 1, ÚČ: 4, OČ: 4, ZO: 2, Zranění: 1 };
const DEN = readAdventure({
  game: "hlidka",
  party: [{ name: "Willy", hitPoints: 12, OBR: 2, ODO: 0, ÚČ: 6, OČ: 6, ZO: 3, Zranění: 2 }],
  scenes: [
    { name: "Wolves", fight: [{ ...WOLF, count: 2 }] },
    // Some seeds never come to it.
    { name: "Straggler", chance: "0.05%", fight: [WOLF] },
  ],
});

describe("the gate on a played evening", async () => {
  const sources = [{ name: "Den", content: DEN }];
  const baseline = await recorded(sources, BOOKS);
  const gentler = rulesetOf({ hlidka: { baseDefenseRolls: true } });
  const verdicts = (rules, allowedShift, seeds) =>
    Promise.all(
      Array.from({ length: seeds }, async (_, seed) => {
        const { passed } = await gated(sources, baseline, rules, allowedShift, { seed: seed + 2 });
        return passed;
      }),
    );

  test("passes unchanged rules with 100 other seeds", async () => {
    expect(new Set(await verdicts(BOOKS, 0, 100))).toEqual(new Set([true]));
  });

  test("fails a real shift with 30, unless that much is allowed", async () => {
    expect(new Set(await verdicts(gentler, 0.02, 30))).toEqual(new Set([false]));
    expect(await verdicts(gentler, 0.6, 1)).toEqual([true]);
  });

  test("counts a fight's length only over the evenings that came to it", async () => {
    const { played } = await recorded(sources, BOOKS, { trials: 10 });
    const { unmeasured } = await gated(sources, baseline, BOOKS, 0, { trials: 10 });
    const trialsOf = (obstacle) =>
      played.find((it) => it.obstacle === obstacle && it.character === "rounds <= 2").trials;
    expect([trialsOf("Wolves"), trialsOf("Straggler")]).toEqual([10, 0]);
    expect(unmeasured.map(({ en }) => en)).toEqual([expect.stringMatching(/^Straggler: .*not measured/)]);
  });

  test("fails on a fight that came, whatever shift is allowed", async () => {
    const longer = { ...DEN, obstacles: [...DEN.obstacles, { ...DEN.obstacles[0], name: "More" }] };
    const { passed, added } = await gated([{ name: "Den", content: longer }], baseline, BOOKS, 1);
    expect([passed, added[0].obstacle]).toEqual([false, "More"]);
  });

  test("never calls a share of trials impossible or certain", async () => {
    const diff = await diffRulesetsFully(sources, BOOKS, rulesetOf({ hlidka: { fightRounds: 1 } }), simulating(), 0, {
      seed: 1,
      trials: 2000,
    });
    expect(diff.played).toContainEqual(expect.objectContaining({ character: "rounds <= 1", after: 1 }));
    expect(JSON.stringify(diffReport(diff, "en").tables)).not.toMatch(/(now|was) (certain|impossible)/);
  });
});

describe("the gate on a case that is too large to be exact", () => {
  const cases = [
    { name: "Wall", notation: "1k10 + hlidka.advantage > 10" },
    { name: "Fall", question: "hlidka fall", parameters: { height: 6 } },
    { name: "Tracks", question: "drdplus extended", parameters: { bonus: 4, thresholds: [10, 13, 16] } },
  ];
  const sources = [{ name: "suite", content: readSuite({ cases }) }];
  const three = rulesetOf({ hlidka: { advantage: 3 } });
  const run = (seed) => ({ seed, trials: 20_000 });
  /** It gives the suite no budget, so that no case is exact. */
  const poor = () => Object.assign(simulating(), { allowing: () => simulating(0) });

  test.each([
    ["simulated", "simulated", poor, poor],
    ["exact", "simulated", simulating, poor],
    ["simulated", "exact", poor, simulating],
  ])("compares the %s with the %s", async (_, __, before, after) => {
    const baseline = await measure(sources, BOOKS, before(), run(1));
    const check = (rules) => checkBaseline(sources, baseline, rules, after(), 0, run(2));
    expect(await check(BOOKS)).toMatchObject({ passed: true, changes: [], totals: [], added: [], removed: [] });
    expect(await check(three)).toMatchObject({
      passed: false,
      changes: [{ obstacle: "Wall", shift: expect.closeTo(-0.2, 1), margin: expect.any(Number) }],
    });
  });

  test("does not take it for added in a baseline that could not hold it", async () => {
    const { passed, unmeasured } = await checkBaseline(sources, { chances: [] }, BOOKS, poor(), 0, run(1));
    expect([passed, unmeasured[0].en]).toEqual([true, expect.stringMatching(/^Not measured: Wall/)]);
    expect((await checkBaseline(sources, { chances: [], simulated: [] }, BOOKS, poor(), 0, run(1))).passed).toBe(false);
  });

  test("is named by the diff that does not simulate", () => {
    expect(diffRulesets(sources, BOOKS, three, poor()).unmeasured[0].en).toMatch(/^Not measured: Wall/);
  });
});
