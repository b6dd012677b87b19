import { expect } from "@playwright/test";
import { button, downloaded, field, goTo, headline, kostka, scriptIn, settled, test } from "./site.ts";

test("a typed check gives its chance, and follows each field", async ({ page }) => {
  await page.goto("/");
  await expect(headline(page)).toHaveText("40 %");
  await field(page, "Check").fill("Ověření: První pomoc (OBR) vs. 13");
  await field(page, "OBR").fill("4");
  await field(page, "První pomoc").fill("4");
  await expect(headline(page)).toHaveText("50 %");
  await field(page, "Disadvantage").check();
  await expect(headline(page)).toHaveText("0 %");

  await field(page, "Check").fill("Obr + 2k6+ ~ 25");
  await field(page, "Obr").fill("0");
  await expect(headline(page)).toHaveText("1 in 294,912");
  await expect(page).toHaveURL(/25.*set\.obr=0|set\.obr=0.*25/);
  await page.reload();
  await expect(headline(page)).toHaveText("1 in 294,912");
});

test("the total's chart shows the threshold, and any number can be charted from its field", async ({ page }) => {
  await page.goto("/");
  const chart = page.locator('[data-chart="split"]');
  await expect(chart.locator("svg")).toContainText("Must exceed 12");
  await expect(chart).toContainText("That takes 13 or more");
  await button(chart, "Table").click();
  await expect(chart.getByRole("row", { name: /^12 / }).getByRole("cell")).toHaveText(["12", "10 %", "0 %"]);
  await expect(chart.getByRole("row", { name: /^13 / }).getByRole("cell")).toHaveText(["13", "0 %", "10 %"]);

  const varied = page.getByRole("region", { name: "What if it were different?" });
  await button(page, "Vary in a chart: Akrobacie").click();
  await expect(varied.locator(".picture svg").first()).toBeInViewport();
  await expect(field(varied, "Values to try")).toHaveValue("-2..6");
  await button(page, "Vary in a chart: Check").click();
  await expect(field(varied, "Values to try")).toHaveValue("8..16");

  await field(page, "What to work out").selectOption("hlidka contest");
  await button(page, "Vary in a chart: Each contestant's bonus").click();
  await expect(field(varied, "Values to try")).toHaveValue("-1..7");
  await expect(varied.locator(".takeaway").first()).toContainText("The first wins");
});

test("on a phone the duel's answer stays in view, and no filled or wrong field is folded away", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/#/odds?question=hlidka+duel&hitPoints=3&foeHitPoints=2&foeOdo=x");
  const [foe, gist] = [page.getByRole("group", { name: "Foe" }), page.locator(".gist")];
  await expect(gist).toBeInViewport();
  await expect(gist).toContainText('not "x"');
  await expect(field(page, "ODO modifier")).toHaveCount(0);
  await field(foe, "Foe: ODO modifier").fill("");
  await field(foe, "Foe: ODO modifier").fill("1");
  await expect(gist).toContainText("The hero wins");
  await button(foe, "More fields (4)").click();
  await field(foe, "Foe: Advantage").check();
  await button(foe, "Fewer fields").click();
  await expect(foe.getByRole("checkbox")).toHaveCount(1);
  await expect(gist).toBeInViewport({ ratio: 1 });
  await settled(page);
  await expect(gist.locator("strong")).toHaveText(await headline(page).innerText());
});

test("an ambiguous plus is refused beside the field", async ({ page }) => {
  await page.goto("/");
  await field(page, "Check").fill("2k6+-1 >= 7");
  await expect(field(page, "Check")).toHaveAccessibleDescription(/"2k6\+ - 1" for the open-ended roll/);
});

test("every question opens on an answer, and its script gives the same", async ({ page }) => {
  await page.goto("/");
  for (const game of ["Dračí Hlídka", "Dračí doupě Plus"]) {
    await page.getByText(game, { exact: true }).click();
    const picker = field(page, "What to work out");
    for (const id of await picker
      .locator("option")
      .evaluateAll((options) => options.map((it) => it.getAttribute("value") ?? ""))) {
      await picker.selectOption(id);
      await settled(page);
      await expect(headline(page), id).toHaveText(/\d/);
      await expect(page.getByRole("alert"), id).toHaveCount(0);
    }
  }
  await page.goto("/#/odds?question=hlidka+fall");
  await expect(headline(page)).toHaveText("99.01 %");
  await button(page, "Roll once").click();
  await expect(page.locator(".story")).toContainText("6k6: [");
  await button(page, "Open as script").click();
  await expect.poll(() => scriptIn(field(page, "Roll 1"))).toMatch(/steps = 3\n.*harm = hlidka\.fallDamage\(steps\)/s);
  await expect(page.locator(".chances")).toContainText("99.01 %");
});

test("a simulation gives the command's counts", async ({ page }) => {
  const { chances } = kostka<{ chances: { success: number } }>(
    "odds",
    "1k10 + 6 vs. 12",
    "--trials",
    "1000",
    "--seed",
    "7",
  );
  await page.goto("/");
  await field(page, "Trials").selectOption("1000");
  await page.getByText("Details", { exact: true }).click();
  await field(page, "Seed").fill("7");
  await button(page, "Simulate").click();
  await expect(page.getByText("Finished")).toBeVisible();
  const row = page.locator(".simulation").getByRole("row").nth(1);
  await expect(row.getByRole("cell")).toContainText([
    "Success",
    `${Math.round(1000 * chances.success) / 10} %`,
    "40 %",
  ]);
});

test("a simulation streams, and Stop ends its workers", async ({ page }) => {
  await page.goto("/#/dice");
  await settled(page);
  await field(page, "Trials").selectOption("10000000000");
  await button(page, "Simulate").click();
  const progress = page.getByRole("progressbar");
  await expect.poll(async () => Number(await progress.getAttribute("value"))).toBeGreaterThan(1e6);
  await expect(page.locator('[data-chart="simulation"] svg')).toBeVisible();
  const simulators = (): number => page.workers().filter((worker) => !worker.url().includes("engine")).length;
  expect(simulators()).toBeGreaterThan(0);
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped")).toBeVisible();
  await expect.poll(simulators).toBe(0);
  expect(Number(await progress.getAttribute("value"))).toBeLessThan(1e10);
});

test("a slow answer never replaces a newer one", async ({ page }) => {
  await page.goto("/");
  await settled(page);
  await field(page, "Check").fill("10000k1000 > 5005000");
  await expect.poll(() => page.workers().some((worker) => !worker.url().includes("engine"))).toBe(true);
  await field(page, "Check").fill("1k4 > 3");
  await expect(headline(page)).toHaveText("25 %");
  await expect.poll(() => page.workers().every((worker) => worker.url().includes("engine"))).toBe(true);
  await expect(headline(page)).toHaveText("25 %");
});

test("a chart has a tooltip, a table and downloads", async ({ page }) => {
  await page.goto("/#/dice");
  await settled(page);
  const chart = page.locator('[data-chart="rolls"]');
  await chart.locator("svg").hover();
  await expect(chart.locator('[data-mark="tip"], [aria-label="tip"]')).toContainText("Result:");
  const svg = String(await downloaded(page, button(chart, "Download SVG")));
  const parseErrors = await page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, "image/svg+xml").querySelectorAll("parsererror").length,
    svg,
  );
  expect([parseErrors, svg.includes("Rolls side by side")]).toEqual([0, true]);
  expect(String(await downloaded(page, button(chart, "Download the chart's data as CSV")))).toContain(
    "7,16.6666666667%,16.6666666667%,10%",
  );
  await page.getByText("At least", { exact: true }).click();
  await button(chart, "Table").click();
  await expect(chart.getByRole("row", { name: /^13 / })).toContainText("1.4 %");
});

test("the pages work by keyboard alone", async ({ page }) => {
  await page.goto("/");
  await settled(page);
  for (let presses = 0; !(await field(page, "OBR").evaluate((input) => input === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(20);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowUp");
  await expect(headline(page)).toHaveText("50 %");
  await goTo(page, "Adventure");
  await field(page, "Open").selectOption("hlidka");
  await page.locator(".heat .cell button").first().focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("1k10 > 5");
  await page.keyboard.press("Escape");
  await expect(page.locator(".heat .cell button").first()).toBeFocused();
  await page.goBack();
  await expect(headline(page)).toHaveText("50 %");
});
