// The simulated evening against the exact engine, against itself, and against its own trace.
import { readFileSync } from "node:fs";
import { Evaluator, storyOfAdventure } from "@kostka/analysis";
import { loadAdventure } from "@kostka/files";
import { adventureDocument, BOOKS, readAdventure, SAMPLE_CHARACTERS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { ask, sheet } from "../src/library.ts";
import { playEvening, storyOf } from "../src/play.ts";

const trials = 100_000;
const play = (document, options = {}) => playEvening(readAdventure(document), { trials, workers: 1, ...options });

function expectWithinNoise(observed, exact, sd = Math.sqrt(exact * (1 - exact))) {
  expect(Math.abs(observed - exact)).toBeLessThanOrEqual((5 * sd) / Math.sqrt(trials) + 3 / trials);
}

async function expectDuel(document, request, rules) {
  const [{ scenes, chances }, duel] = await Promise.all([play(document, { rules }), ask(request, { rules })]);
  expect(duel.method).toBe("exact");
  expect(Math.min(duel.chances.win, duel.chances.lose)).toBeGreaterThan(0.02);
  expectWithinNoise(scenes[0].passed.probability, duel.chances.win);
  expectWithinNoise(chances.defeat.probability, duel.chances.lose);
  expectWithinNoise(
    scenes[0].fight.rounds.reduce((sum, [rounds, share]) => sum + rounds * share, 0),
    duel.mean,
    duel.sd,
  );
}

describe("one against one gives the exact duel's chances", () => {
  test.each([{}, { attackTieHits: true, marginAddsDamage: false, initiativeTies: "first", knockOutAt: 2 }])(
    "in Hlídka, with %j",
    (hlidka) => {
      const party = [{ name: "A", hitPoints: 13, ÚČ: 7, OČ: 5, ZO: 0, Zranění: 3, OBR: 1, ODO: 0 }];
      const fight = [{ name: "B", hitPoints: 11, ÚČ: 5, OČ: 6, ZO: 0, Zranění: 4, OBR: 2 }];
      const hero = { hitPoints: 13, obr: 1, attack: 7, defense: 4, damage: 3 };
      const parameters = { ...hero, foeHitPoints: 11, foeObr: 2, foeAttack: 5, foeDefense: 4, foeDamage: 4 };
      return expectDuel(
        { game: "hlidka", party, scenes: [{ name: "F", fight }] },
        { question: "hlidka duel", parameters },
        { hlidka },
      );
    },
  );

  test.each([{}, { headHitMargin: 4, malusLowers: "everything", fightTies: "first" }])(
    "in DrD+, from character files, with %j",
    (drdplus) => {
      const [first, second] = SAMPLE_CHARACTERS;
      const scenes = [{ name: "F", rounds: 16, fight: [{ character: second }] }];
      const request = { question: "drdplus duel", parameters: { first, second, rounds: 16 } };
      return expectDuel({ game: "drdplus", party: [{ character: first }], scenes }, request, {
        drdplus: { duelParry: "never", ...drdplus },
      });
    },
  );
});

test("a released adventure gives the sheet's chances and who is left standing", async () => {
  const name = new URL("../../../examples/hlidka.yaml", import.meta.url);
  const document = adventureDocument((await loadAdventure({ name: "a.yaml", bytes: readFileSync(name) })).content);
  const [{ party, scenes }, { standing, rows }] = [await play(document), sheet(document)];
  expect(Math.min(...Object.values(standing))).toBeLessThan(0.9);
  for (const member of party) expectWithinNoise(member.standing.probability, standing[member.name]);
  expectWithinNoise(scenes[0].passed.probability, rows[0].everyone);
});

const hero = (name, hitPoints) => ({ name, hitPoints, ÚČ: 6, OČ: 7, ZO: 3, Zranění: 2, OBR: 1, ODO: 0 });
const night = (first) => ({
  game: "hlidka",
  party: [hero("A", 12), hero("B", 9)],
  scenes: [
    { name: "Riddle", ...first },
    { name: "Dart", chance: "50%", harm: { damage: "1k4" } },
    { name: "Fight", fight: [{ ...hero("Goblin", 6), count: 3 }] },
  ],
});
const NIGHT = night({ check: "(OBR) vs. 5" });

test("the same seed gives the same counts on any number of workers, and another seed others", async () => {
  const [one, three, other] = await Promise.all(
    [{}, { workers: 3 }, { seed: 2 }].map((it) => play(NIGHT, { trials: 20_500, ...it })),
  );
  expect(three).toEqual(one);
  expect(other.chances).not.toEqual(one.chances);
});

test("a change in one scene leaves the dice of the others alone", async () => {
  const [plain, changed] = await Promise.all(
    [NIGHT, night({ check: "(OBR) vs. 9", tries: 3 })].map((it) => play(it, { trials: 5000 })),
  );
  expect(changed.scenes[0].passed).not.toEqual(plain.scenes[0].passed);
  expect(changed.scenes.slice(1)).toEqual(plain.scenes.slice(1));
});

test("the counts add up, and the points left are of the evenings that played the scene", async () => {
  const { chances, scenes, party } = await play(NIGHT);
  const [, dart, { fight, members, death }] = scenes;
  const sum = (numbers) => numbers.reduce((total, it) => total + it, 0);
  expect(sum([chances.finished, chances.defeat, chances.ended].map((it) => it.probability))).toBeCloseTo(1, 12);
  expectWithinNoise(dart.reached.probability, 0.5);
  expect(dart.members[0].left).toMatchObject({ mean: expect.closeTo(9.5, 1), p10: 8, p90: 11 });
  expect([death, members[1].death]).toEqual([chances.death, party[1].dead]);
  expect(fight.fighters.map(({ name }) => name)).toEqual(["A", "B", "Goblin 1", "Goblin 2", "Goblin 3"]);
  const total = (isFoe, key) => sum(fight.fighters.filter((it) => it.isFoe === isFoe).map((it) => it[key]));
  expect(total(false, "dealt")).toBeCloseTo(total(true, "taken"), 9);
  expect(total(true, "dealt")).toBeCloseTo(total(false, "taken"), 9);
  expect(total(true, "dealt")).not.toBeCloseTo(total(false, "dealt"), 1);
});

test("a story is of the kind asked for, and one that cannot happen is refused", () => {
  const adventure = readAdventure(NIGHT);
  const closingOf = (show) =>
    storyOf(adventure, { show })
      .closing.map(({ en }) => en)
      .join(" ");
  expect(closingOf("death")).toContain("is dead");
  expect(closingOf("defeat")).toContain("defeat");
  expect(closingOf("finished")).toContain("whole adventure");
  expect(storyOf(adventure, { seed: 5 })).toEqual(storyOf(adventure, { seed: 5 }));
  const harmless = { ...adventure, obstacles: adventure.obstacles.slice(0, 1) };
  const search = { seed: 1, show: "death", mostWork: 1e6 };
  expect(() => storyOfAdventure(harmless, BOOKS, new Evaluator(), search)).toThrow(/None of [\d,]+ evenings/);
});
