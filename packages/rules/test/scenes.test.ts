// Each rule of checks, harm and rests, with scripted faces.
import { describe, expect, test } from "vitest";
import { eveningIn, fighter, played } from "./evening-support.ts";
import { refusal } from "./support.ts";

const party = [fighter("Ada"), fighter("Bo", { OBR: 2 }), fighter("Cyril", { OBR: 2, hitPoints: 4 })];
const wall = (more = {}) => ({ name: "Wall", check: "(OBR) vs. 5", ...more });
const play = (scenes, faces, houseRules?) => played({ party, scenes }, faces, houseRules);
const [WIN, LOSE] = [10, 1];

describe("who rolls a check", () => {
  test("everyone does, and all must succeed unless fewer are needed", () => {
    expect(play([wall()], [WIN, WIN, WIN]).scenes).toEqual({ Wall: true });
    expect(play([wall()], [WIN, LOSE, WIN]).scenes).toEqual({ Wall: false });
    expect(play([wall({ need: 2 })], [WIN, LOSE, WIN]).scenes).toEqual({ Wall: true });
    expect(play([wall({ need: 2 })], [LOSE, LOSE, WIN]).scenes).toEqual({ Wall: false });
  });

  test("a tie fails, and advantage and the modifier count", () => {
    const alone = (more, face) => play([wall({ who: "Ada", ...more })], [face]).scenes.Wall;
    expect([alone({}, 5), alone({}, 6)]).toEqual([false, true]);
    expect([alone({ advantage: "Ada", modifier: -2 }, 2), alone({ advantage: "Ada", modifier: -2 }, 3)]).toEqual([
      false,
      true,
    ]);
  });

  test("the best is the first of equals, of those who are up", () => {
    const best = wall({ who: "best", onFailure: { damage: 1 } });
    expect(play([best], [LOSE]).lost).toEqual({ Bo: 1 });
    expect(play([{ name: "Trap", who: "Bo", harm: { damage: 10 } }, best], [LOSE]).lost).toEqual({ Bo: 10, Cyril: 1 });
  });

  test("anyone goes best first, each with all their tries, until enough have succeeded", () => {
    const anyone = (more) => wall({ who: "anyone", tries: 2, onFailure: { damage: 1 }, ...more });
    expect(play([anyone()], [LOSE, LOSE, LOSE, WIN])).toMatchObject({
      scenes: { Wall: true },
      lost: { Bo: 2, Cyril: 1 },
    });
    expect(play([anyone({ need: 2 })], [WIN, LOSE, LOSE, WIN]).scenes).toEqual({ Wall: true });
  });

  test("one who goes down tries no more", () => {
    expect(play([wall({ who: "Cyril", tries: 5, onFailure: { damage: 2 } })], [LOSE, LOSE]).lost).toEqual({ Cyril: 4 });
  });

  test("the others are those who did not succeed, and with none left it passes", () => {
    const rope = { name: "Rope", ifPassed: "Wall", who: "others", check: "(OBR) vs. 5", onFailure: { damage: 1 } };
    expect(play([wall({ who: "best" }), rope], [WIN, LOSE, LOSE]).lost).toEqual({ Ada: 1, Cyril: 1 });
    expect(play([wall(), rope], [WIN, WIN, WIN]).scenes).toEqual({ Wall: true, Rope: true });
  });

  test("it fails if none of those named is up", () => {
    const scenes = [{ name: "Trap", who: ["Ada"], harm: { damage: 10 } }, wall({ who: ["Ada"] })];
    expect(play(scenes, []).scenes).toEqual({ Trap: true, Wall: false });
  });

  test("a tiered roll succeeds at its lowest threshold", () => {
    const document = {
      game: "drdplus",
      party: [{ name: "A", Sms: 1 }],
      scenes: [{ name: "T", check: "Sms + 2k6+ ~ 8 ~ 12" }],
    };
    expect(
      [
        [3, 3],
        [3, 4],
      ].map((faces) => played(document, faces).scenes.T),
    ).toEqual([false, true]);
  });

  test("criticals hold in an evening too", () => {
    const sheer = [wall({ who: "Ada", check: "(OBR) vs. 30" })];
    expect(play(sheer, [10, 2], { hlidka: { criticals: true } }).scenes).toEqual({ Wall: true });
  });
});

describe("effects", () => {
  test("damage uses the member's own values, adds to a fall, and is never below 0", () => {
    expect(play([{ name: "T", harm: { damage: "1k6 - OBR" } }], [3, 3, 1]).lost).toEqual({ Ada: 3, Bo: 1 });
    expect(play([{ name: "T", who: "Ada", harm: { fall: 4, damage: 2 } }], [5]).lost).toEqual({ Ada: 7 });
  });

  test("half rolls the failure's damage, and rounds up", () => {
    const fire = wall({ who: "Ada", onFailure: { damage: "2k6" }, onSuccess: { damage: "half" } });
    expect(play([fire], [WIN, 2, 3]).lost).toEqual({ Ada: 3 });
  });

  test.each([
    [9, ["finished"]],
    [10, ["finished", "knockOut"]],
    [20, ["finished", "knockOut"]],
    [21, ["finished", "death", "knockOut"]],
  ])("%i damage on 10 hit points gives %j", (damage, results) => {
    expect(play([{ name: "T", who: "Ada", harm: { damage } }], []).results).toEqual(results);
  });

  test("a rest raises the living from below 0, never past the maximum, and not the dead", () => {
    const hurt = (who, damage) => ({ name: who, who, harm: { damage } });
    const { lost, story } = play(
      [hurt("Ada", 12), hurt("Bo", 1), hurt("Cyril", 30), { name: "Camp", rest: "1k6" }],
      [3, 5],
    );
    expect(lost).toEqual({ Ada: 9, Bo: 0, Cyril: 30 });
    expect(story).toContain("Ada gets up.");
  });

  test("a member with no hit points never goes down, and the answer says so", () => {
    const document = {
      party: [{ name: "A" }, { name: "B", hitPoints: 3 }],
      scenes: [{ name: "T", harm: { damage: 99 } }],
    };
    expect(played(document, []).results).toEqual(["finished", "knockOut"]);
    expect(eveningIn(document).warnings.map(({ en }) => en)).toEqual([
      "Without hit points, these never go down or die: A.",
      "Without ODO, these never die: B.",
    ]);
  });
});

describe("without air", () => {
  const sewer = (more) => [{ name: "Sewer", who: "Cyril", harm: { breath: 9, ...more } }];

  test("the breath is held for the roll, and each round after it hurts more", () => {
    expect(play(sewer(), [7, [1], [1, 1]]).lost).toEqual({ Cyril: 3 });
    expect(play(sewer({ breath: 1, unprepared: true }), [2]).lost).toEqual({ Cyril: 2 });
  });

  test("the round of passing out is the last, and then the best at it gives first aid once", () => {
    const [saved, lost] = [7, 6].map((face) => play(sewer(), [1, [4], face]));
    expect(saved.results).toEqual(["finished", "knockOut"]);
    expect(saved.story).toMatch(/Bo gives first aid, and Cyril breathes again.*Cyril is down, but alive/s);
    expect(lost.results).toContain("death");
  });

  test("with nobody up, the drowned die", () => {
    const document = { party: [party[2]], scenes: sewer() };
    expect(played(document, [1, [4]]).results).toEqual(["defeat", "death", "knockOut"]);
  });
});

describe("the course of the evening", () => {
  const mark = (name, condition) => ({ name, rest: 0, ...condition });

  test("a scene that was not reached has neither passed nor failed", () => {
    const scenes = [
      wall({ who: "Ada" }),
      mark("A", { ifPassed: "Wall" }),
      mark("B", { ifFailed: "wall" }),
      mark("C", { ifFailed: "A" }),
      mark("D", { ifPassed: "A" }),
    ];
    expect(Object.keys(play(scenes, [LOSE]).scenes)).toEqual(["Wall", "B"]);
  });

  test("a scene is played by chance only if its other conditions hold too", () => {
    const scenes = [wall({ who: "Ada" }), mark("A", { ifPassed: "Wall", chance: "30%" })];
    expect([[WIN, 300_000], [WIN, 300_001], [LOSE]].map((faces) => "A" in play(scenes, faces).scenes)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("end stops it when the scene as a whole fails, but a defeat comes first", () => {
    const last = (damage) => [wall({ need: 1, onFailure: { end: true, damage } }), mark("After")];
    expect(play(last(0), [LOSE, LOSE, WIN])).toMatchObject({ results: ["finished"], scenes: { After: true } });
    expect(play(last(0), [LOSE, LOSE, LOSE]).results).toEqual(["ended"]);
    const { results, scenes } = play(last(10), [LOSE, LOSE, LOSE]);
    expect([results, scenes]).toEqual([["defeat", "knockOut"], { Wall: false }]);
  });

  describe("healing after a scene", () => {
    const healer = (more) => [fighter("Ada"), fighter("Bo", { actions: [{ name: "Mend", heal: 2, ...more }] })];
    const trap = (name) => ({ name, who: "Ada", harm: { damage: 8 } });

    test("goes on while someone has half their points or fewer", () => {
      expect(played({ party: healer(), scenes: [trap("T")] }, []).lost).toEqual({ Ada: 4 });
      expect(played({ party: healer(), scenes: [trap("T")] }, [], { hlidka: { healAt: 20 } }).lost).toEqual({ Ada: 6 });
      expect(
        played({ party: healer(), scenes: [trap("T")] }, [], { hlidka: { healsBetweenScenes: false } }).lost,
      ).toEqual({ Ada: 8 });
    });

    test("spends uses for the evening, which only a rest that restores gives back", () => {
      const after = (restores) =>
        played({ party: healer({ uses: 1 }), scenes: [trap("T"), { name: "R", rest: 0, restores }] }, []).lost;
      expect([after(false), after(true)]).toEqual([{ Ada: 6 }, { Ada: 4 }]);
    });

    test("a failed check spends the use", () => {
      expect(
        played({ party: healer({ uses: 2, check: "(OBR) vs. 5" }), scenes: [trap("T")] }, [LOSE, WIN]).lost,
      ).toEqual({ Ada: 6 });
    });
  });
});

test.each([
  [[wall(), { name: "B", rest: 1, ifPassed: "Wlal" }], "unknown-scene", [1, "ifPassed"], '"Wall"'],
  [[{ name: "B", rest: 1, ifFailed: "Wall" }, wall()], "later-scene", [0, "ifFailed"], "earlier"],
  [[wall(), wall(), { name: "B", rest: 1, ifPassed: "Wall" }], "repeated-name", [2, "ifPassed"], "Rename"],
  [[wall({ who: "Adda" })], "unknown-character", [0, "who"], "Ada"],
  [[wall({ who: "others" })], "others-than-whom", [0, "who"], "ifPassed"],
  [[{ name: "T", who: "best", harm: { damage: 1 } }], "nothing-to-be-best-at", [0, "who"], "rolled"],
  [[wall({ onSuccess: { damage: "half" } })], "nothing-to-halve", [0, "onSuccess", "damage"], "failure"],
  [[{ name: "T", harm: { unprepared: true } }], "idle-key", [0, "harm", "unprepared"], "breath"],
  [[{ name: "T", rest: "2 + Síla" }], "unknown-name", [0, "rest"], "SIL"],
  [[{ name: "T", rest: 1, fight: [] }], "two-kinds", [0, "rest"], "two scenes"],
  [[{ name: "F", fight: [fighter("G", { count: 198 })] }], "size-limit", [0, "fight"], "200"],
  [[{ name: "F", fight: [fighter("G", { ifFailed: "F" })] }], "later-scene", [0, "fight", 0, "ifFailed"], "earlier"],
  [
    [{ name: "F", fight: [fighter("G", { actions: [{ name: "X", damage: 1, save: "hard" }] })] }],
    "not-a-check",
    [0, "fight", 0, "actions", 0, "save"],
    "vs.",
  ],
])("%j is refused as %s, at its place", (scenes, code, path, words) => {
  const problem = refusal(() => eveningIn({ party, scenes }));
  expect([problem.code, problem.place.path]).toEqual([code, ["obstacles", ...path]]);
  expect(problem.text.en).toContain(words);
});
