import { BOOKS, rulesetOf, SAMPLE_CHARACTERS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { builtInSuite, diffReport, diffRulesets, Evaluator } from "../src/index.ts";
import { gated, NIGHT, reaches, recorded } from "./support.ts";

const suite = (...cases) => [{ name: "suite", content: { title: "", cases } }];
const check = (name, difficulty, more = {}) => ({
  name,
  question: "hlidka check",
  parameters: { attribute: 0, difficulty, advantage: true },
  ...more,
});
const chancesIn = async (sources, rules = BOOKS) =>
  (await recorded(sources, rules)).chances.map(({ chance }) => chance);
const THREE = rulesetOf({ hlidka: { advantage: 3 } });

describe("a diff", () => {
  const sources = suite(check("easy", 4), check("same", 1), check("hard", 13));

  test("leads with the largest shift, and says what became impossible", () => {
    const diff = diffRulesets(sources, BOOKS, THREE, new Evaluator());
    expect(diff.changes).toEqual([
      {
        source: "suite",
        obstacle: "hard",
        character: "success",
        before: 0.2,
        after: 0,
        shift: -0.2,
        became: "impossible",
      },
      { source: "suite", obstacle: "easy", character: "success", before: 1, after: 0.9, shift: -0.1 },
    ]);
    expect(diff).toMatchObject({ maxShift: 0.2, meanShift: 0.1, compared: 3, passed: true });
    expect(diff.settings).toEqual([{ setting: "hlidka.advantage", before: "5", after: "3" }]);
    expect(diffRulesets(sources, THREE, BOOKS, new Evaluator()).changes[1].became).toBe("certain");
  });

  test("passes a shift equal to the limit, and its report marks what is over", () => {
    expect([0.2, 0.1999].map((limit) => diffRulesets(sources, BOOKS, THREE, new Evaluator(), limit).passed)).toEqual([
      true,
      false,
    ]);
    const { title, tables } = diffReport(diffRulesets(sources, BOOKS, THREE, new Evaluator(), 0.15), "en");
    expect(title).toContain("Gate failed");
    expect(tables[0].rows.map((row) => row.at(-1))).toEqual(["now impossible, over the limit", "was certain"]);
  });

  test("sees an adventure's knock-outs move when no success does", () => {
    const diff = diffRulesets(
      [{ name: "Night", content: NIGHT }],
      BOOKS,
      rulesetOf({ hlidka: { fallDie: "1k4" } }),
      new Evaluator(),
      0,
    );
    expect(diff).toMatchObject({ changes: [], passed: false });
    expect(diff.consequences).toContainEqual(
      expect.objectContaining({ character: "Baldur / knockedOut", became: "impossible" }),
    );
  });

  test("watches a distribution at the same values before and after", () => {
    const fall = suite({ name: "fall", question: "hlidka fall", parameters: { height: 4 } });
    const { changes, added, removed } = diffRulesets(
      fall,
      BOOKS,
      rulesetOf({ hlidka: { fallDie: "1k12" } }),
      new Evaluator(),
    );
    expect([added, removed]).toEqual([[], []]);
    expect(changes[0]).toMatchObject({ character: "damage <= 6", before: 1, after: 0.5 });
  });

  test("parts a die's new mean from its new shape", () => {
    const dieChange = (checkDie) =>
      diffRulesets([], BOOKS, rulesetOf({ hlidka: { checkDie } }), new Evaluator()).dice[0];
    const close = (value) => expect.closeTo(value, 10);
    expect(dieChange("1k10 + 2")).toMatchObject({ meanShift: 2, fromMean: close(0.2), fromShape: close(0) });
    // 1k8 + 1 never shows the 1 or the 10.
    expect(dieChange("1k8 + 1")).toMatchObject({ meanShift: 0, fromMean: 0, fromShape: close(0.1) });
  });
});

describe("a baseline", async () => {
  const [a, b] = [check("a", 10), check("b", 12)];
  const baseline = await recorded(suite(a, b), BOOKS);

  test("passes in any order, and allows for floating point only", async () => {
    const shifted = (by) => ({ chances: baseline.chances.map((cell) => ({ ...cell, chance: cell.chance + by })) });
    const checks = await Promise.all([0, 5e-10, 5e-9].map((by) => gated(suite(b, a), shifted(by), BOOKS, 0)));
    expect(checks.map(({ passed }) => passed)).toEqual([true, true, false]);
  });

  test("fails on a case that came or went, whatever shift is allowed", async () => {
    expect(await gated(suite(a), baseline, BOOKS, 1)).toMatchObject({
      passed: false,
      removed: [{ obstacle: "b" }],
    });
    expect(await gated(suite(a, b, check("c", 9)), baseline, BOOKS, 1)).toMatchObject({
      passed: false,
      added: [{ obstacle: "c" }],
    });
  });

  test("keeps 0 and 1 for what is impossible and certain", async () => {
    const [nearlySure, nearlyHopeless] = await chancesIn(
      suite({ name: "a", notation: "2k6+ > -60" }, { name: "b", notation: "2k6+ > 900" }),
    );
    expect(nearlySure).toBeLessThan(1);
    expect(nearlyHopeless).toBeGreaterThan(0);
  });

  test("tells obstacles of one name apart, and refuses two sources of one name", async () => {
    const twice = { name: "Night", content: { ...NIGHT, obstacles: [NIGHT.obstacles[2], NIGHT.obstacles[2]] } };
    expect(new Set((await recorded([twice], BOOKS)).chances.map(({ obstacle }) => obstacle))).toEqual(
      new Set(["Guard", "Guard #2"]),
    );
    await expect(recorded([twice, twice], BOOKS)).rejects.toMatchObject({ code: "repeated-name" });
  });
});

describe("a suite's case", () => {
  test("lays its own rules over those in force", async () => {
    const cases = suite(check("own", 10, { rules: { hlidka: { tieSucceeds: true } } }), check("plain", 10));
    expect(await chancesIn(cases, THREE)).toEqual([0.4, 0.3]);
  });

  test("may take its numbers from a character", async () => {
    const climb = { name: "climb", notation: "Obr + Šplh + 2k6+ ~ 12", character: SAMPLE_CHARACTERS[0] };
    const { chances, warnings } = await recorded(
      suite(climb, { ...climb, name: "lame", set: { Obratnost: 0 } }),
      BOOKS,
    );
    expect(chances.map(({ chance }) => chance)).toEqual([8, 11].map((total) => expect.closeTo(reaches(total), 11)));
    expect(warnings).toEqual([]);
    await expect(recorded(suite({ ...climb, notation: "1k6" }), BOOKS)).rejects.toMatchObject({
      code: "needs-book-form",
    });
  });

  test("passes on a warning about a misspelt skill", async () => {
    const { warnings } = await recorded(
      suite({ name: "Wall", notation: "Akrobace (OBR) vs. 8", set: { OBR: 1, Akrobacie: 2 } }),
      BOOKS,
    );
    expect(warnings[0].en).toMatch(/^Wall: .*Did you mean Akrobacie/);
  });

  test("is named in its errors", async () => {
    const { place } = await recorded(suite(check("a", 1), check("b", "hard")), BOOKS).catch((error) => error);
    expect(place.path).toEqual(["cases", 1, "parameters", "difficulty"]);
  });
});

// Users' baselines hold these. A changed, added or removed case fails their gate when they update Kostka.
test("the built-in suite's names and parameters stay as they are", async () => {
  const { name, content } = builtInSuite();
  const lines = content.cases.map((it) => `${name} | ${it.name} | ${it.question} | ${JSON.stringify(it.parameters)}\n`);
  await expect(lines.join("")).toMatchFileSnapshot("fixtures/built-in-suite.txt");
});
