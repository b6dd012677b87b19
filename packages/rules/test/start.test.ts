// An evening that is taken up in its middle, with scripted faces.
import { expect, test } from "vitest";
import { fighter, played } from "./evening-support.ts";

const wall = (name, more = {}) => ({ name, check: "1k10 vs. 5", ...more });
const blow = (damage) => ({ name: "Blow", harm: { damage } });

test("it starts at its scene whatever that one's condition, and later ones follow the earlier outcomes", () => {
  const scenes = [
    wall("A"),
    wall("B"),
    wall("C", { ifPassed: "A", chance: "1%" }),
    wall("D", { ifFailed: "A" }),
    wall("E", { ifPassed: "A" }),
    wall("F", { ifFailed: "B" }),
  ];
  const start = { scene: 2, earlier: [{ hasPassed: false }] };
  expect(played({ party: [fighter("Eva")], scenes, start }, [6, 5]).scenes).toEqual({ C: true, D: false });
});

test("wounds count on, and only a new death is a death", () => {
  const party = [fighter("Eva"), fighter("Jan"), fighter("Ota")];
  const from = (lost) =>
    played({ party, scenes: [blow(15)], start: { scene: 0, party: [{ lost }, { lost: 30 }, { lost: 10 }] } }, []);
  expect(from(5)).toMatchObject({ lost: { Eva: 20 }, results: ["defeat", "knockOut"] });
  expect(from(6).results).toContain("death");
  expect(Object.keys(from(6).lost)).toEqual(["Eva"]);
});

test("a rest raises one who is down, but not the dead, the absent or one who has had it", () => {
  const party = ["Eva", "Jan", "Ota", "Ida", "Vít"].map((name) => fighter(name));
  const states = [{}, { lost: 11 }, { lost: 30 }, { lost: 3, isOut: true }, { lost: 10, isDone: true }];
  const scenes = [{ name: "Rest", rest: 2 }, blow(1)];
  const { lost } = played({ party, scenes, start: { scene: 0, party: states } }, []);
  expect(lost).toEqual({ Eva: 1, Jan: 10, Ida: 1 });
});

test("a harm that is already marked is not suffered twice, and the next one is suffered", () => {
  const start = { scene: 0, party: [{ lost: 4, isDone: true }] };
  expect(played({ party: [fighter("Eva")], scenes: [blow(4), blow(1)], start }, []).lost).toEqual({ Eva: 5 });
});

test("spent uses are gone", () => {
  const party = [fighter("Eva", { actions: [{ name: "Mast", heal: 1, uses: 3 }] })];
  const from = (spent) => played({ party, scenes: [blow(9)], start: { scene: 0, party: [{ spent }] } }, []).lost;
  expect([from([0]), from([2]), from([7])]).toEqual([{ Eva: 6 }, { Eva: 8 }, { Eva: 9 }]);
});

test("a fight goes on against the foes that are left, as hurt as they are", () => {
  const fight = [fighter("Vlk", { count: 3 })];
  const start = { scene: 0, foes: [{ lost: 10 }, { isOut: true }, { lost: 8 }] };
  // Order, then Eva's attack and the wolf's defence.
  const evening = played({ party: [fighter("Eva")], scenes: [{ name: "F", fight }], start }, [6, 1, 4, 2]);
  expect(evening).toMatchObject({ scenes: { F: true }, lost: { "Vlk 3": 10 } });
});

test("the others are those who did not succeed, and the first scene has its own bonuses and its own best", () => {
  const party = [fighter("Eva"), fighter("Jan")];
  const scenes = [wall("A"), wall("B", { ifPassed: "A", who: "others" }), wall("C", { who: "best" })];
  const earlier = [{ hasPassed: true, succeeded: [0] }];
  const others = played({ party, scenes, start: { scene: 1, earlier, party: [{ bonus: 3 }, { bonus: 3 }] } }, [3, 3]);
  expect(others.scenes).toEqual({ B: true, C: false });
  expect(others.story).toMatch(/Jan rolls.*total of 6.*Eva rolls.*total of 3/s);
  expect(played({ party, scenes, start: { scene: 2, bestFirst: [1, 0] } }, [9]).story).toContain("Jan rolls");
});

test("in DrD+, a malus that is given holds, and one that is not is rolled for", () => {
  const document = {
    game: "drdplus",
    party: [{ name: "Eva", Odl: 0, Vol: 0, Obr: 0 }],
    scenes: [{ name: "A", check: "Obr + 2k6+ ~ 8" }],
  };
  const from = (state, faces) =>
    played({ ...document, start: { scene: 0, party: [state] } }, faces, { drdplus: { malusLowers: "everything" } });
  expect(from({ lost: 10, malus: -1 }, [4, 5]).story).toContain("total of 8");
  // A Will roll of 4 gives −3.
  expect(from({ lost: 10 }, [1, 3, 4, 5]).story).toContain("total of 6");
  expect(from({ lost: 9 }, [4, 5]).story).toContain("total of 9");
});
