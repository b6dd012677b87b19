// Each rule of a fight, with scripted faces. A round throws the dice of order first, members before foes.
import { describe, expect, test } from "vitest";
import { fighter, played } from "./evening-support.ts";

/** Bonuses so far apart that the order is as listed, whatever is rolled. */
const inOrder = (fighters, first) => fighters.map((it, place) => ({ Iniciativa: first - 10 * place, ...it }));
const order = (count) => Array(count).fill(1);
const idle = (name, more = {}) => fighter(name, { attacks: 0, ...more });
const MISS = [1, 5];

function fight(party, foes, faces, scene = {}, hlidka = {}) {
  const scenes = [{ name: "Fight", rounds: 1, fight: inOrder(foes, -100), ...scene }];
  return played({ party: inOrder(party, 100), scenes }, faces, { hlidka });
}

describe("order", () => {
  const three = (faces, hlidka?) =>
    played(
      {
        party: [fighter("A"), fighter("B", { OBR: 1 })],
        scenes: [{ name: "F", rounds: 1, fight: [idle("G", { hitPoints: 1, OBR: 1 })] }],
      },
      faces,
      { hlidka },
    );

  test("the highest acts first, and a wound counts at once", () => {
    expect(three([2, 2, 5, [5, 1]]).story).toContain("Round 1: B hits");
    expect(three([4, 2, 5, [5, 1]]).story).toContain("Round 1: A hits");
  });

  test("only those who tie roll again, with their bonuses, until they differ", () => {
    expect(three([3, 2, 5, [2, 1], [3, 3], [5, 1]]).story).toContain("Round 1: B hits");
    expect(three([3, 2, 5, [5, 1]], { initiativeTies: "first" }).story).toContain("Round 1: A hits");
  });
});

describe("defence", () => {
  test("after its rolls are spent, an attack meets the flat ZO, and the next round gives them back", () => {
    const round = [order(2), [4, 1], [4]];
    const foe = idle("G", { hitPoints: 50, OČ: 2, ZO: 1 });
    expect(fight([fighter("A", { attacks: 2 })], [foe], [round, round].flat(), { rounds: 2 }).lost).toEqual({
      G: 2 * (1 + 3),
    });
    expect(fight([fighter("A", { attacks: 2 })], [{ ...foe, defenses: 2 }], [order(2), [4, 1], [4, 1]]).lost).toEqual({
      G: 2,
    });
  });

  test("a shot is defended with ZO and the shield", () => {
    const foe = idle("G", { OČ: 9, ZO: 1, Štít: 1 });
    expect(fight([fighter("A", { ranged: true })], [foe], [order(2), [5, 1]]).lost).toEqual({ G: 2 });
  });

  test("one who is raised in a round has that round's defence", () => {
    const party = [idle("A", { hitPoints: 2 }), idle("B", { actions: [{ name: "Mend", heal: 9, uses: 1 }] })];
    const faces = [order(3), [5, 1], order(2), MISS];
    expect(fight(party, [fighter("G", { target: "first" })], faces, { rounds: 2 }).lost).toEqual({ A: 0 });
  });
});

describe("targets", () => {
  const foes = [idle("G", { hitPoints: 9 }), idle("H", { hitPoints: 3 }), idle("I", { hitPoints: 3 })];
  const hit = (more, faces, hlidka?) =>
    Object.keys(fight([fighter("A", more)], foes, [order(4), ...faces], {}, hlidka).lost);

  test("a member picks the weakest, of equals the first, and picks anew for each attack", () => {
    expect(
      hit({ attacks: 2 }, [
        [5, 1],
        [2, 1],
      ]),
    ).toEqual(["H", "I"]);
    expect(hit({ target: "first" }, [[2, 1]])).toEqual(["G"]);
    expect(hit({}, [[2, 1]], { partyTarget: "first" })).toEqual(["G"]);
  });

  test("a foe picks at random among those who are up", () => {
    const party = [idle("A", { hitPoints: 1 }), idle("B"), idle("C")];
    const foe = [fighter("G", { attacks: 2 })];
    expect(fight(party, foe, [order(4), 1, [2, 1], 2, [3, 1]]).lost).toEqual({ A: 1, C: 2 });
    expect(fight(party, foe, [order(4), [2, 1], [3, 1]], {}, { foeTarget: "first" }).lost).toEqual({ A: 1, B: 2 });
  });

  test("the front row keeps close combat from the back row, but not shots", () => {
    const rows = [idle("Back", { row: "back", hitPoints: 1 }), idle("Front", { hitPoints: 4 })];
    expect(fight([fighter("A", { attacks: 2 })], rows, [order(3), [5, 1], [2, 1]]).story).toMatch(
      /Front goes down.*Back goes down/,
    );
    expect(fight([fighter("A", { ranged: true })], rows, [order(3), [2, 1]]).lost).toEqual({ Back: 1 });
    expect(fight([fighter("A")], rows, [order(3), [2, 1]], {}, { frontRowShields: false }).lost).toEqual({ Back: 1 });
  });

  test("the back row attacks only with shots, or once the front has fallen", () => {
    const behind = (more, front) => [idle("Front", front), fighter("Back", { row: "back", ...more })];
    expect(fight([idle("A")], behind(), [order(3)]).lost).toEqual({});
    expect(fight([idle("A")], behind({ ranged: true }), [order(3), [2, 1]]).lost).toEqual({ A: 1 });
    expect(fight([fighter("A")], behind({}, { hitPoints: 1 }), [order(3), [2, 1], [3, 1]]).lost).toEqual({
      Front: 1,
      A: 2,
    });
  });
});

test("loading takes its turns after each shot, and a turn spent on an action loads nothing", () => {
  const archer = (more = {}) => [fighter("A", { ranged: true, reload: 1, ...more })];
  expect(fight(archer(), [idle("G")], [order(2), [2, 1], order(2), order(2), [2, 1]], { rounds: 3 }).lost).toEqual({
    G: 2,
  });
  expect(fight(archer(), [idle("G")], [order(2)], {}, { startsLoaded: false }).story).toContain("A reloads.");
  const healer = archer({ actions: [{ name: "Mend", heal: 9, uses: 1 }] });
  const faces = [order(2), MISS, [6, 1, 1], order(2), MISS, order(2), MISS];
  expect(fight(healer, [fighter("G")], faces, { rounds: 3 }).story).toMatch(
    /Round 2: A uses Mend.*Round 3: A reloads/s,
  );
});

test("the surprised lose round 1, and have only their flat ZO in it", () => {
  const [party, foes] = [[fighter("A")], [fighter("G")]];
  expect(fight(party, foes, [order(2), [3], order(2), MISS, [2, 1]], { foesSurprised: true, rounds: 2 }).lost).toEqual({
    G: 3,
    A: 1,
  });
  expect(fight(party, foes, [order(2), [3]], { partySurprised: true }).lost).toEqual({ A: 3 });
  expect(fight(party, foes, [order(2), [3], MISS], { foesSurprised: true }, { surprisedAct: true }).lost).toEqual({
    G: 3,
  });
});

describe("the end of a fight", () => {
  test("it passes when no foe is up, and one that flees is out", () => {
    const blow = (fleesAt, face) =>
      fight([fighter("A")], [idle("G", { hitPoints: 8, fleesAt })], [order(2), [face, 1]]);
    expect([blow(5, 3), blow(5, 4), blow("50%", 4), blow("50%", 5)].map(({ scenes }) => scenes.Fight)).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect(blow(5, 4).story).toContain("G flees.");
  });

  test("it fails when its rounds run out, which may end the evening", () => {
    const stalemate = { rounds: undefined, onFailure: { end: true } };
    expect(fight([idle("A")], [idle("G")], [order(2), order(2)], stalemate, { fightRounds: 2 }).results).toEqual([
      "ended",
    ]);
  });

  test("tenacity stays up until dead", () => {
    const blow = (tenacity) =>
      fight([idle("A", { hitPoints: 1, tenacity })], [fighter("G")], [order(2), [5, 1]]).results;
    expect([blow(true), blow(false)]).toEqual([["finished"], ["defeat", "knockOut"]]);
  });

  test("foes come by how an earlier scene went, and with none it passes at once", () => {
    const scenes = [
      { name: "Sneak", check: "(OBR) vs. 5" },
      { name: "Fight", rounds: 1, fight: [idle("G", { ifFailed: "Sneak", OBR: -9 })] },
    ];
    expect([[10], [1, order(2)]].map((faces) => played({ party: [idle("A")], scenes }, faces).scenes.Fight)).toEqual([
      true,
      false,
    ]);
  });
});

describe("actions", () => {
  const foes = [idle("G", { hitPoints: 20, ZO: 9 }), idle("H", { row: "back" }), idle("I", { hitPoints: 15 })];
  const cast = (action, faces, scene?) =>
    fight([fighter("A", { actions: [{ name: "Fire", damage: "1k6", ...action }] })], foes, faces, scene);

  test("damage is rolled for each of different targets in both rows, and no defence counts", () => {
    expect(cast({ targets: 2 }, [order(4), 3, 4]).lost).toEqual({ H: 3, I: 4 });
    expect(cast({ targets: "all" }, [order(4), 3, 4, 5]).lost).toEqual({ H: 3, I: 4, G: 5 });
  });

  test("a save takes none, or half rounded up, and what a foe lacks counts 0", () => {
    expect(cast({ targets: 2, save: "(INT) vs. 5" }, [order(4), 6, 5, 4]).lost).toEqual({ I: 4 });
    expect(cast({ save: "(INT) vs. 5", half: true }, [order(4), 6, 5]).lost).toEqual({ H: 3 });
  });

  test("a failed check spends the use and the turn, and then the user attacks", () => {
    expect(cast({ check: "(OBR) vs. 5", uses: 1 }, [order(4), 5, order(4), [2, 1]], { rounds: 2 }).lost).toEqual({
      I: 1,
    });
  });

  test("foes heal the one with the fewest points, but only of those who are up", () => {
    const healed = [
      idle("G", { hitPoints: 1 }),
      idle("H", { hitPoints: 6 }),
      idle("Shaman", { actions: [{ name: "Mend", heal: 1 }] }),
    ];
    expect(fight([fighter("A", { attacks: 2 })], healed, [order(4), [2, 1], [4, 1]]).lost).toEqual({ G: 1, H: 2 });
  });
});

describe("in DrD+", () => {
  const numbers = { BČ: 0, ÚČ: 0, OČ: 0, ZZ: 0, "Mez zranění": 10, Vol: 0 };
  const party = [{ name: "A", ...numbers }];
  const trap = { name: "Trap", harm: { damage: 10 } };
  const WEAK_WILL = [1, 2];
  const duel = { name: "Fight", rounds: 1, fight: [{ name: "G", ...numbers, BČ: -30, attacks: 0 }] };
  const orderRolls = [3, 4, 3, 4];

  test("any wound that fills a row calls for Will, and the malus counts in the attack", () => {
    const attack = (faces) =>
      played({ game: "drdplus", party, scenes: [trap, duel] }, [WEAK_WILL, orderRolls, faces]).lost.G;
    expect([attack([5, 5, 3, 4]), attack([5, 6, 3, 4, 1])]).toEqual([undefined, 4]);
  });

  test("the malus ends when healing brings the wounds under one row", () => {
    const scenes = [trap, { name: "Camp", rest: 1 }, duel];
    const { lost, story } = played({ game: "drdplus", party, scenes }, [WEAK_WILL, orderRolls, [4, 4, 3, 4, 1]]);
    expect(lost.G).toBe(4);
    expect(story).toMatch(/A now has a malus of −3.*A no longer has a malus/s);
  });

  test("the malus counts in checks only by a setting", () => {
    const document = { game: "drdplus", party, scenes: [trap, { name: "C", check: "Vol + 2k6+ ~ 7" }] };
    const passes = (malusLowers) => played(document, [WEAK_WILL, 3, 4], { drdplus: { malusLowers } }).scenes.C;
    expect([passes("combat"), passes("everything")]).toEqual([true, false]);
  });
});
