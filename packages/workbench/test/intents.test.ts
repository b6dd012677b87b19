import { readFileSync } from "node:fs";
import { loadAdventureOrSuite, readBaseline, writeBaseline } from "@kostka/files";
import { adventureDocument, readAdventure } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { baselineOf, compareWithBaseline } from "../src/diff.ts";
import { check, diff, fullDiff, play } from "../src/library.ts";

const night = (...intents) => ({
  game: "hlidka",
  party: [
    { name: "Sv. Jiří", hitPoints: 5, OBR: 2, ODO: 0 },
    { name: "Běla", hitPoints: 40, OBR: 0, ODO: 0 },
  ],
  scenes: [
    { name: "1. Stará zeď", check: "(OBR) vs. 8", advantage: ["Běla"], onFailure: { damage: 5 } },
    { name: "Lavina", chance: "25%", harm: { damage: 100 }, who: ["Běla"] },
    { name: "1. Stará zeď", check: "(OBR) vs. 9" },
  ],
  expect: intents,
});
const suite = (...intents) => ({
  cases: [
    { name: "Pád z 3 sáhů", question: "hlidka fall", parameters: { height: 6, hitPoints: 12 } },
    { name: "v1.2", notation: "1k10 + hlidka.advantage > 10" },
    { name: "Stopy", notation: "2k6+ ~ 7 ~ 8 ~ 9" },
    { name: "Číslo", notation: "2k6" },
  ],
  expect: intents,
});
const refusalOf = (document) => check(document).catch((error) => error);

describe("an intent's subject", () => {
  test.each([
    ["1. Stará zeď.Sv. Jiří", 0.4],
    ["1. stara zed . bela", 0.7],
    ["1. Stará zeď.anyone", 0.82],
    ["1. Stará zeď.všichni", 0.28],
    ["1. Stará zeď #2.Běla", 0.1],
  ])("%s is exact", async (subject, chance) => {
    const { intents } = await check(night(`${subject} >= 5%`));
    expect(intents).toMatchObject([{ chance: expect.closeTo(chance, 12), holds: true, method: "exact" }]);
  });

  test("is played where the sheet has no such chance, with the figures of play", async () => {
    const { chances, party, scenes } = await play(night());
    const expected = {
      ...chances,
      smrt: chances.death,
      ...Object.fromEntries(Object.entries(party["Sv. Jiří"]).map(([key, it]) => [`Sv. Jiří.${key}`, it])),
      ...Object.fromEntries(["reached", "passed", "death", "knockOut"].map((it) => [`Lavina.${it}`, scenes[1][it]])),
    };
    const { intents } = await check(night(...Object.keys(expected).map((subject) => `${subject} between 0% and 100%`)));
    expect(intents.map(({ chance }) => chance)).toEqual(Object.values(expected));
    expect(new Set(intents.map(({ trials, holds }) => `${trials} ${holds}`))).toEqual(new Set(["100000 true"]));
  });

  test.each([
    ["pad z 3 sahu.knockedOut", 0.375],
    ["v1.2.success", 0.5],
    ["v1.2.failure", 0.5],
    ["pad z 3 sahu.vyřazení nebo smrt", 0.375],
    ["Stopy.8", 5 / 36],
    ["Stopy.reaches 8", 15 / 36],
  ])("%s is a case's outcome", async (subject, chance) => {
    expect((await check(suite(`${subject} <= 90%`))).intents[0].chance).toBeCloseTo(chance, 12);
  });

  test.each([
    [night, "deth", '"death"'],
    [night, "Lavna.reached", '"Lavina.reached"'],
    [night, "Běla.standng", '"Běla.standing"'],
    [night, "Lavina", '"Lavina.passed"'],
    [night, "Lavina.anyone", '"Lavina" has passed, reached'],
    [night, "1. Stará zeď.Sv. Jiri2", '"1. Stará zeď.Sv. Jiří"'],
    [suite, "v1.2.sucess", '"v1.2.success"'],
    [suite, "v1.3.success", '"v1.2.success"'],
    [suite, "Číslo.result", "gives only a number"],
  ])("that is unknown gets the nearest, at its place (%#)", async (document, subject, says) => {
    const { code, message, place } = await refusalOf(document(`${subject} <= 5%`));
    expect([code, message, place.path]).toEqual(["unknown-subject", expect.stringContaining(says), ["expect", 0]]);
  });

  test("warns where two scenes share its name, or the numbers for it are missing", async () => {
    expect((await check(night("1. Stará zeď.anyone >= 5%"))).warnings.join()).toContain("#2");
    const numberless = { ...night("death <= 5%"), party: [{ name: "Běla", OBR: 0 }] };
    expect((await check(numberless)).warnings.join()).toContain("the intent says nothing");
  });
});

describe("a check", () => {
  test("fails on one broken intent, in any of its files", async () => {
    const { passed, intents } = await check([night("death <= 30%", "death <= 20%"), suite("v1.2.success >= 50%")]);
    expect([passed, intents.map(({ holds }) => holds)]).toEqual([false, [true, false, true]]);
  });

  test("refuses a file with no intent, and a line that is no bound", async () => {
    expect((await refusalOf([night("death <= 30%"), suite()])).code).toBe("no-intent");
    expect(await refusalOf(night("death <= 30%", "death"))).toMatchObject({ place: { path: ["expect", 1] } });
  });

  test("puts together a line that YAML split at a colon", async () => {
    const cases = [{ name: "Past: šipka", notation: "1k4 > 1" }];
    const { intents } = await check({ cases, expect: [{ Past: "šipka.success >= 80%" }] });
    expect(intents).toMatchObject([{ intent: "Past: šipka.success >= 80%", chance: 0.75, holds: false }]);
    expect((await check({ ...night(), expect: { death: "<= 30%", finished: "nad 99 %" } })).intents).toHaveLength(2);
  });

  test("keeps 100 % for what is certain and 0 % for what is impossible", async () => {
    const cases = [
      { name: "a", notation: "2k6+ > -200" },
      { name: "b", notation: "1k6 > 0" },
    ];
    const lines = ["a.success >= 100%", "a.failure <= 0%", "b.success >= 100%", "b.failure <= 0%"];
    expect((await check({ cases, expect: lines })).intents.map(({ holds }) => holds)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test("plays on until each interval is clear, and gives up at 10,000,000", async () => {
    const seen = [];
    const lines = ["death <= 30%", "death <= 25.15%", "death <= 25%"];
    const avalanche = { ...night(...lines), scenes: [night().scenes[1]] };
    const { intents, warnings } = await check(avalanche, { onProgress: ({ done }) => seen.push(done) });
    const [clear, near, level] = intents;
    expect([clear.trials, level.trials]).toEqual([100_000, 10_000_000]);
    expect([near.trials > clear.trials, near.interval[1] <= 0.2515]).toEqual([true, true]);
    expect(intents.map(({ tooCloseToCall }) => tooCloseToCall)).toEqual([false, false, true]);
    expect(level.holds).toBe(level.chance <= 0.25);
    expect(warnings).toEqual([expect.stringContaining("too close to call")]);
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  });

  test("can be stopped", async () => {
    const stop = new AbortController();
    const checking = check(night("death <= 25%"), { signal: stop.signal, onProgress: () => stop.abort() });
    await expect(checking).rejects.toMatchObject({ name: "AbortError" });
  });
});

test("an adventure is written out with its intents", () => {
  expect(adventureDocument(readAdventure(night("death ≤ 5 %"))).expect).toEqual(["death ≤ 5 %"]);
});

describe("a diff", () => {
  const weak = { rules: { hlidka: { advantage: 3 } } };

  test("fails on an exact intent that the new rules break, with no limit given", () => {
    const documents = [suite("v1.2.success >= 50%")];
    expect([diff(documents, weak).passed, diff(documents, { base: weak.rules }).passed]).toEqual([false, true]);
  });

  test("names a played intent that it leaves to the full one", async () => {
    const documents = [night("1. Stará zeď.passed >= 25%")];
    const quick = diff(documents, weak);
    expect([quick.passed, quick.played, quick.unmeasured.join()]).toEqual([
      true,
      [],
      expect.stringContaining(">= 25%"),
    ]);
    const full = await fullDiff(documents, weak);
    expect(full).toMatchObject({ passed: false, intents: [{ holds: false }], changes: quick.changes });
    expect(full.played).toContainEqual(
      expect.objectContaining({ character: "passed", shift: expect.closeTo(-0.08, 2) }),
    );
  });
});

describe("a baseline", () => {
  const open = (name) => ({ name, bytes: readFileSync(new URL(`fixtures/baselines/${name}`, import.meta.url)) });
  const sourcesIn = (names) =>
    Promise.all(
      names.map(async (name) => {
        const { content } = await loadAdventureOrSuite(open(`${name}.yaml`), open);
        return { name: content.title, content };
      }),
    );

  // Earlier releases wrote these two. Never write them again.
  test.each([
    ["single-rolls.json", ["walls", "falls"]],
    ["exact-only.json", ["walls", "falls", "den"]],
  ])("%s passes, says what it lacks, and still sees a shift and a broken intent", async (file, names) => {
    const [baseline, sources] = [readBaseline(open(file)), await sourcesIn(names)];
    const { passed, added, unmeasured } = await compareWithBaseline(sources, baseline, {});
    expect([passed, added]).toEqual([true, []]);
    expect(unmeasured.map(({ en }) => en).join()).toMatch(/not the evening.*Write it again/);
    expect((await compareWithBaseline(sources, baseline, { rules: { hlidka: { advantage: 3 } } })).passed).toBe(false);
    const meant = sources.with(0, { ...sources[0], content: { ...sources[0].content, expect: ["knockOut <= 1%"] } });
    expect(await compareWithBaseline(meant, baseline, {})).toMatchObject({ passed: false, isWithinLimit: true });
  });

  test("holds a played chance with its trials on one line, and reads it back", async () => {
    const sources = await sourcesIn(["den"]);
    const json = writeBaseline(await baselineOf(sources, { trials: 1000 }));
    expect(json).toContain('\n        "reached": { "chance": 1, "trials": 1000 }');
    const baseline = readBaseline({ name: "b.json", bytes: new TextEncoder().encode(json) });
    const again = await compareWithBaseline(sources, baseline, { trials: 3000, seed: 2 });
    expect(again).toMatchObject({ passed: true, simulated: { played: 25 }, unmeasured: [] });
  });
});
