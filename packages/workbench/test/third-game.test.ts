// A third game is one folder and one line in the list of games. The mock stands in for that line.
import { readAdventure } from "@kostka/rules";
import { expect, test, vi } from "vitest";
import { ask, diff, questions, roll, sheet } from "../src/library.ts";
import { playEvening, storyOf } from "../src/play.ts";
import { tune } from "../src/tune.ts";

vi.mock("../../rules/src/registry/systems.ts", async (original) => ({
  SYSTEMS: [...(await original()).SYSTEMS, (await import("../../rules/test/toy/system.ts")).TOY],
}));

const ADVENTURE = {
  game: "toy",
  title: "Stairs",
  party: [
    { name: "Ada", hitPoints: 4, Svaly: 2, Wits: 0, Climbing: 3 },
    { name: "Bo", hitPoints: 1, Might: -1, Wits: 4 },
  ],
  obstacles: [
    { name: "Wall", check: "Climbing (Might) vs. 11", onFailure: { fall: 1 } },
    { name: "Riddle", check: "1k20 + Wits", x: 15, advantage: ["Ada"] },
  ],
};

test("its printed checks go by its own die, ties and advantage", async () => {
  const check = { notation: "1k20 + Might vs. 13", set: { Svaly: 2 } };
  expect((await ask(check)).chances.success).toBeCloseTo(10 / 20, 12);
  expect((await ask({ ...check, advantage: true })).chances.success).toBeCloseTo(1 - (10 / 20) ** 2, 12);
  expect((await ask({ ...check, disadvantage: true })).chances.success).toBeCloseTo((10 / 20) ** 2, 12);
  expect((await ask(check, { rules: { toy: { die: "1k12" } } })).chances.success).toBeCloseTo(2 / 12, 12);
  expect(roll({ ...check, advantage: true }, { faces: [3, 11] })).toMatchObject({
    total: 13,
    outcome: ["Success", "Total: 13"],
  });
});

test("its question is in the catalogue", async () => {
  expect(questions().map(({ id }) => id)).toContain("toy tumble");
  expect(await ask({ question: "toy tumble", parameters: { storeys: 3 } })).toMatchObject({ short: "3k4", mean: 7.5 });
});

test("it gets a sheet, with harm and who is left standing", () => {
  const { rows, standing, assumptions } = sheet(ADVENTURE);
  expect(rows[0]).toMatchObject({
    damage: "1k4",
    chances: { Ada: 15 / 20, Bo: 9 / 20 },
    knockedOut: { Ada: expect.closeTo(5 / 20 / 4, 12), Bo: expect.closeTo(11 / 20, 12) },
    dead: { Ada: 0, Bo: expect.closeTo(11 / 20 / 4, 12) },
  });
  expect(rows[1].chances).toEqual({ Ada: expect.closeTo(1 - (14 / 20) ** 2, 12), Bo: 10 / 20 });
  expect(standing).toEqual({ Ada: expect.closeTo(1 - 5 / 20 / 4, 12), Bo: expect.closeTo(9 / 20, 12) });
  expect(assumptions).toEqual(["Harm past a knock-out that kills: 3 (toy.deathMargin)"]);
});

test("its house rules show in a diff, and its difficulties can be tuned", () => {
  const { consequences, changes, settings } = diff([ADVENTURE], { rules: { toy: { deathMargin: 2 } } });
  expect(settings).toEqual([{ setting: "toy.deathMargin", before: "3", after: "2" }]);
  expect(changes).toEqual([]);
  expect(consequences).toMatchObject([{ character: "Bo / dead", after: expect.closeTo(11 / 20 / 2, 12) }]);
  expect(tune({ seek: "difficulty", fields: { game: "toy", bonus: 2, target: "75%" } }).json.difficulty).toBe(8);
});

test("it gets a fight, and a story of it", async () => {
  const fight = [{ name: "Rat", hitPoints: 1, Might: -20 }];
  const adventure = readAdventure({
    game: "toy",
    party: [ADVENTURE.party[0]],
    scenes: [{ name: "Cellar", rounds: 2, fight }],
  });
  const trials = 20_000;
  const { scenes } = await playEvening(adventure, { trials, workers: 1 });
  // Ada hits on 9 or more, and has two rounds to do it.
  const exact = 1 - (8 / 20) ** 2;
  expect(Math.abs(scenes[0].passed.probability - exact)).toBeLessThan(5 * Math.sqrt((exact * (1 - exact)) / trials));
  expect(storyOf(adventure).scenes[0].lines[0].en).toMatch(/^Round 1: .*Ada (hits|attacks)/);
});

test("the other games' checks read as before", async () => {
  expect((await ask({ notation: "(OBR) vs. 8", set: { OBR: 1 } })).chances.success).toBe(0.3);
});
