import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, json, kostka } from "./kostka.ts";

const EVENING = "play examples/hlidka-evening.yaml";

test.each(["hlidka", "drdplus"])("the %s example is a real but modest risk, and fits 100 columns", async (game) => {
  const line = `play examples/${game}-evening.yaml`;
  const { chances, warnings } = await json(`${line} --trials 2e4`);
  expect(chances.death).toBeGreaterThan(0.02);
  expect(chances.death).toBeLessThan(0.1);
  expect(warnings).toEqual([]);
  for (const flags of ["--lang en", "--lang cs", "--story --lang cs"]) {
    const { status, stdout } = await kostka(`${line} ${flags}`);
    expect([status, stdout.split("\n").filter((it) => it.length > 100)]).toEqual([0, []]);
  }
});

test("the seed decides the counts, and the workers do not", async () => {
  const [one, three, other] = await Promise.all(
    ["--workers 1", "--workers 3", "--seed 2"].map((flags) => json(`${EVENING} --trials 3e4 ${flags}`)),
  );
  expect(three).toEqual(one);
  expect(other.party).not.toEqual(one.party);
});

test("it takes tables, as the sheet does", async () => {
  const tables = "--game hlidka --party examples/tables/party.csv --obstacles examples/tables/obstacles.csv";
  const [{ party }, { standing }] = await Promise.all([json(`play ${tables}`), json(`sheet ${tables}`)]);
  expect(Object.keys(party)).toEqual(Object.keys(standing));
  for (const name of Object.keys(party)) expect(party[name].standing).toBeCloseTo(standing[name], 2);
});

test("--show tells an evening of that kind", async () => {
  expect((await json(`${EVENING} --show defeat`)).ending).toBe("defeat");
  expect((await kostka(`${EVENING} --story --show death`)).stdout).toMatch(/ is dead\./);
});

test.each(["html", "md", "csv", "xlsx"])("a report in %s replaces the last one", async (format) => {
  const cwd = folderWith();
  for (const seed of [1, 2]) {
    const { status, stdout } = await kostka(`${EVENING} --trials 1000 --seed ${seed} --out a.${format}`, { cwd });
    expect([status, stdout]).toEqual([0, expect.stringContaining(`Wrote a.${format}`)]);
  }
});

test("a spreadsheet gets each chance and the ends of its interval as numbers", async () => {
  const cwd = folderWith();
  const { chances, intervals } = await json(`${EVENING} --trials 1000 --out a.csv`, { cwd });
  const [head, first] = readFileSync(join(cwd, "a.csv"), "utf8").slice(1).split("\r\n");
  expect(head).toBe("Outcome,Chance,Chance: at least,Chance: at most");
  const numbers = first.split(",").slice(1).map(Number.parseFloat);
  expect(numbers).toEqual([chances.death, ...intervals.chances.death].map((it) => expect.closeTo(100 * it, 8)));
});

const BAD = `game: hlidka
party:
  - { name: Willy, hitPoints: 9, OBR: 1, ODO: 0, SIL: 0, weapon: dýka }
scenes:
  - name: Den
    fight:
      - { name: Orc, hitPoints: 5, weapon: sekyra }
`;

test.each([
  ["play bad.yaml", /bad\.yaml, line 7.*sekera/],
  ["play bad.yaml --story", /bad\.yaml, line 7/],
  [`${EVENING} --trials 0`, /^Error: --trials: /],
  [`${EVENING} --show victory`, /^Error: --show: /],
  [`${EVENING} --story --out a.html`, /^Error: --out: .*--story/],
  [`${EVENING} --trials 1e11 --out a.pdf`, /^Error: --out: .*\.html/],
])("%s is refused at its place", async (line, message) => {
  const { status, stderr } = await kostka(line, { cwd: folderWith({ "bad.yaml": BAD }) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("the sheet of an adventure with no check points to play, and prints no empty table", async () => {
  const { status, stdout } = await kostka("sheet a.yaml", { cwd: folderWith({ "a.yaml": BAD }) });
  expect([status, stdout.trim().split("\n").slice(1)]).toEqual([0, [expect.stringMatching(/“Den”.*kostka play/)]]);
});
