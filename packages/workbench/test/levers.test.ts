import { readAdventure } from "@kostka/rules";
import { expect, test } from "vitest";
import { editOf, findLevers, leverInWords, leversReport } from "../src/levers.ts";
import { play } from "../src/library.ts";
import { DEN, DRDPLUS_NIGHT, FEW, NIGHT, WALL, WOLF } from "./fixtures/night.ts";

const leversIn = (adventure, options) => play(adventure, { ...FEW, levers: true, ...options });
const named = ({ levers }, subject, kind) => levers.find((it) => it.subject === subject && it.kind === kind);

test("each small change is tried once, the most helpful first", async () => {
  const { levers, chances, trials } = await leversIn(NIGHT);
  expect(levers.map(({ subject, kind }) => `${subject} ${kind}`).sort()).toEqual([
    "Běla absent",
    "Doupě leftOut",
    "Doupě rest",
    "Hradby easier",
    "Hradby harder",
    "Hradby leftOut",
    "Vlk fewer",
    "Vlk more",
    "Willy absent",
  ]);
  const shifts = levers.map(({ shift }) => shift);
  expect(shifts).toEqual(shifts.toSorted((a, b) => a - b));
  expect(chances).toEqual((await play(NIGHT, { trials })).chances);
  for (const { shift, interval, chances: changed } of levers) {
    expect(shift).toBeCloseTo(changed.death - chances.death, 12);
    expect(interval[0] <= shift && shift <= interval[1]).toBe(true);
  }
});

test("where more of a chance is good news, the largest rise comes first", async () => {
  const { levers, on } = await leversIn(NIGHT, { on: "finished" });
  expect([on, levers[0].shift]).toEqual(["finished", Math.max(...levers.map(({ shift }) => shift))]);
  await expect(leversIn(NIGHT, { on: "deth" })).rejects.toMatchObject({ place: { path: ["on"] } });
});

test.each([NIGHT, DRDPLUS_NIGHT])(
  "a lever, once applied, gives the chances that it promised: $game",
  async (document) => {
    const adventure = readAdventure(document);
    const { levers } = await findLevers(adventure, FEW);
    for (const lever of levers) {
      const { changed, added, absent } = editOf(lever, adventure, "cs");
      const scenes = document.scenes.map((scene, index) => changed.find(({ at }) => at === index)?.after ?? scene);
      const edited = {
        ...document,
        party: document.party.filter((_, index) => index !== absent),
        scenes: added ? scenes.toSpliced(added.at, 0, added.scene) : scenes,
      };
      const { defeat } = (await play(edited, FEW)).chances;
      // A scene that is added moves the later ones, and so their dice.
      const allowed = lever.kind === "rest" ? 5 * Math.sqrt((2 * defeat * (1 - defeat)) / FEW.trials) : 0;
      expect(Math.abs(defeat - lever.chances.defeat.probability), leverInWords(lever).en).toBeLessThanOrEqual(allowed);
    }
  },
);

test("the trials are paired: a change that cannot matter shifts nothing, and is left out as noise", async () => {
  const harmless = { ...NIGHT, scenes: [{ name: "Zvon", check: "(OBR) vs. 8" }, DEN] };
  const found = await leversIn(harmless, { on: "defeat" });
  expect(found.chances.defeat).toBeGreaterThan(0.02);
  for (const [subject, kind] of [
    ["Zvon", "harder"],
    ["Zvon", "leftOut"],
    ["Doupě", "rest"],
  ])
    expect(named(found, subject, kind)).toMatchObject({ shift: 0, noise: true });
  const report = JSON.stringify(
    leversReport(await findLevers(readAdventure(harmless), { ...FEW, on: "defeat" }), "en"),
  );
  expect(report).not.toContain("Zvon");
  expect(report).toContain(`left out: ${found.levers.filter(({ noise }) => noise).length}.`);
});

test("a shift agrees with the exact one, and its interval is that of pairs", async () => {
  const party = [{ name: "Willy", hitPoints: 5, OBR: 0, ODO: 0 }];
  const ledge = { game: "hlidka", party, scenes: [{ name: "Římsa", check: "(OBR) vs. 5", onFailure: { damage: 99 } }] };
  const { shift, interval } = named(await leversIn(ledge), "Římsa", "easier");
  // Only the two faces that the change turns differ. Unpaired trials would have a standard error of 0.015.
  const standardError = Math.sqrt((0.2 * 0.8) / FEW.trials);
  expect(Math.abs(shift + 0.2)).toBeLessThan(5 * standardError);
  expect((interval[1] - interval[0]) / 2 / 1.96).toBeCloseTo(standardError, 3);
});

test("the rest that is tried is a setting, and the answer says so", async () => {
  const [usual, long] = await Promise.all(
    [undefined, { hlidka: { restHeals: 20 } }].map((rules) => leversIn(NIGHT, { rules, on: "defeat" })),
  );
  expect(usual.assumptions.join()).toContain("hlidka.restHeals");
  expect(named(long, "Doupě", "rest").shift).toBeLessThan(named(usual, "Doupě", "rest").shift);
});

test("someone absent takes along a scene that was theirs alone", async () => {
  const found = await leversIn({ ...NIGHT, scenes: [{ ...WALL, who: ["Willy"], onFailure: { damage: 99 } }] });
  expect(named(found, "Willy", "absent")).toMatchObject({
    change: "absent (left out too: Hradby)",
    chances: { death: 0 },
  });
  expect(named(found, "Běla", "absent").chances.death).toBeGreaterThan(0.4);
});

test("a scene that is left out names all that goes with it, and one that is out already has no levers", async () => {
  const scenes = [
    { ...WALL, who: ["Willy"] },
    { name: "Lano", ifPassed: "hradby", check: "(OBR) vs. 3" },
    { name: "Spánek", ifFailed: "Lano", rest: 2 },
    { ...DEN, fight: [WOLF, { ...WOLF, name: "Posila", ifFailed: "Hradby" }] },
    { name: "Sklep", chance: "0%", ifPassed: "Lano", fight: [{ ...WOLF, name: "Krysa" }] },
  ];
  const found = await leversIn({ ...NIGHT, scenes }, { trials: 10 });
  expect(named(found, "Hradby", "leftOut").change).toBe("scene left out (left out too: Lano, Spánek, Posila)");
  expect(named(found, "Willy", "absent").change).toBe("absent (left out too: Hradby, Lano, Spánek, Posila)");
  expect(named(found, "Doupě", "leftOut").change).toBe("scene left out");
  expect(found.levers.filter(({ subject }) => ["Sklep", "Krysa"].includes(subject))).toEqual([]);
});

test("a change that saves lives by ending the evening early is warned of", async () => {
  const gate = { name: "Brána", check: "(OBR) vs. 6", who: "best", onFailure: { end: true } };
  const found = await leversIn({ ...NIGHT, scenes: [gate, { ...WALL, onFailure: { damage: 99 } }] });
  expect(named(found, "Brána", "harder").shift).toBeLessThan(0);
  expect(found.warnings).toEqual([expect.stringMatching(/finishes less often.*Brána: difficulty 6 → 8/)]);
  expect(found.warnings[0]).not.toContain("Hradby: scene left out");
});

test("an opposed check gets harder by its opponent's bonus", async () => {
  const guard = {
    name: "Stráž",
    check: "(OBR) vs. Postřeh (INT)",
    opponent: { INT: 1, Postřeh: 2 },
    onFailure: { damage: 99 },
  };
  const lever = named(await leversIn({ ...NIGHT, scenes: [guard] }), "Stráž", "harder");
  const stronger = { ...NIGHT, scenes: [{ ...guard, opponent: { INT: 1, Postřeh: 4 } }] };
  expect(lever).toMatchObject({ change: "opponent's bonus 3 → 5", chances: (await play(stronger, FEW)).chances });
});
