import { readAdventure } from "@kostka/rules";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ask, play } from "../src/library.ts";
import { offeredInAdventure, offeredInRequest, sweepEvening, sweepReport, sweepRequest } from "../src/sweep.ts";
import { BARBARIAN, DEN, DRDPLUS_NIGHT, FEW, NIGHT, WALL, WILLY, WOLF } from "./fixtures/night.ts";

const FALL = { question: "hlidka fall", parameters: { hitPoints: 12, odo: 0 } };
const successes = ({ runs }) => runs.map(({ chances }) => chances.success);
const near = (numbers) => numbers.map((it) => expect.closeTo(it, 12));

describe("values", () => {
  test("that are suggested round a fraction have no rounding noise", () => {
    const offered = offeredInRequest({ question: "hlidka fall", parameters: { height: 5.6 } }, {});
    expect(offered.find(({ name }) => name === "height").values).toBe("1.6..9.6");
  });

  test.each([
    ["b=0..3", [0, 1, 2, 3]],
    ["b = 3..0", [3, 2, 1, 0]],
    ["b=0..7:3", [0, 3, 6]],
    ["b=−1…1", [-1, 0, 1]],
    ["b=4, 2, 4,", [4, 2]],
    ["b=1;2", [1, 2]],
    ["b=1..3,7", [1, 2, 3, 7]],
    ["b=0,4..8:2,20", [0, 4, 6, 8, 20]],
    [{ b: [5, "6"] }, [5, 6]],
    [{ name: "b", values: "1..2" }, [1, 2]],
  ])("%j", async (vary, values) => {
    expect((await ask("1k10 + b > 12", { vary })).vary).toEqual([{ name: "b", values }]);
  });

  test.each([
    ["height=0.1..0.4:0.1", [0.1, 0.2, 0.3, 0.4]],
    ["height=2,5; 3,5", [2.5, 3.5]],
    ["height=2,5, 3", [2.5, 3]],
    ["height=1,5..3,5", [1.5, 2.5, 3.5]],
    ["height=1..2:0,4", [1, 1.4, 1.8]],
  ])("fractions: %j", async (vary, values) => {
    expect((await ask(FALL, { vary })).vary[0].values).toEqual(values);
  });

  test.each([
    ["b=2-8", "range-form"],
    ["b=1,3-8", "range-form"],
    ["b=1..6000,7001..13000", "size-limit"],
    ["b=2..8:0", "range-form"],
    ["b=2..x", "range-form"],
    ["b=all", "no-choices"],
    ["b=1..1e9", "size-limit"],
    [["b=1..101", "hlidka.advantage=1..100"], "size-limit"],
    [["b=1,2", "B=3"], "repeated-name"],
    [["b=1", "c=1", "d=1"], "vary-count"],
  ])("%j is refused", async (vary, code) => {
    await expect(ask("1k10 + b > 12", { vary })).rejects.toMatchObject({ code, place: { path: ["vary"] } });
  });
});

describe("a question or a roll", () => {
  test("each run is the answer that its values get by themselves, and the last name moves fastest", async () => {
    const { runs } = await ask(FALL, { vary: ["height=4,8", "hit-points=5,20"] });
    expect(runs.map(({ varied }) => Object.values(varied))).toEqual([
      [4, 5],
      [4, 20],
      [8, 5],
      [8, 20],
    ]);
    for (const { varied, ...answer } of runs) {
      const parameters = { odo: 0, height: varied.height, hitPoints: varied["hit-points"] };
      expect(answer).toEqual(await ask({ ...FALL, parameters }));
    }
  });

  test.each([
    ["a name", "1k10 + b > 12", "b=2,7", [0, 0.5]],
    ["a script's own number", "b = 1; 1k10 + b > 12", "b=2,7", [0, 0.5]],
    ["a setting in a script", "1k10 + hlidka.advantage > 12", "hlidka.advantage=3,7", [0.1, 0.5]],
    [
      "a printed difficulty",
      { notation: "Akrobacie (OBR) vs. 9", set: { OBR: 1, Akrobacie: 2 } },
      "difficulty=5,12",
      [0.8, 0.1],
    ],
    ["an attribute that is not given", { notation: "(OBR) vs. 9" }, "OBR=0,3", [0.1, 0.4]],
    [
      "a die",
      { question: "hlidka check", parameters: { attribute: 0, difficulty: 5 } },
      "hlidka.checkDie=1k6,1k20",
      [1 / 6, 0.75],
    ],
  ])("%s", async (_, request, vary, chances) => {
    expect(successes(await ask(request, { vary }))).toEqual(near(chances));
  });

  test("a varied setting is laid over the house rules", async () => {
    const options = { rules: { hlidka: { checkDie: "1k20" } }, vary: "hlidka.advantage=0,10" };
    expect(successes(await ask("hlidka.checkDie + hlidka.advantage > 15", options))).toEqual(near([0.25, 0.75]));
  });

  test("simulated runs share their dice", async () => {
    const chances = successes(await ask("1k1000 + b > 500", { vary: "b=0..20", trials: 500, seed: 1, workers: 1 }));
    expect(chances).toEqual(chances.toSorted());
    expect(chances.at(-1)).toBeGreaterThan(chances[0]);
  });

  test.each([
    ["Obratnost + 2k6+ ~ 9", {}, "Obratnost=3", { Obr: 3 }],
    ["Obr + 2k6+ ~ 9", { Obratnost: 5 }, "agility=3", { Obr: 3 }],
    ["Plížení (Obratnost) vs. 8", { Plížení: 1, OBR: -2 }, "Obratnost=16", { Plížení: 1, OBR: 3 }],
    ["(OBR) vs. 8", { Obratnost: 4 }, "OBR=3", { OBR: 3 }],
    ["(OBR) vs. X", { OBR: 1 }, "difficulty=7", { OBR: 1, X: 7 }],
  ])("in %s with %j, %s is the same as giving %j", async (notation, set, vary, same) => {
    const [{ runs }, { chances }] = await Promise.all([ask({ notation, set }, { vary }), ask({ notation, set: same })]);
    expect(runs[0]).toMatchObject({ chances, warnings: [] });
  });

  test("an unknown name gets the nearest", async () => {
    await expect(ask(FALL, { vary: "výška=1..3" })).rejects.toThrow('Did you mean "height"?');
    await expect(ask(FALL, { vary: "hieght=1..3" })).rejects.toThrow('Did you mean "height"?');
    await expect(ask("1k10 > 5", { vary: "hlidka.advantge=1..3" })).rejects.toThrow('"hlidka.advantage"');
  });

  test("a value that the rules refuse is an error, and a name that changes nothing is warned of", async () => {
    await expect(ask(FALL, { vary: "height=-2..3" })).rejects.toMatchObject({ place: { path: ["vary", "height"] } });
    await expect(ask("6 / b > 1", { vary: "b=-1..1" })).rejects.toThrow("b = 0");
    expect((await ask("1k10 > 5", { vary: "hlidka.advantage=1..3" })).warnings.join()).toContain("the same result");
  });

  test("it reports progress, and can be stopped", async () => {
    const [stop, seen] = [new AbortController(), []];
    const onProgress = (progress) => {
      seen.push(progress);
      stop.abort();
    };
    const options = { vary: "b=1..50", trials: 1e9, workers: 1, signal: stop.signal, onProgress };
    await expect(ask("100k6 + b", options)).rejects.toMatchObject({ name: "AbortError" });
    expect(seen[0].planned).toBe(50);
    expect(seen.at(-1).done).toBeLessThan(50);
  });

  test("its report has a row for each value", async () => {
    const sweep = await sweepRequest("1k10 + b > 12", { vary: "b=3..5" });
    const [{ rows }] = sweepReport(sweep, "cs").tables;
    expect(rows).toHaveLength(3);
    expect(rows[2]).toMatchObject([5, { probability: expect.closeTo(0.3, 12) }]);
  });
});

describe("a target", () => {
  test("is met by the run that a search of all runs finds", async () => {
    const bonuses = fc.uniqueArray(fc.integer({ min: 0, max: 14 }), { minLength: 1 });
    const property = fc.asyncProperty(
      bonuses,
      fc.integer({ min: 0, max: 20 }),
      fc.boolean(),
      async (b, step, isUpper) => {
        const [limit, sign] = [5 * step, isUpper ? 1 : -1];
        const percentOf = (bonus) => 10 * Math.min(10, Math.max(0, bonus - 2));
        const slackOf = (bonus) => sign * (limit - percentOf(bonus));
        const meeting = b.filter((bonus) => slackOf(bonus) >= 0);
        const found = ask("1k10 + b > 12", { vary: { b }, target: `success ${isUpper ? "<=" : ">="} ${limit}%` });
        if (meeting.length === 0)
          return void (await expect(found).rejects.toMatchObject({ code: "target-out-of-reach" }));
        const best = meeting.findLast((bonus) => slackOf(bonus) === Math.min(...meeting.map(slackOf)));
        const chance = expect.closeTo(percentOf(best) / 100, 12);
        expect((await found).best).toEqual({ varied: { b: best }, chance, settled: true });
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  test("that nothing meets names the nearest run and its chance", async () => {
    await expect(ask("1k10 + b > 12", { vary: "b=0..5", target: "success>=90%" })).rejects.toThrow(/b = 5.*30\s%/);
  });

  test("of 100 % is not met by a chance that only rounds to it", async () => {
    const options = { vary: "b=300", target: "success>=100%" };
    await expect(ask("2k6+ + b >= 0", options)).rejects.toMatchObject({ code: "target-out-of-reach" });
  });

  test("says when the trials do not settle it", async () => {
    const options = { vary: "b=5..9", trials: 2000, seed: 1, workers: 1 };
    const [close, clear] = await Promise.all(
      ["success<=50%", "success<=55%"].map((target) => ask("1k10 + b > 12", { ...options, target })),
    );
    expect([close.best.settled, close.warnings.length]).toEqual([false, 1]);
    expect([clear.best.settled, clear.warnings, clear.best.varied]).toEqual([true, [], { b: 7 }]);
  });

  test("on deaths says when the party is mostly defeated there", async () => {
    const warningsAt = async (count, target) =>
      (await play(NIGHT, { ...FEW, vary: { "Vlk.count": [count] }, target })).warnings.join();
    expect(await warningsAt(30, "death<=100%")).toContain("the chance of a defeat is then");
    expect(await warningsAt(30, "Willy.dead<=100%")).toContain("the chance of a defeat is then");
    expect(await warningsAt(30, "finished<=100%")).not.toContain("defeat");
    expect(await warningsAt(1, "death<=100%")).not.toContain("defeat");
  });

  test.each([
    [{ vary: "b=1..3", target: "sucess>=5%" }, "unknown-chance"],
    [{ vary: ["b=1..3", "hlidka.advantage=1,2"], target: "success>=5%" }, "target-of-two"],
    [{ target: "success>=5%" }, "conflicting-flags"],
  ])("%j is refused", async (options, code) => {
    await expect(ask("1k10 + b > 12", options)).rejects.toMatchObject({ code, place: { path: ["target"] } });
  });
});

describe("an evening", () => {
  const withWolf = (changes) => ({ scenes: [WALL, { ...DEN, fight: [{ ...WOLF, ...changes }] }] });
  const withWall = (changes) => ({ scenes: [{ ...WALL, ...changes }, DEN] });
  const withWilly = (changes) => ({ party: [{ ...WILLY, ...changes }, NIGHT.party[1]] });

  test.each([
    ["Vlk.count", 4, withWolf({ count: 4 })],
    ["vlk.počet", 1, withWolf({ count: 1 })],
    ["Doupě.Vlk.životy", 20, withWolf({ hitPoints: 20 })],
    ["Vlk.UC", 9, withWolf({ ÚČ: 9 })],
    ["Hradby.difficulty", 3, withWall({ check: "Akrobacie (OBR) vs. 3" })],
    ["Hradby.damage", "4k6", withWall({ onFailure: { damage: "4k6" } })],
    ["Hradby.who", "Willy", withWall({ who: ["Willy"] })],
    ["Hradby.chance", "40%", withWall({ chance: "40%" })],
    ["Doupě.ifFailed", "Hradby", { scenes: [WALL, { ...DEN, ifFailed: "Hradby" }] }],
    ["Vlk.ifPassed", "Hradby", withWolf({ ifPassed: "Hradby" })],
    ["Willy.weapon", "šavle", withWilly({ weapon: "šavle" })],
    ["Willy.Obratnost", 20, withWilly({ OBR: 5 })],
    ["Willy.Akrobacie", 6, withWilly({ Akrobacie: 6 })],
  ])("%s = %s is the evening with that written in it", async (name, value, written) => {
    const [{ runs }, edited, plain] = await Promise.all([
      play(NIGHT, { ...FEW, vary: { [name]: [value] } }),
      play({ ...NIGHT, ...written }, FEW),
      play(NIGHT, FEW),
    ]);
    expect(runs).toEqual([{ ...edited, varied: { [name]: value } }]);
    expect(edited.party).not.toEqual(plain.party);
  });

  test("a foe's name changes it in every fight, and says so", async () => {
    const twice = (first, second) => ({
      ...NIGHT,
      scenes: [first, second].map((count, at) => ({ name: `Den ${at}`, fight: [{ ...WOLF, count }] })),
    });
    const [both, one] = await Promise.all(
      ["Vlk.count=3", "Den 1.Vlk.count=3"].map((vary) => play(twice(1, 1), { ...FEW, vary })),
    );
    expect(both.runs[0].party).toEqual((await play(twice(3, 3), FEW)).party);
    expect(both.warnings.join()).toContain("Den 0.Vlk.count");
    expect(one.runs[0].party).toEqual((await play(twice(1, 3), FEW)).party);
  });

  test("all stands for every choice, a ruleset's own among them", async () => {
    const rules = { hlidka: { weapons: { Kosa: { attack: 5, damage: 2, defense: 0 } } } };
    const { vary, runs } = await play(NIGHT, { trials: 50, workers: 1, rules, vary: "Willy.weapon=all" });
    expect(vary[0].values).toContain("Kosa");
    expect(runs.length).toBeGreaterThan(10);
  });

  test("a key without its owner, or a misspelt owner, gets the nearest", async () => {
    await expect(play(NIGHT, { vary: "count=1..3" })).rejects.toThrow('"Vlk.count"');
    await expect(play(NIGHT, { vary: "Hradba.difficulty=1..3" })).rejects.toThrow('"Hradby.difficulty"');
  });
});

describe("a member from a character file", () => {
  const night = { ...DRDPLUS_NIGHT, party: [{ character: BARBARIAN }] };

  test("offers what the file gives, round its present value", () => {
    const names = offeredInAdventure(readAdventure(night), {}).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["Hrun.Sil", "Hrun.Odl", "Hrun.Boj", "Hrun.Šplh"]));
  });

  test.each(["Hrun.weapon=šavle,sekera", "Hrun.armour=kožená zbroj,prošívaná zbroj", "Hrun.Šplh=0,1"])(
    "the present value of %s is the evening as it stands",
    async (vary) => {
      const { axes, runs } = await sweepEvening(readAdventure(night), { ...FEW, vary });
      expect(axes[0].current).toBe(1);
      expect(runs[1].answer.party).toEqual((await play(night, FEW)).party);
    },
  );

  test("a property says that the file's combat numbers do not follow it", async () => {
    const [strength, toughness] = await Promise.all(
      ["Hrun.Sil=4", "Hrun.Odl=4"].map((vary) => play(night, { ...FEW, vary })),
    );
    expect(strength.warnings.join()).toContain("Only Sil itself changes");
    expect(toughness.warnings.join()).not.toContain("itself changes");
  });
});

describe("all that a page offers can be varied over the values that it suggests", () => {
  const failuresOf = async (offered, run) => {
    expect(offered.length).toBeGreaterThan(10);
    const failures = [];
    for (const { name, values } of offered)
      await run({ name, values }).catch(({ message }) => failures.push(`${name}=${values}: ${message}`));
    return failures;
  };

  test.each([
    { ...NIGHT, party: [WILLY] },
    { ...DRDPLUS_NIGHT, party: [...DRDPLUS_NIGHT.party, { name: "Vok", character: BARBARIAN, weapon: "šavle" }] },
  ])("an evening of $game", async (adventure) => {
    const offered = offeredInAdventure(readAdventure(adventure), {});
    expect(await failuresOf(offered, (vary) => play(adventure, { trials: 1, workers: 1, vary }))).toEqual([]);
  });

  test("a question", async () => {
    const request = { ...FALL, parameters: { ...FALL.parameters, height: 6 } };
    expect(await failuresOf(offeredInRequest(request, {}), (vary) => ask(request, { vary }))).toEqual([]);
  });
});
