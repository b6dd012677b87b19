import { describe, expect, test } from "vitest";
import { eveningIn, fighter, played } from "./evening-support.ts";
import { FIGHTER, refusal } from "./support.ts";

const party = [fighter("Bezruk")];
const against = (foe, more = {}) => ({ party, obstacles: [{ name: "Boj", fight: [fighter("Skřet", foe)] }], ...more });
const warningsOf = (document) => eveningIn(document).warnings.map(({ en }) => en);

describe("a key that would do nothing", () => {
  test("gets the one that was meant, also with two letters swapped", () => {
    const warnings = warningsOf(against({ atacks: 2, fleeAt: 3, coutn: 4 }));
    expect(warnings.map((it) => /mean "(\w+)"/.exec(it)[1])).toEqual(["attacks", "fleesAt", "count"]);
  });

  test("is listed for a foe, unless a roll names it", () => {
    const mage = fighter("Mág", { Plížení: 2, actions: [{ name: "Oheň", damage: 1, save: "Úhyb (OBR) vs. 5" }] });
    expect(warningsOf(against({ kusů: 4, Úhyb: 2 }, { party: [mage] }))).toEqual([
      "Skřet: The fight makes no use of: kusů.",
    ]);
  });

  test("is named on a member if only foes have it", () => {
    expect(warningsOf(against({}, { party: [fighter("Bezruk", { count: 2 })] }))).toEqual([
      'Bezruk: "count" works only for a foe.',
    ]);
  });

  test.each([
    [{ name: "Boj", fihgt: [] }, /Did you mean "fight"/],
    [{ name: "Boj", fight: [fighter("Skřet")], tries: 2 }, /"tries" does not go with a fight/],
    [{ name: "Oheň", rest: -2 }, /below zero/],
  ])("is refused on a scene: %j", (scene, message) => {
    expect(refusal(() => eveningIn({ party, obstacles: [scene] })).text.en).toMatch(message);
  });
});

test.each([
  [against({ fleesAt: 10 }), /flees at/],
  [
    {
      party,
      obstacles: [
        { name: "Oheň", rest: 2 },
        { name: "Dál", rest: 1, ifFailed: "Oheň" },
      ],
    },
    /never holds/,
  ],
])("a value that cannot do what it says gets a warning: %#", (document, message) => {
  expect(warningsOf(document)).toEqual([expect.stringMatching(message)]);
});

test("a member may be called by one letter", () => {
  const obstacles = [{ name: "Past", harm: { damage: 3 }, who: "A" }];
  expect(played({ party: [fighter("A"), fighter("B")], obstacles }, []).lost).toEqual({ A: 3 });
});

test("actions may stand under akce", () => {
  const mage = fighter("Mág", { akce: { name: "Oheň", damage: 1 } });
  expect(eveningIn(against({}, { party: [mage] })).actions).toEqual(["Oheň"]);
});

test.each([{ hitPoints: "5/20" }, { hitPoints: 5, "Max. životy": 20 }])(
  "a wounded member falls by the present points and heals up to the greatest: %j",
  (points) => {
    const after = (scene) => played({ party: [fighter("Bezruk", points)], obstacles: [{ name: "S", ...scene }] }, []);
    expect([4, 5].map((damage) => after({ harm: { damage } }).results.includes("knockOut"))).toEqual([false, true]);
    expect(after({ rest: 6 }).story).toMatch(/11 of 20/);
    expect(after({ rest: 60 }).story).toMatch(/20 of 20/);
  },
);

test("Odl typed beside a character file sets the wound limit", () => {
  const pointsOf = (member) =>
    eveningIn({ game: "drdplus", party: [{ name: "Bezruk", ...member }], obstacles: [{ name: "Oheň", rest: 1 }] })
      .fighters[0].fighter.points;
  expect(pointsOf({ character: FIGHTER, Odl: 12 })).toBe(pointsOf({ Odl: 12 }));
  expect(pointsOf({ character: FIGHTER })).toBeLessThan(pointsOf({ Odl: 12 }));
});
