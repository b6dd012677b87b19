import { formatCell } from "@kostka/base";
import { wilsonInterval } from "@kostka/simulator/wilson";
import { describe, expect, test } from "vitest";
import { eveningHeadline, eveningReport, formatShare, shareCell } from "../src/index.ts";
import { shareInSentence } from "../src/play/report-shares.ts";

const TRIALS = 100_000;
const plain = (words) => words.replaceAll("\u00a0", " ");
const share = (hits, trials = TRIALS) => ({
  probability: hits / trials,
  possible: true,
  certain: false,
  interval: wilsonInterval(hits, trials),
});

const member = (name, rest) => ({
  name,
  points: 10,
  canDie: true,
  standing: share(90_000),
  knockedOut: share(20_000),
  dead: share(0),
  ...rest,
});
const scene = (name, deaths, knockOuts = deaths, rest = {}) => ({
  name,
  kind: "check",
  reached: share(TRIALS),
  passed: share(50_000),
  death: share(deaths),
  knockOut: share(knockOuts),
  members: [],
  ...rest,
});
const played = ({ death = 0, finished = 90_000, ...rest }) => ({
  title: "Night",
  game: "hlidka",
  trials: TRIALS,
  seed: 1,
  chances: {
    death: share(death),
    knockOut: share(30_000),
    finished: share(finished),
    defeat: share(TRIALS - finished),
    ended: share(0),
  },
  party: [member("Willy")],
  scenes: [],
  houseRules: [],
  assumptions: [],
  warnings: [],
  ...rest,
});

describe("a share", () => {
  test.each([
    [51_234, TRIALS, "51.2 % ±0.3"],
    [51_000, TRIALS, "51.0 % ±0.3"],
    [1_234, TRIALS, "1.23 % ±0.07"],
    [1, TRIALS, "0.001 % (0.000–0.006)"],
    [99_999, TRIALS, "99.999 % (99.994–100.000)"],
    [51, 100, "51 % ±10"],
    [1, 2500, "0.04 % (0.00–0.23)"],
    [0, TRIALS, "none in 100,000"],
    [TRIALS, TRIALS, "all 100,000"],
  ])("of %i in %i reads %s", (hits, trials, words) => {
    expect(plain(shareCell(share(hits, trials), trials, "en").words)).toBe(words);
  });

  test("stays a percentage in a sentence, by the end of its interval if it never or always happened", () => {
    const shares = [share(0), share(TRIALS), share(0, 10), share(1234)];
    expect(shares.map((it) => plain(shareInSentence(it, "cs")))).toEqual([
      "pod 0,004 %",
      "nad 99,996 %",
      "pod 30 %",
      "1,23 %",
    ]);
  });

  test("is Czech with no preposition that would depend on the number", () => {
    const inCzech = (hits, trials) => plain(formatShare(share(hits, trials), trials, "cs"));
    expect([inCzech(0, TRIALS), inCzech(7, 7), inCzech(3, 3), inCzech(1234, TRIALS)]).toEqual([
      "ani 1× na 100 000",
      "všech 7",
      "všechny 3",
      "1,23 %",
    ]);
  });

  test("that was both seen and missed never reads 0 % or 100 %, and lies in its interval", () => {
    for (const trials of [2, 3, 10, 199, 250, 2001, 19_999, 1e6, 1e11]) {
      for (const hits of [1, 2, 5, Math.floor(trials / 2), trials - 2, trials - 1].filter(
        (it) => it > 0 && it < trials,
      )) {
        const shown = Number.parseFloat(formatShare(share(hits, trials), trials, "en")) / 100;
        const [low, high] = wilsonInterval(hits, trials);
        expect(shown, `${hits} of ${trials}`).toBeGreaterThan(low);
        expect(shown, `${hits} of ${trials}`).toBeLessThan(high);
      }
    }
  });
});

describe("the headline", () => {
  const headline = (given, language = "en") => plain(eveningHeadline(played(given), language));

  test("gives a death, finishing, and the scene that kills most", () => {
    const given = { death: 6000, scenes: [scene("Wall", 1000, 40_000), scene("Gate", 5000)] };
    expect(headline(given)).toBe(
      "The chance that someone dies is 6.0 %, the party finishes 90.0 % of the time, and a death comes most often in “Gate” (5.0 % of evenings).",
    );
    expect(headline(given, "cs")).toBe(
      "Na 6,0 % někdo zemře, na 90,0 % družina dojde do konce; nejčastěji se umírá ve scéně „Gate“ (5,0 % večerů).",
    );
  });

  test("names no single winner that the trials cannot tell", () => {
    const two = [scene("Wall", 1000), scene("Gate", 1020)];
    expect(headline({ death: 2000, scenes: two })).toContain("“Gate” and “Wall”, about equally");
    expect(headline({ death: 3000, scenes: [...two, scene("Pit", 990)] })).toContain("within the margin of error");
  });

  test("tells scenes of one name apart", () => {
    expect(headline({ death: 600, scenes: [scene("Wall", 100), scene("Wall", 500)] })).toContain("“2. Wall”");
  });

  test("with no death seen, speaks only of the evenings played, and of going down", () => {
    expect(headline({ finished: TRIALS, scenes: [scene("Wall", 0, 500)] })).toMatch(
      /^Nobody died in any evening played \(100,000\), the party finished every time .* goes down most often in “Wall”/,
    );
  });

  test("does not call a party safe that lacks the numbers to die", () => {
    const immortal = member("Baldur", { canDie: false });
    expect(headline({ party: [immortal] })).toMatch(/^The party lacks the numbers to work out a death;/);
    expect(headline({ party: [immortal, member("Willy")] })).toContain("Nobody (of those who have the numbers for it)");
  });
});

describe("the report", () => {
  const rowsOf = (given, title) =>
    eveningReport(played(given), "en")
      .tables.find((table) => table.title.startsWith(title))
      .rows.map((row) => row.map((cell) => plain(formatCell(cell, "en"))));

  test("has a dash, and no count, for what could not be worked out", () => {
    const party = [member("Willy"), member("Baldur", { canDie: false })];
    expect(rowsOf({ party }, "Each character").map((row) => row[3])).toEqual(["none in 100,000", "–"]);
  });

  test("sums foes by group, apart from a member of their name, and leaves out a fight that was never played", () => {
    const fighter = (name, group, isFoe, dealt) => ({ name, group, isFoe, dealt, taken: 1 });
    const fighters = [
      fighter("Vlk", "Vlk", false, 5),
      fighter("Vlk 1", "Vlk", true, 2),
      fighter("Vlk 2", "Vlk", true, 1.5),
    ];
    const rounds = [
      [1, 0.25],
      [3, 0.75],
    ];
    const scenes = [
      scene("Den", 0, 0, { kind: "fight", fight: { rounds, fighters } }),
      scene("Never", 0, 0, { kind: "fight", fight: { rounds: [], fighters } }),
    ];
    expect(rowsOf({ scenes }, "Mean harm")).toEqual([
      ["Den", "Vlk", "party", "5", "1"],
      ["Den", "2× Vlk", "foes", "3.5", "2"],
    ]);
    expect(rowsOf({ scenes }, "Rounds")).toEqual([["Den", "2.5", "1", "3", "3"]]);
  });
});
