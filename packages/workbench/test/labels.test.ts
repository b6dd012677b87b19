// A label says exactly what was counted. Each number here is worked out from the rule, not copied from an answer.
import { QUESTIONS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { ask, roll } from "../src/index.ts";

const near = (value) => expect.closeTo(value, 10);

function headlineOf({ lead, tiers, results, reaches, chances }) {
  return [(tiers ?? results).find(({ name }) => name === lead).label, (reaches ?? chances)[lead]];
}

describe("the headline", () => {
  test.each([
    ["hlidka check", { attribute: 4, difficulty: 8 }, "Success", "Úspěch", 0.6],
    ["hlidka luck", { die: 10 }, "The GM rolls higher", "PJ hodí víc", 0.45],
    ["hlidka contest", { bonus: [10, 0] }, "The first wins", "Vyhraje první", 1],
    ["hlidka fall", { height: 4, hitPoints: 5 }, "Knocked out or dead", "Vyřazení nebo smrt", 2 / 6],
    ["drdplus success", { bonus: 3, difficulty: 12 }, "Success", "Úspěch", 10 / 36],
    ["drdplus chasm", { agility: 3, difficulty: 12 }, "Clears it", "Přeskočí", 10 / 36],
    ["drdplus extended", { bonus: 4, thresholds: [10, 13] }, "Total 10 or more", "Hod 10 a více", 26 / 36],
    [
      "drdplus tracking",
      { senses: 1, practice: 2 },
      "Finds the tracks (10 or more)",
      "Najde stopy (10 a více)",
      35 / 36,
    ],
    [
      "drdplus knowledge",
      { intelligence: 5, difficulty: 6 },
      "Knows the answer (6 or more)",
      "Zná odpověď (6 a více)",
      1,
    ],
  ])("of %s %j", async (question, parameters, en, cs, chance) => {
    expect(headlineOf(await ask({ question, parameters }))).toEqual([en, near(chance)]);
    expect(headlineOf(await ask({ question, parameters }, { language: "cs" }))).toEqual([cs, near(chance)]);
  });

  test("keeps its subject, and rises with the bonus", async () => {
    const tracking = (senses) => ask({ question: "drdplus tracking", parameters: { senses, practice: 1 } });
    const headlines = (await Promise.all([-4, 0, 4, 8, 12].map(tracking))).map(headlineOf);
    expect(new Set(headlines.map(([label]) => label)).size).toBe(1);
    const chances = headlines.map(([, chance]) => chance);
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  });
});

test("chances are the bands, named as bands, and reaches sum them from the top", async () => {
  const { chances, reaches, results } = await ask({ notation: "Sms + 2k6+ ~ 10 ~ 13 ~ 16", set: { Sms: 4 } });
  expect(chances).toEqual({ none: near(10 / 36), 10: near(16 / 36), 13: near(9 / 36), 16: near(1 / 36) });
  expect(reaches).toMatchObject({ 10: near(26 / 36), 13: near(10 / 36), 16: near(1 / 36) });
  expect(results.find(({ name }) => name === "10").label).toContain("10–12");
});

test("an opposed roll says who wins a tie, and the ruleset can turn it round", async () => {
  const request = { notation: "Sil + 2k6+ vs. Sil + 2k6+", set: { Sil: 1 }, opponent: { Sil: 1 } };
  const [usual, turned] = [
    await ask(request),
    await ask(request, { rules: { drdplus: { opposedTieSucceeds: false } } }),
  ];
  expect(usual.chances.success).toBeGreaterThan(0.5);
  expect(turned.chances.success).toEqual(near(1 - usual.chances.success));
  expect(usual.notes.join()).toMatch(/tie/);
  expect(turned.notes.join()).toMatch(/tie goes to the opponent/);
  expect(usual.assumptions.join()).toContain("opposedTieSucceeds");
});

describe("rolled once", () => {
  const example = (question) => ({ question, parameters: QUESTIONS.find(({ id }) => id === question).example });

  test.each([
    ["drdplus jump", /^Length of the jump: [\d.]+\sm$/],
    ["drdplus riddle", /^Time to solve it: [\d.]+\s(minutes?|hours?)$/],
    ["drdplus hunt", /^Food for one person lasts: [\d.]+\sdays?$/],
  ])("%s leads with real units", (question, words) => {
    expect(roll(example(question), { seed: 3 }).outcome[0]).toMatch(words);
  });

  test.each(["hlidka duel", "drdplus duel"])("%s is told in words, with none of its script's names", (question) => {
    const { telling, results } = roll(example(question), { seed: 3 });
    const rounds = results.find(({ name }) => name === "rounds").value;
    expect(telling.filter((line) => /^Round \d+/.test(line))).toHaveLength(rounds);
    expect(telling.join("\n")).not.toMatch(/\b[a-z]+[A-Z_]\w*|\w = /);
  });
});
