import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ENTRIES, folderWith, json, kostka, ROOT } from "./kostka.ts";

const CHECK = "hlidka check --attribute 4 --skill 4 --difficulty 13";
const near = (value) => expect.closeTo(value, 9);

describe("JSON", () => {
  test.each([
    [CHECK, { method: "exact", chances: { success: 0.5, failure: 0.5 }, mean: 13.5, omitted: 0, warnings: [] }],
    ['odds "2k6 >= 7"', { chances: { success: near(21 / 36) } }],
    [
      "odds -1k2",
      {
        distribution: [
          [-2, 0.5],
          [-1, 0.5],
        ],
      },
    ],
    ['odds "Akrobacie (OBR) vs. 10" --set OBR=4 --set Akrobacie=2 --modifier -1', { chances: { success: 0.5 } }],
    [`${CHECK} --advantage --rules examples/rules/advantage-3.yaml`, { chances: { success: near(0.8) } }],
    ["roll 2k6+ --faces 6,6,4,2", { total: 13, faces: [6, 6, 4, 2] }],
    ["drdplus scale --quantity distance --bonus 20", { bonus: 20, value: 10, unit: "m" }],
    ["drdplus character examples/characters/hrun.yaml", { name: "Hrun", level: 5, derived: expect.any(Object) }],
    ["tune --game hlidka --bonus 8 --target 65%", { difficulty: 11, chance: near(0.7), neighbours: expect.any(Array) }],
    ["tune --game hlidka --difficulty 11 --target 65%", { bonus: 8 }],
    ["tune examples/hlidka.yaml --obstacle Kastelán --target 50% --for Jitřenka", { difficulty: 11 }],
    ["convert --from hlidka --bonus 8 --difficulty 15", { difficulty: 9, before: near(0.3), after: near(10 / 36) }],
    ["balance --no-fights", { hlidka: { mean: 5.5, liveDifficulties: 9 }, exchangeRate: expect.closeTo(1.122, 3) }],
    [
      "sheet --game hlidka --party examples/tables/party.csv --obstacles examples/tables/obstacles.csv",
      { rows: { 0: { obstacle: "Hradby", chances: { Willy: 1, Baldur: 0.6, Jitřenka: 0.3 }, everyone: near(0.18) } } },
    ],
  ])("%s", async (line, expected) => {
    expect(await json(line)).toMatchObject(expected);
  });

  test("a simulation gives the same counts on any number of workers", async () => {
    const one = await json(`${CHECK} --trials 3e6 --seed 7 --workers 1`);
    expect(one).toMatchObject({ method: "simulated", trials: 3e6, seed: 7, intervals: { success: { length: 2 } } });
    expect(Math.abs(one.chances.success - 0.5)).toBeLessThan(5 * Math.sqrt(0.25 / 3e6));
    expect(await json(`${CHECK} --trials 3e6 --seed 7 --workers 2`)).toEqual(one);
  });

  test("--script prints notation that gives the same answer", async () => {
    const { reading } = await json(`${CHECK} --script`);
    expect((await json(`odds "${reading}"`)).chances).toEqual({ success: 0.5, failure: 0.5 });
  });

  test("a file called - is standard input", async () => {
    const { chances } = await json(`${CHECK} --rules -`, { input: "hlidka: { tieSucceeds: true }" });
    expect(chances.success).toBeCloseTo(0.6, 9);
  });
});

describe("language", () => {
  test.each([
    ["", { LC_ALL: "en_US.UTF-8" }, /Success\s+58\.3\s%/],
    ["", { LC_ALL: "cs_CZ.UTF-8" }, /Úspěch\s+58,3\s%/],
    ["--lang en", { LC_ALL: "cs_CZ.UTF-8" }, /Success/],
    ["--lang=cs", {}, /Úspěch/],
  ])("%s with %j", async (flag, env, expected) => {
    expect((await kostka(`odds "2k6 >= 7" ${flag}`, { env })).stdout).toMatch(expected);
  });

  test("the help is Czech throughout", async () => {
    const { stdout } = await kostka("sheet --help --lang cs");
    expect(stdout).toContain("Použití: kostka sheet [přepínače] [soubor]");
    expect(stdout).not.toMatch(/Options|Arguments|Examples|\bthe\b/);
  });
});

describe("bad input exits 2 with a message and no stack trace", () => {
  const cwd = folderWith({
    "twins.yaml":
      "game: hlidka\nparty:\n  - { name: Eva, OBR: 1 }\n  - { name: Eva, OBR: 2 }\nobstacles:\n  - { name: Zeď, check: (OBR) vs. 8 }\n",
  });
  test.each([
    ["shet", "Did you mean sheet?"],
    ["shet --lang cs", "Chyba: neznámý příkaz 'shet'"],
    ["hlidka", "Usage: kostka hlidka"],
    ["hlidka check --difficulty 8", "--attribute: Missing"],
    ["hlidka check --attribute x --difficulty 8 --lang cs", "--attribute: Má to být celé číslo"],
    [`${CHECK} --modifier 1 --modifier 2`, "--modifier is given twice"],
    ["odds 1k6+a", "  1k6+a\n      ^"],
    ["odds 1k6 --trials 1e12", "1e11"],
    ["tune --game drdplus --bonus 0 --target 100%", "100"],
    ["sheet nothing.yaml", "nothing.yaml: The file cannot be read"],
    ["sheet twins.yaml", "twins.yaml, line 4, name: Two characters are called Eva"],
    ["sheet twins.yaml --json --lang cs", "twins.yaml, řádek 4"],
    ["sheet examples/hlidka.yaml --game drdplus", "is for hlidka"],
    ["sheet examples/hlidka.yaml --out sheet.pdf", ".html, .md, .csv, .xlsx"],
    ["odds 1k6 --rules examples/hlidka.yaml", "This is an adventure, but a ruleset belongs here"],
  ])("%s", async (line, message) => {
    const { status, stdout, stderr } = await kostka(line, { cwd });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test.each([...ENTRIES, "drdplus character"])("the example in the help of %s runs", async (id) => {
  const [, example] = /^ {2}kostka (.*)$/m.exec((await kostka(`${id} --help`)).stdout);
  expect(example.startsWith(id)).toBe(true);
  const { status, stdout, stderr } = await kostka(example, { cwd: join(ROOT, "examples/characters") });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/\d/);
  expect(stdout).not.toMatch(/undefined|NaN|\[object/);
});

test.each([
  ["--roll --seed 1 --trials 100", "Not used with --roll: --trials.\n"],
  ["--script --roll --workers 2 --lang cs", "S přepínačem --script se nepoužije: --roll, --workers.\n"],
  ["--roll --seed 1", ""],
])("a flag that changes nothing is named: %s", async (flags, stderr) => {
  expect(await kostka(`${CHECK} ${flags}`)).toMatchObject({ status: 0, stderr });
});
