// The main jobs in Chromium, Firefox and WebKit. Each number is held against the command's.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PROGRAMS } from "./browsers.ts";
import { startChromium } from "./drivers/chromium.ts";
import { startFirefox } from "./drivers/firefox.ts";
import { Visitor } from "./drivers/visitor.ts";
import { kostka, ROOT, serveSite, browserTest as test } from "./site.ts";

interface Site {
  readonly url: string;
  readonly stop: () => void;
}
interface Chances {
  readonly chances: Record<string, number>;
}
interface Sheet {
  readonly rows: Chances[];
}

const example = (name: string): string => join(ROOT, "examples", name);
const percent = (chance: number, places = 0): string => `${Number((100 * chance).toFixed(places))} %`;
/** A certain result has a mark before it. */
const cellsOf = ({ rows }: Sheet): RegExp[] =>
  rows.flatMap(({ chances }) => Object.values(chances).map((chance) => new RegExp(`(^| )${percent(chance)}$`)));

function written(name: string, content: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

const houseRule = (): string[] => ["--rules", written("rules.yaml", "kostka: 1\nhlidka: { advantage: 3 }\n")];

const HEADLINE = ".answer .headline";
const CELLS = ".heat .cell button";
const DEATHS = ".key-figures > div:first-child strong";
const TRIALS = "10000";

/** In order: a job goes on from where the one before it ended. */
const JOBS: Record<string, (visitor: Visitor, site: Site) => Promise<void>> = {
  async "a typed check"(visitor, { url }) {
    await visitor.open(url);
    await visitor.sees(HEADLINE, "40 %");
    await visitor.fill("Check", "Obr + 2k6+ ~ 12");
    await visitor.fill("Obr", "3");
    const { chances } = kostka<Chances>("odds", "Obr + 2k6+ ~ 12", "--set", "Obr=3");
    await visitor.sees(HEADLINE, percent(chances.success, 1));
    await expect.poll(() => visitor.texts(".picture svg text")).toContain("12");
  },

  async "a simulation in workers"(visitor) {
    await visitor.choose("Trials", "1000");
    await visitor.click("Simulate");
    await visitor.reads("Finished");
    const { chances } = kostka<Chances>("odds", "Obr + 2k6+ ~ 12", "--set", "Obr=3", "--trials", "1000", "--seed", "1");
    expect(await visitor.texts(".simulation tbody tr:first-child td")).toContain(percent(chances.success, 1));
  },

  async "a script"(visitor) {
    const script = "a = 4k6kh3\na + 1k4 >= 15";
    await visitor.click("Dice");
    await visitor.sees(".script-editor:has(.cm-editor) > label", "Roll 1", "Roll 2", "Roll 3");
    await visitor.fill("Roll 1", script);
    await visitor.reads(percent(kostka<Chances>("odds", script).chances.success, 1));
  },

  async "an error in the editor, and a name that it completes"(visitor) {
    await visitor.fill("Roll 1", "2k6 + * 3");
    await visitor.sees(".code-fault", "*");
    await visitor.fill("Roll 1", "wors");
    await expect.poll(() => visitor.texts(".cm-completionLabel")).toContain("worst(n, x)");
  },

  async "the sheet"(visitor) {
    await visitor.follow("#/adventure?id=hlidka");
    await visitor.sees(CELLS, ...cellsOf(kostka("sheet", example("hlidka.yaml"))));
  },

  async "a house rule"(visitor) {
    await visitor.click("Rules");
    await visitor.fill("Advantage adds", "3");
    await visitor.reads("90 % → 70 %");
    await visitor.click("Adventure");
    await visitor.sees(CELLS, ...cellsOf(kostka("sheet", example("hlidka.yaml"), ...houseRule())));
  },

  async "an evening that is edited, played, reloaded and sent as a link"(visitor) {
    const file = written(
      "evening.yaml",
      readFileSync(example("hlidka-evening.yaml"), "utf8").replace("count: 4", "count: 7"),
    );
    const { chances } = kostka<Chances>("play", file, "--trials", TRIALS, ...houseRule());
    const played = async (): Promise<void> => {
      await visitor.reads("Evenings played: 10,000.");
      await visitor.sees(DEATHS, percent(chances.death, 1));
    };
    await visitor.follow(`#/adventure?id=hlidka-evening&view=prepare&trials=${TRIALS}`);
    await visitor.fill("How many", "7");
    await visitor.click("Evening");
    await played();
    await visitor.reload();
    await played();

    await visitor.click("File", "Copy link");
    await visitor.reads("The link is copied.");
    const link = await visitor.pasted();
    await visitor.run(() => localStorage.clear());
    await visitor.open(link);
    await played();
    await visitor.reads("Rules from a link");
  },

  async "the table, with the server gone"(visitor, { stop }) {
    const figure = ".table-fighter:first-child .table-figure strong";
    const replayed = (): Promise<void> =>
      expect
        .poll(() => visitor.texts(".table-replay:not([aria-busy=true]) .table-figure strong"))
        .toContainEqual(expect.stringMatching(/\d/));
    await visitor.follow("#/adventure?id=hlidka&view=table");
    const chanceAt = (modifier: number): string =>
      percent(kostka<Chances>("odds", "1k10 + 0 vs. 5", `--modifier=${modifier}`).chances.success);
    await visitor.sees(figure, chanceAt(0));
    await expect.poll(() => visitor.run(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await visitor.click("Harder", "Harder");
    await visitor.sees(figure, chanceAt(-2));
    await replayed();
    stop();
    await visitor.reload();
    await visitor.sees(figure, chanceAt(-2));
    await replayed();
  },
};

for (const [name, program, start] of [
  ["Chromium", PROGRAMS.chromium, startChromium],
  ["Firefox", PROGRAMS.firefox, startFirefox],
  // Every worker of the test runner reads this file, and only one needs Selenium, which is large.
  ["WebKit", PROGRAMS.webkit, async (path: string) => (await import("./drivers/webkit.ts")).startWebKit(path)],
] as const) {
  test(`the main jobs work in ${name}`, async () => {
    if (!program) return test.skip(true, `${name} is not installed.`);
    test.slow();
    const driver = await start(program);
    const site = await serveSite();
    const visitor = new Visitor(driver);
    try {
      for (const [title, job] of Object.entries(JOBS)) {
        await test.step(title, async () => {
          await job(visitor, site);
          expect([await visitor.faults(), await visitor.texts(".notice.error")]).toEqual(["", []]);
        });
      }
    } finally {
      site.stop();
      await driver.quit();
    }
  });
}
