import { BOOKS, ObstacleCheck, Party, readAdventure, rulebookOf, rulesetOf, SAMPLE_CHARACTERS } from "@kostka/rules";
import { describe, expect, test } from "vitest";
import { Evaluator, makeSheet, sheetReport } from "../src/index.ts";
import { FACES, NIGHT, reaches } from "./support.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 11));
const probabilities = (chances) => chances.map((chance) => chance?.probability);
const share = (list, holds) => list.filter(holds).length / list.length;
const everyRoll = (count, sides) =>
  count === 0 ? [[]] : everyRoll(count - 1, sides).flatMap((rest) => FACES(sides).map((face) => [...rest, face]));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const withObstacle = (obstacle) =>
  makeSheet({ ...NIGHT, obstacles: [{ name: "It", ...obstacle }] }, BOOKS, new Evaluator());

describe("a Hlídka sheet against every roll of the dice", () => {
  const sheet = makeSheet(NIGHT, BOOKS, new Evaluator());
  const [wall, dart, guard] = sheet.rows;
  const [WALL_BONUSES, DART_BONUSES] = [
    [5, -1, 2],
    [3, 3, 1],
  ];
  const FALLS = everyRoll(3, 6).map(sum);

  /** For each face of the k10 and each roll of damage, what is taken. */
  const damages = (bonus, difficulty, harms) =>
    FACES(10).flatMap((face) => harms.map((harm) => (face + bonus > difficulty ? 0 : harm)));

  test("at least n succeed", () => {
    const passed = everyRoll(3, 10).map((faces) => faces.filter((face, who) => face + WALL_BONUSES[who] > 8).length);
    expect(probabilities(wall.atLeast)).toEqual(near([1, 2, 3].map((n) => share(passed, (count) => count >= n))));
    expect(wall.best).toEqual(["Willy"]);
    expect(dart.best).toEqual(["Willy", "Baldur"]);
  });

  test("an opponent rolls anew against each character", () => {
    const wins = [4, -1, 2].map((bonus) => share(everyRoll(2, 10), ([own, theirs]) => own + bonus > theirs + 3));
    expect(probabilities(guard.cells.map(({ success }) => success))).toEqual(near(wins));
    expect(guard.atLeast[2].probability).toBeCloseTo(wins[0] * wins[1] * wins[2], 12);
  });

  test("expected damage, knock-out and death", () => {
    const taken = WALL_BONUSES.map((bonus) => damages(bonus, 8, FALLS));
    expect(wall.cells.map((it) => it.expectedDamage)).toEqual(near(taken.map((list) => sum(list) / list.length)));
    const knockedOut = NIGHT.party.map(({ hitPoints }, who) => share(taken[who], (damage) => damage >= hitPoints));
    expect(probabilities(wall.cells.map((it) => it.knockedOut))).toEqual(near(knockedOut));
    expect(wall.cells[0].dead.probability).toBeCloseTo(
      share(taken[0], (damage) => 7 - damage < -8),
      12,
    );
    expect(wall.cells[1].dead.possible).toBe(false);
    expect(wall.cells[2].dead).toBeUndefined();
    expect(sheet.warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/Without ODO.*Vojen/)]);
  });

  test("still standing, with damage carried over and a negative roll healing nobody", () => {
    const darts = FACES(6).map((face) => Math.max(0, face - 2));
    const standing = NIGHT.party.map(({ hitPoints }, who) => {
      const second = damages(DART_BONUSES[who], 7, darts);
      const totals = damages(WALL_BONUSES[who], 8, FALLS).flatMap((first) => second.map((it) => first + it));
      return share(totals, (damage) => damage < hitPoints);
    });
    expect(probabilities(sheet.party.map((who) => who.standing))).toEqual(near(standing));
  });

  test("a cell explains itself", () => {
    const party = new Party(NIGHT.party, rulebookOf(BOOKS, "hlidka"));
    const { short, modifiers } = new ObstacleCheck(NIGHT.obstacles[1], party).planFor(party.members[1]);
    expect(short).toBe("1k10 + 3 > 7");
    expect(modifiers.map(({ label, value }) => [label.en, value])).toEqual([
      ["OBR (Obratnost 8)", -1],
      ["Advantage", 5],
      ["GM's modifier", -1],
    ]);
  });

  test("house rules move it and are named", () => {
    const changed = makeSheet(NIGHT, rulesetOf({ hlidka: { advantage: 3 } }), new Evaluator());
    expect(probabilities(changed.rows[1].cells.map(({ success }) => success))).toEqual(near([0.6, 0.4, 0.4]));
    expect(sheetReport(changed, "cs").summary.join()).toMatch(/Domácí pravidla: Výhoda přidává \(Hlídka\): 5 → 3/);
  });

  test("every table of its report is rectangular", () => {
    const { tables } = sheetReport(sheet, "en");
    expect(tables).toHaveLength(6);
    for (const { columns, rows } of tables) for (const row of rows) expect(row).toHaveLength(columns.length);
  });
});

test("a row is the same whatever other rows share its check", () => {
  const obstacles = [
    {},
    { modifier: 2 },
    { advantage: ["Willy"] },
    { disadvantage: true, modifier: 5 },
    { check: "(OBR) vs. 9" },
    { check: "(ODO) vs. 8" },
    { check: "(OBR) vs. (INT)", opponent: { INT: 8 } },
    { onFailure: { damage: "2k6" } },
    { onFailure: { damage: "3k6" } },
  ].map((terms) => ({ name: "It", check: "(OBR) vs. 8", ...terms }));
  const { rows } = makeSheet({ ...NIGHT, obstacles }, BOOKS, new Evaluator());
  expect(rows.map(({ cells }) => cells)).toEqual(obstacles.map((it) => withObstacle(it).rows[0].cells));
});

test("impossible and certain are flagged, for the party too", () => {
  const [row] = withObstacle({ check: "(OBR) vs. 9", advantage: ["willy"] }).rows;
  const kinds = (chances) =>
    chances.map(({ possible, certain }) => (certain ? "certain" : possible ? "open" : "never"));
  expect(kinds(row.cells.map(({ success }) => success))).toEqual(["certain", "never", "open"]);
  expect(kinds(row.atLeast)).toEqual(["certain", "open", "never"]);
  expect(withObstacle({ check: "(OBR) vs. 30" }).rows[0].best).toEqual([]);
});

test("a skill that nobody has is a warning with the nearest name", () => {
  expect(withObstacle({ check: "Akrobace (OBR) vs. 8" }).warnings[0].en).toContain("Did you mean Akrobacie");
});

test.each([
  [{ check: "1k6 > 3" }, "not-a-check", ["check"]],
  [{ check: "(SIL) vs. 8" }, "missing-attribute", ["check"]],
  [{ check: "(OBR) vs. X" }, "missing-x", ["x"]],
  [{ check: "(OBR) vs. (SIL)" }, "missing-attribute", ["opponent"]],
  [{ check: "Obr + 2k6+ ~ 8" }, "other-game", ["check"]],
  [{ check: "(OBR) vs. 8", advantage: ["Wily"] }, "unknown-character", ["advantage"]],
  [{ check: "(OBR) vs. 8", onFailure: { fall: 9000 } }, "dice-limit", ["onFailure", "fall"]],
])("the obstacle %j is left out as %s, and the rest is shown", (obstacle, code, path) => {
  const { rows, problems } = makeSheet(
    { ...NIGHT, obstacles: [{ name: "It", ...obstacle }, NIGHT.obstacles[0]] },
    BOOKS,
    new Evaluator(),
  );
  expect(problems).toMatchObject([{ code, place: { path: ["obstacles", 0, ...path] } }]);
  expect(rows.map(({ index }) => index)).toEqual([1]);
});

test("two characters of one name are a problem", () => {
  const { problems } = makeSheet(
    { ...NIGHT, party: [...NIGHT.party, { name: "WILLY", values: {} }] },
    BOOKS,
    new Evaluator(),
  );
  expect(problems).toMatchObject([{ code: "repeated-name", place: { path: ["party", 3, "name"] } }]);
});

describe("a DrD+ sheet", () => {
  const { rows, problems } = makeSheet(
    {
      game: "drdplus",
      title: "",
      party: [
        { name: "Lasice", values: { Smysly: 4, Obr: 1, Odl: -6 } },
        { name: "Hrun", values: { Sms: 0 }, character: SAMPLE_CHARACTERS[0] },
      ],
      obstacles: [
        { name: "Tracks", check: "Sms + 2k6+: nic ~ 10 ~ stopy ~ 13 ~ počet" },
        { name: "Cliff", check: "Obratnost + Šplh + 2k6+ ~ 9", onFailure: { damage: "3k6" } },
        { name: "Luck", check: "2k6+ ~ 7", advantage: true },
      ],
    },
    BOOKS,
    new Evaluator(),
  );

  test("shows the tiers, and counts the lowest as success", () => {
    expect(rows[0].tiers.map(({ band }) => band.cs)).toEqual(["9 a méně: nic", "10–12: stopy", "13 a více: počet"]);
    [4, 0].forEach((senses, who) => {
      const [tracks, count] = [reaches(10 - senses), reaches(13 - senses)];
      expect(probabilities(rows[0].cells[who].tiers)).toEqual(near([1 - tracks, tracks - count, count]));
      expect(rows[0].cells[who].success).toEqual({
        probability: expect.closeTo(tracks, 12),
        possible: true,
        certain: false,
      });
    });
  });

  test("takes a built character's properties and skills", () => {
    expect(rows[1].cells.map(({ bonus }) => bonus)).toEqual([1, 3 + 1]);
  });

  test("knocks out at two rows of wounds and kills at three", () => {
    const { knockedOut, dead } = rows[1].cells[0];
    const expected = [10, 15].map((least) => (1 - reaches(8)) * share(everyRoll(3, 6), (faces) => sum(faces) >= least));
    expect(probabilities([knockedOut, dead])).toEqual(near(expected));
  });

  test("has no advantage", () => {
    expect(problems).toMatchObject([{ code: "no-advantage" }]);
  });
});

test.each([
  [-3, true],
  [-4, false],
  [3, false],
])("a DrD+ fall with HmP %i rests on how a negative half is rounded: %s", (HmP, rests) => {
  const adventure = readAdventure({
    game: "drdplus",
    party: [{ name: "Skřítek", Obr: 1, Odl: 0, HmP }],
    obstacles: [{ name: "Sráz", check: "Obr + 2k6+ ~ 9", onFailure: { fall: 4 } }],
  });
  const { assumptions } = makeSheet(adventure, BOOKS, new Evaluator());
  expect(assumptions.some(({ en }) => en.includes("negativeHalves"))).toBe(rests);
});
