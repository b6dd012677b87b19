import { readAdventure } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { baselineOf, compareWithBaseline } from "../src/diff.ts";
import { diff, play, sheet, story } from "../src/library.ts";
import { tune } from "../src/tune.ts";

const ARMS = { ÚČ: 5, OČ: 4, ZO: 2, Zranění: 1 };
const WILLY = { name: "Willy", hitPoints: 6, OBR: 2, ODO: 0, ...ARMS };
const WALL = { name: "Wall", check: "(OBR) vs. 8", onFailure: { damage: "2k6" } };
const DEN = { name: "Den", fight: [{ name: "Wolf", count: 2, hitPoints: 4, OBR: 1, ...ARMS }] };
const adventureOf = (scenes, party = [WILLY]) => ({ game: "hlidka", title: "Night", party, scenes });
const FEW = { trials: 4000, workers: 1 };

describe("play", () => {
  test("places a fault that only playing finds", async () => {
    const adventure = adventureOf([WALL, { name: "Trap", harm: { damage: "6 / (1k2 - 1)" } }]);
    await expect(play(adventure, FEW)).rejects.toMatchObject({
      code: "division-by-zero",
      place: { path: expect.arrayContaining([1]) },
    });
  });

  test("agrees with the sheet, and has each chance's interval under the same path", async () => {
    const adventure = adventureOf([WALL, WALL]);
    const played = await play(adventure);
    expect(played).toMatchObject({ method: "simulated", trials: 100_000, seed: 1 });
    expect(played.party.Willy.standing).toBeCloseTo(sheet(adventure).standing.Willy, 2);
    const leaves = (intervals, chances) =>
      Object.entries(intervals).flatMap(([key, inner]) =>
        typeof chances[key] === "number" ? [[chances[key], ...inner]] : leaves(inner, chances[key]),
      );
    const all = leaves(played.intervals, played);
    expect(all).toHaveLength(5 + 3 + 2 * 4);
    expect(all.filter(([chance, low, high]) => !(low <= chance && chance <= high && low < high))).toEqual([]);
  });

  test("gives the points left, a fight's rounds, and harm that adds up", async () => {
    const [harm, fight] = (await play(adventureOf([{ name: "Cut", harm: { damage: 2 } }, DEN]), FEW)).scenes;
    expect(harm).toMatchObject({ name: "Cut", kind: "harm", left: { Willy: { mean: 4, p10: 4, p50: 4, p90: 4 } } });
    expect(fight.rounds.reduce((sum, [, share]) => sum + share, 0)).toBeCloseTo(1, 9);
    expect(fight.dealt.Willy).toBeCloseTo(fight.taken["Wolf 1"] + fight.taken["Wolf 2"], 9);
    expect(fight.taken.Willy).toBeCloseTo(fight.dealt["Wolf 1"] + fight.dealt["Wolf 2"], 9);
  });

  test("keeps any name, and a foe apart from the member of that name", async () => {
    const twin = { ...WILLY, name: "__proto__" };
    const played = await play(adventureOf([{ name: "Mirror", fight: [twin] }], [twin]), FEW);
    const { party, intervals, scenes } = JSON.parse(JSON.stringify(played));
    expect([party, intervals.party, scenes[0].left].map(Object.keys)).toEqual(Array(3).fill(["__proto__"]));
    expect(Object.keys(scenes[0].dealt)).toEqual(["__proto__", "__proto__ #2"]);
  });

  test("gives no means of a scene that was never played", async () => {
    const { scenes } = await play(adventureOf([WALL, { ...DEN, chance: "0%" }]), FEW);
    const { reached, left, rounds, dealt } = scenes[1];
    expect([reached, left, rounds, dealt]).toEqual([0, {}, [], {}]);
  });

  test("reports its progress, and stops when it is told to", async () => {
    const stop = new AbortController();
    const seen = [];
    const onProgress = ({ done, planned, answerSoFar }) => {
      seen.push([answerSoFar().trials - done, planned]);
      stop.abort("enough");
    };
    await expect(play(adventureOf([DEN]), { trials: 1e11, signal: stop.signal, onProgress })).rejects.toBe("enough");
    expect(seen[0]).toEqual([0, 1e11]);
  });

  test("rejects bad input with its place", async () => {
    await expect(play(adventureOf([{ ...WALL, ifPassed: "Den" }, DEN]))).rejects.toMatchObject({
      place: { path: ["obstacles", 0, "ifPassed"] },
    });
  });
});

test("a story is the same for a seed, in the language asked for, and of the kind asked for", async () => {
  const adventure = adventureOf([WALL, DEN]);
  expect(story(adventure, { seed: 5 })).toEqual(story(adventure, { seed: 5 }));
  expect(story(adventure, { show: "finished" }).ending).toBe("finished");
  expect(story(adventure, { show: "death", language: "cs" })).toMatchObject({
    ending: "defeat",
    closing: [expect.any(String), "Willy nežije."],
  });
});

describe("the sheet of an evening", () => {
  const HEALER = { ...WILLY, actions: [{ name: "Salve", heal: 3, uses: 1 }] };

  test.each([
    [{ who: "best" }, "who rolls (the best)"],
    [{ need: 1 }, "how many must succeed (1)"],
    [{ tries: 2 }, "tries (2)"],
    [{ ifPassed: "Wall" }, "“Wall” must be passed"],
    [{ ifFailed: "Wall" }, "“Wall” must be failed"],
    [{ chance: "30%" }, "(30%)"],
    [{ onSuccess: { damage: "half" } }, "what a success does"],
    [{ onFailure: { heal: 2 } }, "healing after a failure"],
    [{ onFailure: { breath: 3 } }, "without air (3)"],
    [{ onFailure: { end: true } }, "ends the evening"],
  ])("says that it does not count %j, and gives no standing", (keys, words) => {
    const { rows, standing, warnings } = sheet(adventureOf([WALL, { ...WALL, name: "Pit", ...keys }]));
    expect(rows.map(({ details }) => details.join(" ").includes(words))).toEqual([false, true]);
    expect(standing).toEqual({});
    expect(warnings.join(" ")).toContain("kostka play");
  });

  test.each([
    ["a healing action", HEALER, false],
    ["tenacity", { ...WILLY, tenacity: true }, false],
    ["tenacity that is off", { ...WILLY, tenacity: false }, true],
    ["a weapon", { ...WILLY, weapon: "sekera", row: "back" }, true],
    ["an action for fights", { ...WILLY, actions: [{ name: "Bolt", damage: 3 }] }, true],
  ])("with %s", (_, member, hasStanding) => {
    const { standing, warnings } = sheet(adventureOf([WALL], [member]));
    expect(["Willy" in standing, warnings.join(" ").includes("kostka play")]).toEqual([hasStanding, !hasStanding]);
  });

  test("names the scenes that it leaves out, even if those are all", () => {
    expect(sheet(adventureOf([DEN, WALL]))).toMatchObject({
      rows: [{ obstacle: "Wall" }],
      leftOut: ["Den"],
      standing: {},
    });
    expect(sheet(adventureOf([DEN])).warnings[0]).toContain("this adventure has none. It leaves out “Den”");
  });

  test("a diff says what it did not measure, and a baseline measures that too", async () => {
    const unmeasured = (scenes) => diff([adventureOf(scenes)], { rules: {} }).unmeasured;
    expect(unmeasured([WALL])).toEqual([expect.stringContaining("not the evening")]);
    expect(unmeasured([WALL, DEN])).toEqual([expect.stringContaining("Not measured: “Den”")]);
    const sources = [{ name: "Night", content: readAdventure(adventureOf([WALL, DEN])) }];
    const checked = await compareWithBaseline(sources, await baselineOf(sources, { trials: 100 }), { trials: 100 });
    expect([checked.passed, checked.unmeasured.length]).toEqual([true, 0]);
  });

  test("a baseline that was written before tenacity counted still passes", async () => {
    const sourcesOf = (member) => [{ name: "Night", content: readAdventure(adventureOf([WALL], [member])) }];
    const baseline = { ...(await baselineOf(sourcesOf(WILLY), { trials: 100 })), played: undefined };
    expect(baseline.totals).toHaveLength(1);
    expect((await compareWithBaseline(sourcesOf({ ...WILLY, Urputnost: 1 }), baseline, {})).passed).toBe(true);
  });

  test("tuning says what it does not count", () => {
    const adventure = readAdventure(adventureOf([{ ...WALL, who: "best", tries: 2 }]));
    const { json } = tune({ seek: "obstacle", adventure, fields: { obstacle: "Wall", target: "50%" } });
    expect(json.warnings).toEqual(["Wall: Not counted here: who rolls (the best); the number of tries (2)."]);
  });
});
