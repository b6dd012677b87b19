import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { browserTest } from "./site.ts";

const DIST = join(import.meta.dirname, "../notebooks/dist");
/** The site is served from a folder, where an absolute asset path would fail. */
const FOLDER = "/notebooks/";

/** `index` is the notebooks' address. A test that uses it fails on any error or outside request. */
const test = browserTest.extend<{ index: string }>({
  index: async ({ page, context }, use) => {
    const files = sirv(DIST);
    const server = createServer((request, response) => {
      if (!request.url?.startsWith(FOLDER)) return void response.writeHead(404).end();
      request.url = request.url.slice(FOLDER.length - 1);
      files(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    await context.route(
      (url) => url.origin !== origin,
      (route) => {
        faults.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(origin + FOLDER);
    server.closeAllConnections();
    server.close();
    expect(faults).toEqual([]);
    await expect(page.locator(".observablehq--error")).toHaveCount(0);
  },
});

const NOTEBOOKS = [
  {
    // Two sixes and then five more points, each an even chance: 36 × 2^5.
    name: "open-roll",
    charts: 3,
    en: ["3 times as long has a chance of 1 in 1,152", "After 10,000,000 simulated jumps"],
    cs: ["3× delší má šanci 1 : 1 152", "Po 10 000 000 simulovaných skocích"],
  },
  {
    // The five middle results of 2k6 come up 24 times in 36.
    name: "flat-and-bell",
    charts: 4,
    en: ["+5 is worth up to 50 percentage points in Hlídka and 66.7 percentage points in DrD+"],
    cs: ["+5 přidá v Hlídce až 50 p. b. a v DrD+ až 66,7 p. b."],
  },
  {
    // That three of four pass the guard falls from 82.2 % to 57.7 %.
    name: "tuning",
    charts: 4,
    en: ["the most affected by 24.4 percentage points, so the gate fails"],
    cs: ["nejvíce o 24,4 p. b., takže kontrola s limitem 10 p. b. neprojde"],
  },
  {
    // Three wolves kill in about 3 % of evenings and four in nearly 6 %, both far from the target of 4 %.
    name: "evening",
    charts: 3,
    en: ["scene left out” helps most", "= 3, the chance of a death goes from", "The target is met."],
    cs: ["= 3 bude šance na smrt", "Cíl je splněn."],
  },
];

function expectWords(page: Page, words: string): Promise<void> {
  return expect(page.locator("main")).toContainText(words);
}

/** What is tried on each notebook once it has been worked out in English. */
const INPUTS: Record<string, (page: Page) => Promise<void>> = {
  // The switch changes the language, keeps the inputs and outlives a reload.
  async "flat-and-bell"(page) {
    await page.getByRole("spinbutton", { name: "Bonus", exact: true }).fill("3");
    await expectWords(page, "+3 is worth up to 30 percentage points");
    await page.getByLabel("Čeština").check();
    await expectWords(page, "+3 přidá v Hlídce až 30 p. b.");
    await page.reload();
    await expectWords(page, "Závěr");
  },

  // The simulation runs in workers, agrees with the exact chance and follows its seed.
  async "open-roll"(page) {
    const longer = page.getByRole("table", { name: "Simulation" }).getByRole("row", { name: "longer" });
    const seen = longer.getByRole("cell").nth(1);
    expect(page.workers()).not.toEqual([]);
    const first = await seen.innerText();
    const expected = 1e7 / 1152;
    expect(Math.abs(Number(first.replaceAll(",", "")) - expected)).toBeLessThan(5 * Math.sqrt(expected));

    const seed = page.getByRole("spinbutton", { name: "Seed" });
    await seed.fill("2");
    await expect(seen).not.toHaveText(first);
    // The second change cuts the run of the first one short.
    await seed.fill("3");
    await seed.fill("1");
    await expect(seen).toHaveText(first);
  },

  // A target that no value meets is said to be out of reach.
  async evening(page) {
    await page.getByLabel("What to vary").selectOption({ label: "Hit points of the water goblin (Vodník)" });
    await page.getByRole("spinbutton", { name: "Chance of a death" }).fill("1");
    await expectWords(page, "No value that was tried meets the target");
    await expectWords(page, "Hit points = 15, the chance of a death");
    await page.getByLabel("Čeština").check();
    await expectWords(page, "Cíl nesplní žádná zkoušená hodnota");
    await expectWords(page, "= 15 bude šance");
  },

  // The gate passes with a wider limit, and with the books' own rule.
  async tuning(page) {
    await page.getByRole("spinbutton", { name: "Allowed shift" }).fill("25");
    await expectWords(page, "the gate passes at a limit of 25 percentage points");
    await page.getByRole("spinbutton", { name: "Advantage" }).fill("5");
    await expectWords(page, "No chance moved");
  },
};

for (const [language, locale, width] of [
  ["en", "en-GB", 1280],
  ["cs", "cs-CZ", 360],
] as const) {
  test.describe(`notebooks in ${locale} at ${width} px`, () => {
    test.use({ locale, viewport: { width, height: 800 } });

    for (const notebook of NOTEBOOKS) {
      test(`${notebook.name} opens from the index, computes, draws and follows its inputs`, async ({ page, index }) => {
        await page.goto(index);
        await page.locator(`a[href*="${notebook.name}.html"]`).click();
        for (const words of notebook[language]) await expectWords(page, words);
        await expect(page.locator("html")).toHaveAttribute("lang", language);

        const charts = page.locator("figure > svg");
        await expect(charts).toHaveCount(notebook.charts);
        for (const chart of await charts.all()) {
          await expect(chart).toBeVisible();
          const marks = chart.locator(
            ":is([data-mark=line], [data-mark=link]) path[d], :is([data-mark=cell], [data-mark=rect]) rect",
          );
          await expect(marks).not.toHaveCount(0);
        }
        await expect(page.locator("main")).not.toContainText(/NaN|undefined|\[object/);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        if (language === "en") await INPUTS[notebook.name](page);
      });
    }
  });
}
