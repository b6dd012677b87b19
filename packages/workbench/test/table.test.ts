// An evening at the table: the marks, the exact chances, and the replay against what can be worked out by hand.
import { readAdventure } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { playEvening } from "../src/play.ts";
import { playFromHere, tableNow } from "../src/table.ts";
import * as marking from "../src/table-marks.ts";

const { fitMarks, leaveScene, markEdge, markFighter, markHarm, markParts, markScene, markUse, previousScene } = marking;

const hero = (name, more = {}) => ({ name, hitPoints: 10, ÚČ: 0, OČ: 0, ZO: 0, Zranění: 0, OBR: 0, ODO: 0, ...more });
const wall = (name, more = {}) => ({ name, check: "(OBR) vs. 5", ...more });

/** An adventure, and a GM who taps. */
function table(document, rules = undefined) {
  const adventure = readAdventure({ game: "hlidka", ...document });
  const gm = {
    adventure,
    marks: fitMarks(marking.NO_MARKS, adventure).marks,
    now: () => tableNow(adventure, gm.marks, { rules }),
    chances: () => gm.now().scene.check.members.map((it) => it && Number(it.chance.probability.toFixed(9))),
    replay: () => playFromHere(adventure, gm.marks, { rules, workers: 1 }),
    tap(move, ...args) {
      gm.marks = marking.readMarks(JSON.parse(JSON.stringify(move(gm.marks, ...args))));
      return gm;
    },
    hurt: (index, amount) => gm.tap(markHarm, adventure, gm.now().party[index], amount),
    next: (outcome) => gm.tap(leaveScene, adventure, outcome),
  };
  return gm;
}

function expectNear({ probability }, exact) {
  expect(Math.abs(probability - exact)).toBeLessThanOrEqual(5 * Math.sqrt((exact * (1 - exact)) / 20_000));
}

describe("the present check", { timeout: 60_000 }, () => {
  test("follows the difficulty and advantage, and the replay agrees", async () => {
    const party = [hero("Eva", { OBR: 2 }), hero("Jan")];
    const gm = table(
      { party, scenes: [wall("A", { disadvantage: ["Jan"] })] },
      { hlidka: { advantage: 2, disadvantage: 2 } },
    );
    expect(gm.chances()).toEqual([0.7, 0.3]);
    gm.tap(markScene, () => ({ harder: 1 }));
    expect(gm.now().scene.lines[0].en).toBe("(OBR) vs. 6");
    expect(gm.chances()).toEqual([0.6, 0.2]);
    const everyone = () => gm.now().scene.check.members.map(({ edge }, index) => ({ edge, index }));
    expect(gm.tap(markEdge, everyone(), 1, true).chances()).toEqual([0.8, 0.6]);
    expect(gm.now().scene.check.needsAll).toBe(true);
    expect(gm.now().scene.check.passes.probability).toBeCloseTo(0.48, 12);
    expectNear((await gm.replay()).scenes[0].passed, 0.48);
    expect(gm.tap(markEdge, everyone(), 1, true).chances()).toEqual([0.6, 0.4]);
  });

  test("goes to the next best once the best is down", async () => {
    const gm = table({ party: [hero("Eva", { OBR: 4 }), hero("Jan")], scenes: [wall("A", { who: "best", tries: 2 })] });
    expect(gm.hurt(0, 10).chances()).toEqual([undefined, 0.5]);
    expect(gm.now().scene.check.passes.probability).toBe(0.75);
    expectNear((await gm.replay()).scenes[0].passed, 0.75);
  });

  test("in DrD+ counts a bonus and the malus from wounds, which is rolled for until it is marked", async () => {
    const document = (difficulty) => ({
      game: "drdplus",
      party: [{ name: "Eva", Odl: 0, Vol: 0, Obr: 0 }],
      scenes: [{ name: "A", check: `Obr + 2k6+ ~ ${difficulty}` }],
    });
    const unhurt = (difficulty) => table(document(difficulty)).chances()[0];
    const gm = table(document(8), { drdplus: { malusLowers: "everything" } });
    expect(gm.tap(markEdge, [{ index: 0, edge: 0 }], 1, false).chances()).toEqual([unhurt(7)]);
    const [below5, below10, below15] = [5, 10, 15].map((total) => 1 - unhurt(total));
    const byWill = [below5, below10 - below5, below15 - below10, 1 - below15];
    const unrolled = byWill.reduce((sum, share, index) => sum + share * unhurt(10 - index), 0);
    expect(gm.hurt(0, 10).chances()[0]).toBeCloseTo(unrolled, 7);
    expectNear((await gm.replay()).scenes[0].passed, unrolled);
    expect(gm.tap(markFighter, { index: 0 }, () => ({ malus: -3 })).chances()).toEqual([unhurt(10)]);
    expectNear((await gm.replay()).scenes[0].passed, unhurt(10));
    expect(gm.hurt(0, -1).chances()).toEqual([unhurt(7)]);
    expect(gm.hurt(0, 1).now().party[0].malus.value).toBeUndefined();
    expect(table(document(8)).hurt(0, 10).chances()).toEqual([unhurt(8)]);
  });

  test("for the others leaves out the best, unless the GM says who made it", async () => {
    const scenes = [wall("A", { who: "best" }), wall("B", { ifPassed: "A", who: "others" })];
    const gm = table({ party: [hero("Eva"), hero("Jan", { OBR: 3 })], scenes }).next("passed");
    expect(gm.now().scene.concerns).toEqual([true, false]);
    gm.tap(markParts, [0], () => ({ hasSucceeded: true }), 0).tap(markParts, [1], () => ({ hasSucceeded: false }), 0);
    expectNear((await gm.replay()).scenes[1].passed, 0.8);
  });
});

describe("from here", { timeout: 60_000 }, () => {
  test("with nothing marked it is the whole evening, count for count", async () => {
    const scenes = [wall("A", { onFailure: { damage: "2k6" } }), { name: "F", fight: [hero("Vlk", { count: 2 })] }];
    const gm = table({ party: [hero("Eva"), hero("Jan")], scenes });
    expect((await gm.replay()).scenes).toEqual(
      (await playEvening(gm.adventure, { trials: 20_000, workers: 1 })).scenes,
    );
  });

  test("wounds carry into a harm, which is not counted again once it is marked", async () => {
    const gm = table({
      party: [hero("Eva", { hitPoints: "9/10" })],
      scenes: [wall("A"), { name: "B", harm: { damage: "1k6" } }],
    });
    // She has 4 points left, so a 4, 5 or 6 takes her down.
    expectNear((await gm.hurt(0, 5).next("failed").replay()).chances.defeat, 0.5);
    expect((await gm.hurt(0, 2).replay()).chances.finished.probability).toBe(1);
  });

  test("a fight counts the foes' wounds, their flight, spent uses and the end of a surprise", async () => {
    const party = [hero("Eva", { attacks: 0, actions: [{ name: "Blesk", damage: "1k6", uses: 1 }] })];
    const fight = [hero("Vlk", { count: 2, attacks: 0, fleesAt: 2 })];
    const gm = table({ party, scenes: [{ name: "F", rounds: 1, partySurprised: true, fight }] });
    const won = async () => (await gm.replay()).scenes[0].passed;
    for (const [index, amount] of [8, 3].entries()) gm.tap(markHarm, gm.adventure, gm.now().scene.foes[index], amount);
    expect(gm.now().scene.foes.map(({ status }) => status)).toEqual(["out", "up"]);
    expectNear(await won(), 1 / 3);
    gm.tap(markScene, () => ({ isUnderWay: false }));
    expectNear(await won(), 0);
    const [eva] = gm.tap(markScene, () => ({ isUnderWay: true })).now().party;
    gm.tap(markUse, eva, eva.actions[0], 1);
    expectNear(await won(), 0);
  });
});

test("healing stops at the maximum, counts from below zero, and raises no dead", () => {
  const gm = table({ party: [hero("Eva", { hitPoints: "7/10" })], scenes: [wall("A")] });
  const after = (amount) =>
    gm
      .hurt(0, amount)
      .now()
      .party.flatMap(({ lost, status }) => [lost, status]);
  expect([-5, 12, -2, -1, 12, -5].map(after)).toEqual([
    [0, "up"],
    [12, "down"],
    [10, "down"],
    [9, "up"],
    [21, "dead"],
    [21, "dead"],
  ]);
});

test("the next scene follows the branches, a rest renews uses, and a scene may end the evening", () => {
  const scenes = [
    wall("A"),
    wall("B", { ifFailed: "A" }),
    { name: "C", rest: 1, restores: true },
    wall("D", { onFailure: { end: true } }),
    wall("E"),
  ];
  const gm = table({ party: [hero("Eva", { actions: [{ name: "Mast", heal: 1, uses: 2 }] })], scenes });
  const [eva] = gm.now().party;
  expect(gm.tap(markUse, eva, eva.actions[0], 1).now().party[0].actions[0].left).toBe(1);
  expect(gm.next("failed").next("passed").tap(previousScene).tap(previousScene).marks.at).toBe(0);
  expect(gm.next("passed").marks.at).toBe(2);
  expect(gm.marks.scenes[1].outcome).toBeUndefined();
  expect(gm.next("passed").now().party[0].actions[0].left).toBe(2);
  expect(gm.next("failed").now().scene).toBeUndefined();
  expect(gm.tap(previousScene).marks.at).toBe(3);
});

test("marks follow members and scenes that are renamed, moved, added and removed", () => {
  const [eva, jan, ota] = [hero("Eva"), hero("Jan", { OBR: 1 }), hero("Ota", { OBR: 2 })];
  const [a, b, c] = ["A", "B", "C"].map((name, x) => wall(name, { modifier: x }));
  const gm = table({ party: [eva, jan, ota], scenes: [a, b, c] })
    .hurt(0, 1)
    .hurt(1, 2)
    .hurt(2, 3)
    .next("passed");
  gm.tap(markEdge, [{ index: 1, edge: 0 }], 1, true);
  const fitted = (party, scenes) => fitMarks(gm.marks, readAdventure({ game: "hlidka", party, scenes }));

  const party = [{ ...jan, name: "Honza" }, { ...eva, OBR: 4 }, hero("Ida", { OBR: 5 })];
  const { marks, dropped } = fitted(party, [wall("New", { modifier: 9 }), a, { ...b, name: "Zeď" }]);
  expect(marks.party.map(({ harm }) => harm)).toEqual([2, 1, undefined]);
  expect(marks.scenes.map(({ outcome }) => outcome)).toEqual([undefined, "passed", undefined]);
  expect(marks.scenes[marks.at]).toMatchObject({ name: "Zeď", parts: [{ edge: 1 }, {}, {}] });
  expect(dropped).toEqual(["Ota"]);
  expect(fitted([eva, jan, ota], [a, c])).toMatchObject({ marks: { at: 1 }, dropped: ["B"] });
});

test("a fault costs only what rests on it", async () => {
  const scenes = [wall("A"), wall("B", { check: "(SIL) vs. 5" }), { name: "F", fight: [hero("Vlk")] }];
  const gm = table({ party: [{ name: "Eva", OBR: 1 }], scenes });
  expect(gm.hurt(0, 3).chances()).toEqual([0.6]);
  await expect(gm.replay()).rejects.toMatchObject({ place: { path: expect.arrayContaining(["party", 0]) } });
  expect(gm.next("passed").now()).toMatchObject({
    party: [{ lost: 3 }],
    scene: { name: "B", problem: { code: "missing-attribute" } },
  });
});

test("damaged marks are refused at their place", () => {
  const read = () => marking.readMarks({ at: 0, scenes: [], party: [{ name: "Eva", harm: "much", actions: [] }] });
  expect(read).toThrow(expect.objectContaining({ place: { path: ["party", 0, "harm"] } }));
});
