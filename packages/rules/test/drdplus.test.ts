import { describe, expect, test } from "vitest";
import { limitOf } from "../src/drdplus/character/derived.ts";
import { measureOf } from "../src/drdplus/scale.ts";
import { BOOKS, bonusOf, rowOf } from "../src/index.ts";
import { asking, calculated, facesFor, odds, outcomeOf, planOf, refusal, rolled } from "./support.ts";

const drdplus = (name, parameters) => asking(`drdplus ${name}`, parameters);
const chanceWhere = (pairs, holds) => pairs.reduce((sum, [value, chance]) => sum + (holds(value) ? chance : 0), 0);
const realValues = (request) => planOf(request).measure.realValuesOf(odds(request).bonus);
const quality = (bonus) => odds(drdplus("quality", { bonus })).bonus;

describe("the article's worked examples", () => {
  test("two rounds at 8 m a round are 16 m, bonus +24", () => {
    expect(calculated("drdplus distance", { speed: 8, rounds: 2 })).toEqual({ bonus: 24, value: 16, unit: "m" });
    expect(calculated("drdplus scale", { quantity: "distance", bonus: 6 + 18 }).value).toBe(16);
  });

  test("1, 2, 4 and 10 m are +0, +6, +12 and +20", () => {
    expect([1, 2, 4, 10].map((metres) => bonusOf(BOOKS.drdplus, "m", metres))).toEqual([0, 6, 12, 20]);
  });

  test("an area adds the bonuses of its sides", () => {
    expect(calculated("drdplus area", { length: 10, width: 4 })).toMatchObject({ bonus: 20 + 12, value: 40 });
  });

  test("an explosion does a quarter of the harm at twice the distance", () => {
    const at = (distance) => calculated("drdplus explosion", { wounds: 30, distance });
    expect([at(1), at(2)]).toMatchObject([
      { bonus: 30, value: 100 },
      { bonus: 18, value: 25 },
    ]);
  });

  test("tracks are found from 10, counted from 13 and named from 16", () => {
    const read = (roll) => outcomeOf(rolled(drdplus("tracking", { senses: 1, practice: 1 }), facesFor(roll)));
    expect([5, 6, 8, 9, 11, 12].map(read)).toEqual(["none", "10", "10", "13", "13", "16"]);
  });

  test("a lock takes the tool set and the plan, and the wire adds nothing to them", () => {
    const lock = (aids) => drdplus("lock", { knack: 3, difficulty: 18, ...aids });
    const all = lock({ tools: true, wire: true, plan: true });
    expect(rolled(all, [3, 4])).toEqual({ total: 18, success: true, failure: false });
    expect(rolled(all, [3, 4], { drdplus: { lockTies: "exceed" } }).success).toBe(false);
    expect(planOf(all).modifiers.filter((it) => it.ignoredBecause)).toMatchObject([{ value: 2 }]);
    expect(planOf(all).assumptions[0].en).toContain("drdplus.lockTies");
    expect(rolled(lock({ wire: true }), [3, 4]).total).toBe(12);
    expect(rolled(lock({ standardMinutes: 25, minutes: 10 }), [3, 4]).total).toBe(10 - 8);
  });

  test("magic is resisted from 3 + the caster's Charisma", () => {
    const resists = (roll) => rolled(drdplus("resist-magic", { will: 1, charisma: 6 }), facesFor(roll)).success;
    expect([7, 8].map(resists)).toEqual([false, true]);
  });

  test("the chasm is cleared from 12, asked either way", () => {
    const printed = { notation: "Obratnost + 2k6+ nepřeskočí ~ 12 ~ přeskočí", set: { Obr: 3 } };
    for (const request of [printed, drdplus("chasm", { agility: 3 })])
      expect([8, 9].map((roll) => rolled(request, facesFor(roll)).success)).toEqual([false, true]);
  });

  test("a tie keeps the captive silent and wins no singing contest", () => {
    const tie = [3, 4, 4, 4];
    expect(rolled(drdplus("interrogation", { intelligence: 3, will: 2 }), tie).success).toBe(false);
    expect(outcomeOf(rolled(drdplus("singing", { charisma: 3, against: 2 }), tie))).toBe("tie");
  });

  test("a thief adds both climbing skills", () => {
    const ledge = drdplus("climb", { agility: 1, difficulty: 12, skill: 2, thiefSkill: 3, modifier: -1 });
    expect(rolled(ledge, [3, 4])).toMatchObject({ total: 12, success: true });
  });

  test("a hunt adds Knack, the prerequisite and the time bonus", () => {
    expect(rolled(drdplus("hunt", { knack: 3, prerequisite: -55, time: 2 }), [3, 4]).bonus).toBe(3 - 55 + 57 + 7);
  });
});

describe("+6 doubles", () => {
  // The printed series and its whole numbers stray a few per cent from the power of ten.
  const expectDouble = (ratio) => expect(Math.abs(ratio / 2 - 1)).toBeLessThan(0.05);

  test.each([
    ["jump", "agility", {}],
    ["hunt", "knack", { time: 4, prerequisite: -50 }],
    ["treatment", "knack", {}],
  ])("a %s", (name, property, rest) => {
    const [weak, strong] = [2, 8].map((value) => realValues(drdplus(name, { ...rest, [property]: value })));
    expectDouble(strong.mean / weak.mean);
    expectDouble(strong.percentiles[50] / weak.percentiles[50]);
  });

  test("the speed of solving a riddle", () => {
    const [slow, quick] = [0, 6].map((intelligence) => realValues(drdplus("riddle", { intelligence, minutes: 20 })));
    expect(slow.percentiles[50]).toBe(20);
    expectDouble(slow.mean / quick.mean);
  });

  test.each([0, 1, 2, 3, 4, 6])("the fatigue borne with Endurance %i", (endurance) => {
    expectDouble(limitOf(BOOKS.drdplus, endurance + 6) / limitOf(BOOKS.drdplus, endurance));
  });
});

describe("the other three rolls are cases of the quality roll", () => {
  test.each([-2, 5, 12, 20])("success against %i", (difficulty) => {
    const expected = chanceWhere(quality(3), (total) => total >= difficulty);
    expect(odds(drdplus("success", { bonus: 3, difficulty })).success).toBeCloseTo(expected, 12);
  });

  test("extended", () => {
    const answer = odds(drdplus("extended", { bonus: 4, thresholds: "16, 10, 13" }));
    const bands = { none: [-Infinity, 10], 10: [10, 13], 13: [13, 16], 16: [16, Infinity] };
    for (const [tier, [from, below]] of Object.entries(bands)) {
      const expected = chanceWhere(quality(4), (total) => total >= from && total < below);
      expect(answer[tier]).toBeCloseTo(expected, 12);
    }
  });

  test("comparison, with each rule for ties", () => {
    const [ours, theirs] = [quality(2), quality(0)];
    const [win, tie, lose] = [1, 0, -1].map((sign) =>
      ours.reduce((sum, [a, chance]) => sum + chance * chanceWhere(theirs, (b) => Math.sign(a - b) === sign), 0),
    );
    const wins = { stand: win, win: win + tie, lose: win, reroll: win / (win + lose) };
    for (const [ties, expected] of Object.entries(wins)) {
      const answer = odds(drdplus("comparison", { bonus: 2, against: 0, ties }));
      expect(answer.win).toBeCloseTo(expected, 11);
      expect(answer.tie).toBeCloseTo(ties === "stand" ? tie : 0, 11);
      expect(answer.win + answer.tie + answer.lose).toBeCloseTo(1, 11);
    }
  });

  test.each([0.35, 2, 4, 4.1, 4.4, 5.7])("a chasm of %d m is cleared by a jump at least that long", (width) => {
    const expected = chanceWhere(realValues(drdplus("jump", { agility: 3 })).distribution, (metres) => metres >= width);
    expect(odds(drdplus("chasm", { agility: 3, width })).success).toBeCloseTo(expected, 12);
  });
});

test("a comparison says in a sentence what comes of a tie", () => {
  const notes = (ties) => planOf(drdplus("comparison", { bonus: 1, against: 0, ties })).notes.map(({ cs }) => cs);
  expect(["stand", "win", "reroll"].map(notes)).toEqual([[], ["Remíza je výhra."], ["Při remíze se hází znovu."]]);
});

describe("the scale", () => {
  test("an n/6 row is a chance of one unit", () => {
    expect(measureOf(BOOKS.drdplus, "amount").realValuesOf([[-5, 1]]).distribution).toEqual([
      [0, 0.5],
      [1, 0.5],
    ]);
  });

  test("halfway between two rows takes the higher, in exact decimals", () => {
    expect([1.7, 1.9, 3.8].map((metres) => bonusOf(BOOKS.drdplus, "m", metres))).toEqual([5, 6, 12]);
  });

  test("a roll beyond the printed rows still has a value, but the table refuses it", () => {
    expect(rowOf(BOOKS.drdplus, "m", 66).value).toBe(2000);
    const beyond = { quantity: "distance", unit: "m", bonus: 66 };
    expect(refusal(() => calculated("drdplus scale", beyond)).code).toBe("outside-scale");
  });

  test("a sum of two bonuses adds to the larger by their difference", () => {
    const lastDifferenceAdding = { 6: 1, 5: 3, 4: 6, 3: 9, 2: 14, 1: 24 };
    const added = (gap) => calculated("drdplus sum", { bonus: [-gap, 0] }).bonus;
    for (const [add, gap] of Object.entries(lastDifferenceAdding))
      expect([added(gap), added(gap + 1)]).toEqual([Number(add), add - 1]);
  });
});

describe("an attack", () => {
  const attack = drdplus("attack", { attack: 6, defense: 5, wounds: 6, armour: 3, helm: 1 });

  test("must exceed the defence", () => {
    expect(rolled(attack, [3, 3, 3, 4])).toMatchObject({ success: false, wounds: 0 });
  });

  test("turns its power into points, less the armour", () => {
    const weakBlow = [3, 4, 3, 4, 1];
    expect(rolled(attack, weakBlow).wounds).toBe(7 - 3);
    expect(rolled(attack, weakBlow, { drdplus: { armourStops: "bonus" } }).wounds).toBe(5);
  });

  test("meets the helm with 2 more power on a head hit", () => {
    expect(rolled(attack, [5, 5, 3, 4, 6], { drdplus: { headHitMargin: 4 } }).wounds).toBe(16 - 1);
  });
});
