import { scriptedFaces, trace } from "@kostka/dice";
import { describe, expect, test } from "vitest";
import { BOOKS, hazardOf, Party, readAdventure, rulebookOf } from "../src/index.ts";
import { asking, facesFor, planOf, refusal, rolled } from "./support.ts";

describe("a DrD+ shot", () => {
  const shot = (parameters) =>
    asking("drdplus shot", { weapon: "long-bow", shooting: 2, strength: 5, defense: 3, ...parameters });
  const attackNumber = (parameters, rules?) =>
    planOf(shot(parameters), rules).modifiers.reduce((sum, { value }) => sum + value, 0);

  test.each([
    [0, 3],
    [5.5, 3],
    [5.6, 0],
    [11, -3],
    [22, -6],
    [44, -6],
    [45, -9],
    [500, -12],
  ])("at %d m has %i", (distance, bonus) => {
    expect(attackNumber({ distance })).toBe(5 + bonus);
  });

  test("counts the target's size, skill and missing strength", () => {
    expect([3, -3].map((size) => attackNumber({ size }))).toEqual([7, 3]);
    expect(attackNumber({ skill: 0, strength: 1 })).toBe(0);
    expect(attackNumber({ skill: 0, strength: 1 }, { drdplus: { missilesTakeMaluses: false } })).toBe(5);
    expect(refusal(() => planOf(shot({ strength: -6 })))).toMatchObject({
      code: "too-heavy",
      place: { path: ["strength"] },
    });
  });

  // A 4 on the die of wounds: W(10) is 10, W(11) is 11, and W(16) is 20.
  test.each([
    ["long-bow", 5, 10],
    ["long-bow", 12, 11],
    ["heavy-crossbow", 4, 20],
    ["throwing-hammer", 5, 11],
  ])("of a %s with Sil %i takes %i points", (weapon, strength, wounds) => {
    expect(rolled(shot({ weapon, strength }), [...facesFor(7), ...facesFor(7), 4]).wounds).toBe(wounds);
  });
});

describe("a DrD+ fall", () => {
  const fall = (parameters) => asking("drdplus fall", { height: 6, bodyWeight: 6, agility: 0, ...parameters });

  // With a 6 on the die, 6 m onto a meadow has the power 10, which is 10 points. Agility 0 takes off 3.
  test.each([
    [{}, 7],
    [{ controlled: true }, 5],
    [{ surface: "skála" }, 19],
    [{ surface: "water" }, 0],
    [{ agility: 4, athletics: 2 }, 4],
    [{ height: 16 }, 29],
  ])("with %j takes %i points", (parameters, damage) => {
    expect(rolled(fall(parameters), [6])).toEqual({ damage });
  });

  test("knocks out at two rows and kills at three", () => {
    expect([13, 14, 16, 17].map((height) => rolled(fall({ height, toughness: 0 }), [6]))).toEqual([
      { damage: 19, knockedOut: false, dead: false },
      { damage: 22, knockedOut: true, dead: false },
      { damage: 29, knockedOut: true, dead: false },
      { damage: 33, knockedOut: true, dead: true },
    ]);
  });

  function harmTo(member, onFailure, game = "drdplus") {
    const { party, obstacles } = readAdventure({
      game,
      party: [{ name: "Hrun", ...member }],
      obstacles: [{ name: "Sráz", check: "?", onFailure }],
    });
    const cast = new Party(party, rulebookOf(BOOKS, game));
    return trace(hazardOf(obstacles[0], cast).damageTo(cast.members[0]), scriptedFaces([6])).outputs[0];
  }

  test("in an adventure takes the numbers of whoever falls", () => {
    expect(harmTo({ HmP: 6, Obr: 0 }, { fall: "6 m", surface: "Skála", damage: 1 })).toBe(20);
    expect(harmTo({ HmP: 6, Obr: 4, Atletika: 2 }, { fall: 4, surface: 2 })).toBe(4);
  });

  test.each([
    [{ Obr: 0 }, { fall: 6 }, "drdplus", /HmP/, ["party", 0, "HmP"]],
    [{}, { fall: 6, surface: "skalka" }, "drdplus", /"skála"/, ["onFailure", "surface"]],
    [{}, { fall: "6 sáhů" }, "drdplus", /metres/, ["obstacles", 0, "onFailure", "fall"]],
    [{}, { fall: "6 m" }, "hlidka", /sáhs/, ["obstacles", 0, "onFailure", "fall"]],
  ])("of %j by %j is refused in %s", (member, effect, game, message, path) => {
    const { text, place } = refusal(() => harmTo(member, effect, game));
    expect([text.en, place.path]).toEqual([expect.stringMatching(message), path]);
  });
});

test.each([
  ["shot", "size", { shooting: 2, strength: 5, defense: 3 }],
  ["fall", "bodyWeight", { height: 6, agility: 0 }],
])("a %s names the rounding of a negative half of %s", (name, key, rest) => {
  const isNamed = (value) =>
    planOf(asking(`drdplus ${name}`, { ...rest, [key]: value })).assumptions.some(({ en }) =>
      /negativeHalves/.test(en),
    );
  expect([-2, -1, 1].map(isNamed)).toEqual([false, true, false]);
});
