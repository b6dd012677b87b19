// The other reading of each uncertain rule, with scripted faces.
import { describe, expect, test } from "vitest";
import { asking, FIGHTER, facesFor, odds, rolled } from "./support.ts";

describe("in Hlídka", () => {
  const check = (more) => asking("hlidka check", { attribute: 0, difficulty: 7, ...more });
  const duel = asking("hlidka duel", { hitPoints: 3, foeHitPoints: 3, damage: 3, foeDamage: 2, rounds: 1 });
  const [HERO_FIRST, MISS] = [
    [2, 1],
    [1, 5],
  ];

  test("advantage and disadvantage each have their own size", () => {
    const house = { hlidka: { advantage: 1, disadvantage: 3 } };
    expect([{ advantage: 1 }, { disadvantage: 1 }].map((it) => rolled(check(it), [5], house).total)).toEqual([6, 2]);
  });

  test("a tie succeeds under the rule for criticals too", () => {
    const success = (tieSucceeds) => rolled(check(), [7], { hlidka: { criticals: true, tieSucceeds } }).success;
    expect([success(true), success(false)]).toEqual([true, false]);
  });

  test("tied initiative can go to the first fighter", () => {
    expect(rolled(duel, [3, 3, 5, 1], { hlidka: { initiativeTies: "first" } }).win).toBe(true);
  });

  test("an attack equal to the defence can hit", () => {
    expect(rolled(duel, [...HERO_FIRST, 2, 2], { hlidka: { attackTieHits: true } }).win).toBe(true);
    expect(rolled(duel, [...HERO_FIRST, 2, 2, ...MISS]).draw).toBe(true);
  });

  test("without the margin, a hit does the weapon's damage alone", () => {
    const faces = [1, 2, ...[5, 1], ...[2, 1]];
    expect(rolled(duel, faces, { hlidka: { marginAddsDamage: false } })).toMatchObject({ win: true, winCost: 2 });
  });

  test("a loser's duel costs what the winner lost", () => {
    const longer = asking("hlidka duel", { hitPoints: 3, foeHitPoints: 9, rounds: 1 });
    expect(rolled(longer, [...HERO_FIRST, 3, 1, 5, 1])).toMatchObject({ lose: true, loseCost: 2, winCost: undefined });
  });
});

describe("in DrD+", () => {
  test("a blow below the row of one point gives it with a chance of so many sixths", () => {
    const rules = { drdplus: { woundDie: "1k1" } };
    const chanceAt = (power) => {
      const { success, wounded } = odds(asking("drdplus attack", { attack: 0, defense: 0, wounds: power - 1 }), rules);
      return Math.round((6 * wounded) / success);
    };
    expect([-10, -11, -12, -13, -14, -15, -17, -18, -20, -21].map(chanceAt)).toEqual([6, 5, 5, 4, 4, 3, 3, 2, 2, 0]);
  });

  test("the malus can lower the next Will roll", () => {
    const wounds = asking("drdplus wounds", { toughness: 0, will: 0, wound: [10, 1] });
    const faces = [...facesFor(10), ...facesFor(10)];
    expect(
      ["combat", "everything"].map((malusLowers) => rolled(wounds, faces, { drdplus: { malusLowers } }).malus),
    ).toEqual([-1, -2]);
  });

  describe("a duel that one blow decides", () => {
    const duel = asking("drdplus duel", { first: FIGHTER, second: FIGHTER, rounds: 1 });
    const deadly = { woundDie: "1k1 + 40" };
    const [HIGH, LOW] = [facesFor(11), facesFor(3)];
    const HIT = [...HIGH, ...LOW, 1];

    test("a tied fight roll can go to the first fighter", () => {
      expect(rolled(duel, [...LOW, ...LOW, ...HIT], { drdplus: { ...deadly, fightTies: "first" } }).win).toBe(true);
    });

    test.each([
      [HIGH, LOW],
      [LOW, HIGH],
    ])("the fallen can strike back, whoever opens (%j, %j)", (first, second) => {
      const faces = [...first, ...second, ...HIT, ...HIT];
      expect(rolled(duel, faces, { drdplus: { ...deadly, fallenStrikesBack: true } }).draw).toBe(true);
    });
  });
});
