import { describe, expect, test } from "vitest";
import { divideRoundingUp } from "../src/hlidka/general-rules.ts";
import { asking, calculated, meanOf, odds, outcomeOf, planOf, refusal, rolled } from "./support.ts";

const check = (parameters) => asking("hlidka check", { attribute: 0, difficulty: 7, ...parameters });
const fall = (parameters) => asking("hlidka fall", parameters);
const house = (hlidka) => ({ hlidka });
const uncounted = (request) => planOf(request).modifiers.flatMap((it) => (it.ignoredBecause ? [it.value] : []));
const assumed = (request) => planOf(request).assumptions.map(({ en }) => /\((hlidka\.\w+)\)$/.exec(en)[1]);

describe("the book's worked examples", () => {
  test("Willy's 13 gets him over a wall of 8, but not of 13", () => {
    const wall = (difficulty) => check({ attribute: 4, skill: 4, difficulty });
    expect(rolled(wall(8), [5])).toEqual({ total: 13, success: true, failure: false });
    expect(rolled(wall(13), [5])).toEqual({ total: 13, success: false, failure: true });
    const printed = { notation: "Ověření: AKROBACIE (OBR) vs. 8", set: { OBR: 4, Akrobacie: 4 } };
    expect(rolled(printed, [5])).toEqual({ total: 13, success: true, failure: false });
  });

  test("Baldur holds his breath for 14 rounds, then loses 1k6, 2k6 and 3k6", () => {
    const dive = (rounds) => asking("hlidka breath", { bonus: 3 + 4, hitPoints: 13, rounds });
    const faces = [7, ...[2], ...[2, 2], ...[2, 2, 3]];
    expect(rolled(dive(16), faces)).toEqual({ round: 14 + 3, conscious: true });
    expect(rolled(dive(17), faces).conscious).toBe(false);
    expect(odds(dive(14 - 6)).conscious).toBe(1);
  });

  test("a fall of 8 sáhs is six dice", () => {
    expect(rolled(fall({ height: 8 }), [1, 2, 3, 4, 5, 6])).toEqual({ damage: 21 });
  });

  test("the orcs' chief turns the wrong way for the party when the GM rolls higher", () => {
    const outcomes = [
      [7, 3],
      [4, 4],
      [2, 9],
    ].map((faces) => outcomeOf(rolled(asking("hlidka luck"), faces)));
    expect(outcomes).toEqual(["gmHigher", "tie", "playerHigher"]);
  });

  test("a spell for each level, taken on level 4, is four spells", () => {
    expect(calculated("hlidka life", { base: 10, level: 4, perLevel: 1 }).gain).toBe(4);
  });
});

describe("checks", () => {
  test.each([
    [{}, 0.3],
    [{ advantage: 1 }, 0.8],
    [{ advantage: 3 }, 0.8],
    [{ attribute: 4, disadvantage: 2 }, 0.2],
    [{ advantage: 2, disadvantage: 1 }, 0.3],
    [{ skill: [1, 4, 2] }, 0.7],
    [{ modifier: -2 }, 0.1],
    [{ effect: "Lektvar=2, lektvar=2, Prosba=1" }, 0.6],
    [{ attribute: 4, effect: "Kletba=-1, Kletba=-3" }, 0.4],
    [{ difficulty: undefined, against: 0 }, 0.45],
  ])("%j succeeds with %d", (parameters, chance) => {
    expect(odds(check(parameters)).success).toBeCloseTo(chance, 12);
  });

  test("what did not count is listed", () => {
    expect(uncounted(check({ skill: [1, 4], advantage: 1, disadvantage: 1 }))).toEqual([1, 5, -5]);
  });

  test("house rules resize and stack advantage, and let a tie succeed", () => {
    expect(odds(check({ advantage: 2 }), house({ advantage: 2, advantageStacks: true })).success).toBeCloseTo(0.7, 12);
    expect(odds(check({}), house({ tieSucceeds: true })).success).toBeCloseTo(0.4, 12);
  });

  test("a natural 1 or 10 is special only with criticals", () => {
    const criticals = house({ criticals: true });
    expect([15, -5].map((difficulty) => odds(check({ difficulty })).success)).toEqual([0, 1]);
    expect([15, -5].map((difficulty) => odds(check({ difficulty }), criticals).success)).toEqual([0.05, 0.95]);
    expect(rolled(check({ difficulty: 15 }), [10, 2], criticals).success).toBe(true);
    expect(rolled(check({ difficulty: -5 }), [1, 3], criticals).success).toBe(false);
  });

  test("a modifier above 10 is probably a base", () => {
    expect([10, 11].map((attribute) => planOf(check({ attribute })).warnings.length)).toEqual([0, 1]);
  });

  test("it takes a difficulty or an opponent, not both", () => {
    expect(refusal(() => odds(check({ against: 1 }))).code).toBe("difficulty-or-opponent");
  });
});

describe("contests", () => {
  const contest = (bonus, ties?) => asking("hlidka contest", { bonus, ties });
  const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  test("only the leaders roll again, unless the ruleset says everyone", () => {
    expect(outcomeOf(rolled(contest([0, 0, 0]), [9, 2, 9, 3, 4]))).toBe("3");
    expect(outcomeOf(rolled(contest([0, 0, 0]), [9, 2, 9, 3, 8, 4], house({ contestReroll: "everyone" })))).toBe("2");
    expect(assumed(contest([0, 0, 0]))).toEqual(["hlidka.contestReroll"]);
  });

  test("with ties standing, three contestants match all thousand rolls", () => {
    const counts = { 1: 0, 2: 0, 3: 0, tie: 0 };
    for (const totals of FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a + 3, b, c + 1])))) {
      const best = Math.max(...totals);
      counts[totals.indexOf(best) === totals.lastIndexOf(best) ? totals.indexOf(best) + 1 : "tie"]++;
    }
    const answer = odds(contest([3, 0, 1], "stand"));
    for (const [name, count] of Object.entries(counts)) expect(answer[name]).toBeCloseTo(count / 1000, 12);
  });

  test("a lead of 5 wins 85 of the 95 rolls that are no tie", () => {
    expect(odds(contest([5, 0]))[1]).toBeCloseTo(85 / 95, 11);
  });
});

describe("falls", () => {
  test.each([
    [{ height: 2 }, "0", "0"],
    [{ height: 2.5 }, "1k6", "0"],
    [{ height: 3 }, "1k6", "0"],
    [{ height: 5 }, "3k6", "1k6"],
    [{ height: 7 }, "6k6", "3k6"],
    [{ height: 10 }, "10k6", "10k6"],
    [{ height: 8, planned: true }, "3k6", "3k6"],
    [{ height: 4.1, cushion: 0.1 }, "1k6", "1k6"],
    [{ height: 4, cushion: -2 }, "3k6", "3k6"],
  ])("%j is %s by started steps and %s by completed ones", (parameters, started, completed) => {
    expect(planOf(fall(parameters)).short).toBe(started);
    expect(planOf(fall(parameters), house({ fallSteps: "completed" })).short).toBe(completed);
    expect(assumed(fall(parameters))).toEqual(started === completed ? [] : ["hlidka.fallSteps"]);
  });

  test("a critical injury is flagged above an effective 6 sáhs", () => {
    const flagged = (parameters) => planOf(fall(parameters)).notes.some(({ en }) => en.includes("critical"));
    expect([{ height: 6 }, { height: 6.5 }, { height: 8, planned: true }].map(flagged)).toEqual([false, true, false]);
  });

  test("0 hit points knock out, and only below the death limit is dead", () => {
    const after = (faces) => rolled(fall({ height: 6, hitPoints: 4, odo: 1 }), faces);
    expect(after([1, 1, 1])).toMatchObject({ knockedOut: false, dead: false });
    expect(after([1, 1, 2])).toMatchObject({ knockedOut: true, dead: false });
    expect(after([5, 5, 5])).toMatchObject({ knockedOut: true, dead: false });
    expect(after([5, 5, 6])).toMatchObject({ knockedOut: true, dead: true });
  });
});

describe("drowning", () => {
  test("a breath lasts at least one round, and none if unprepared", () => {
    expect(rolled(asking("hlidka breath", { bonus: -9, hitPoints: 3 }), [1, 3]).round).toBe(2);
    expect(rolled(asking("hlidka breath", { bonus: 9, hitPoints: 3, unprepared: true }), [3]).round).toBe(1);
  });

  test("first aid is against 8, and no use after five minutes", () => {
    const after = (minutes) => odds(asking("hlidka first-aid", { bonus: 3, minutes })).success;
    expect([0, 5, 5.1].map(after)).toEqual([0.5, 0.5, 0]);
  });
});

describe("general rules", () => {
  test("division rounds towards plus infinity, in notation too", () => {
    expect([divideRoundingUp(7, 2), divideRoundingUp(-7, 2), divideRoundingUp(-1, 2)]).toEqual([4, -3, 0]);
    expect(planOf({ notation: "1k10 + OBR / 2 vs. 8", set: { OBR: 3 } }).short).toBe("1k10 + 2 > 8");
  });

  test.each([3, 8, 9, 10, 11, 17])("a base of %i gives its modifier, hit points and death limit", (base) => {
    const modifier = Math.floor(base / 2) - 5;
    expect(calculated("hlidka life", { base })).toMatchObject({
      modifier,
      hitPoints: 10 + modifier,
      deathLimit: -(10 + modifier),
    });
  });

  test("higher Odolnost counts for all earlier levels", () => {
    const hitPoints = (base, level) => calculated("hlidka life", { base, level }).hitPoints;
    expect([1, 13].map((level) => hitPoints(16, level) - hitPoints(14, level))).toEqual([1, 4]);
  });

  test("a second dose lasts longer and is no stronger", () => {
    expect(calculated("hlidka effect", { bonus: 2, rounds: [10, 5] })).toEqual({ bonus: 2, rounds: 15, seconds: 90 });
  });

  test("Urputnost fights on past the knock-out limit", () => {
    const duel = (tenacity) => asking("hlidka duel", { hitPoints: 2, foeHitPoints: 2, tenacity, rounds: 1 });
    const foeStartsAndHitsFor4 = [1, 5, 5, 1];
    expect(rolled(duel(false), foeStartsAndHitsFor4).lose).toBe(true);
    expect(rolled(duel(true), [...foeStartsAndHitsFor4, 5, 1])).toMatchObject({ win: true, winCost: 4 });
  });

  test("the GM's modifier comes on top of the ruleset", () => {
    const answer = odds(check({ advantage: 1, modifier: 1 }), house({ advantage: 3, checkDie: "2k6" }));
    expect(meanOf(answer.total)).toBeCloseTo(7 + 3 + 1, 10);
  });
});
