// The built dashboard in Chromium. Times are taken inside the page, so the driver's own delays are not in them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Locator, type Page } from "@playwright/test";
import { PROGRAMS } from "../../../e2e/browsers.ts";
import { button, field, fileAction, headline, ROOT, serveSite, settled, showView } from "../../../e2e/site.ts";
import { figure, median, milliseconds, type Row } from "../measure.ts";
import { largeAdventure } from "./command.ts";

const KEYSTROKES = 21;

/** Holds back every script that the first answer does not need, so that the count is of what it waits for. */
async function scriptBeforeFirstAnswer(page: Page, url: string): Promise<Row> {
  const scripts = new Set<string>();
  await page.route("**/*.js", (route) => {
    const path = new URL(route.request().url()).pathname;
    if (/\/(draw|later-jobs|adventures)-/.test(path)) return undefined;
    scripts.add(path);
    return route.continue();
  });
  await page.goto(url);
  await headline(page).filter({ hasText: "40" }).waitFor();
  const size =
    [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(join(ROOT, "dist/web", path))).length, 0) / 1000;
  return {
    measure: "Gzipped script before the first answer",
    ours: `${figure(size)} kB`,
    target: "under 200 kB",
    met: size < 200,
  };
}

/** From an input event to the first frame after `watched` has changed, or has gone and come back. */
async function redrawTime(input: Locator, values: readonly string[], watched: string): Promise<number> {
  const samples: number[] = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    const elapsed = await input.evaluate(
      (element: HTMLInputElement, [value, selector]) =>
        new Promise<number>((resolve) => {
          let before = document.querySelector(selector)?.innerHTML;
          const started = performance.now();
          const observer = new MutationObserver(() => {
            const now = document.querySelector(selector)?.innerHTML;
            if (now === undefined) before = undefined;
            if (now === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
          if (element.isContentEditable) {
            element.focus();
            document.execCommand("selectAll");
            document.execCommand("insertText", false, value);
            return;
          }
          element.value = value;
          element.dispatchEvent(new Event("input", { bubbles: true }));
        }),
      [values[stroke % values.length], watched],
    );
    samples.push(elapsed);
    await input.page().waitForTimeout(200);
  }
  return median(samples);
}

function within(measure: string, elapsed: number, limit: number): Row {
  return { measure, ours: milliseconds(elapsed), target: `under ${limit} ms`, met: elapsed < limit };
}

async function keystrokes(page: Page, url: string): Promise<Row[]> {
  await page.goto(url);
  await settled(page);
  const answer = await redrawTime(field(page, "OBR"), ["1", "2", "3", "5", "6", "7"], ".answer .headline");
  const falling = ["7", "6", "5", "3", "2", "1"];
  const chart = await redrawTime(field(page, "OBR"), falling, ".picture");
  await page.goto(`${url}#/dice`);
  await settled(page);
  await page.locator(".cm-editor").first().waitFor();
  const dice = await redrawTime(
    field(page, "Roll 1"),
    ["2k6+ + 1", "2k6+ + 2", "2k6+ + 3"],
    '[data-chart="rolls"] .picture',
  );
  return [
    within("Odds: keystroke to answer", answer, 50),
    within("Odds: keystroke to the first chart", chart, 50),
    within("Dice: keystroke to chart", dice, 50),
  ];
}

async function sheetEdit(page: Page, url: string): Promise<Row> {
  await page.goto(`${url}#/adventure`);
  await (await fileAction(page, "Open a file")).setInputFiles({
    name: "large.yaml",
    mimeType: "text/yaml",
    buffer: Buffer.from(largeAdventure(8, 50)),
  });
  await button(page, "New adventure").click();
  await page.locator(".heat .cell").nth(399).waitFor();
  await showView(page, "Prepare");
  return within(
    "An edit to 8 characters × 50 checks, until their odds follow",
    await redrawTime(field(page, "P0: OBR"), ["1", "2", "3", "4"], ".scenes"),
    50,
  );
}

/** The browser reports only tasks of 50 ms or more. */
async function longestTaskIn(page: Page, measure: string, limit: number, work: () => Promise<void>): Promise<Row> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  await work();
  const longest = Math.max(0, ...(await tasks.jsonValue()));
  return { ...within(measure, longest, limit), ...(longest === 0 && { ours: "under 50 ms" }) };
}

async function longestTask(page: Page, url: string): Promise<Row> {
  await page.goto(`${url}#/dice`);
  await settled(page);
  await field(page, "Trials").selectOption("10000000000");
  return longestTaskIn(page, "Longest main-thread task in 5 s of simulation", 100, async () => {
    await button(page, "Simulate").click();
    await page.locator('[data-chart="simulation"] svg').waitFor();
    await page.waitForTimeout(5000);
    await button(page, "Stop").click();
  });
}

/** On the example that a first visit opens. Each edit meets the run of the one before it. */
async function evening(page: Page, url: string): Promise<Row[]> {
  await page.goto(`${url}#/adventure?view=prepare`);
  await page.locator(".verdict").waitFor();
  await settled(page);
  const hitPoints = page.locator(".grid tbody input").nth(1);
  const [tab, charts] = [page.locator(".document-bar .segments label").nth(2), page.locator(".evening .picture svg")];
  let estimate = 0;
  const longest = await longestTaskIn(page, "Evening: longest main-thread task, from edits to charts", 50, async () => {
    estimate = await redrawTime(hitPoints, ["9", "30", "14", "40"], '.verdict[data-stale="false"]');
    await tab.click();
    await charts.last().waitFor();
    await page.waitForTimeout(1000);
  });
  return [within("Evening: edit to first estimate", estimate, 150), longest];
}

export async function dashboard(): Promise<Row[]> {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: PROGRAMS.chromium });
  try {
    const rows: Row[] = [];
    for (const measure of [scriptBeforeFirstAnswer, keystrokes, sheetEdit, longestTask, evening]) {
      const context = await browser.newContext({ locale: "en", serviceWorkers: "block" });
      rows.push(...[await measure(await context.newPage(), site.url)].flat());
      await context.close();
    }
    return rows;
  } finally {
    await browser.close();
    site.stop();
  }
}
