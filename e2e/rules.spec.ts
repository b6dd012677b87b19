import { expect } from "@playwright/test";
import { button, downloaded, field, goTo, SHEET, test } from "./site.ts";

test("advantage 3 moves the diff, the Balance page and the odds sheet", async ({ page }) => {
  const guards = page
    .locator(".heat")
    .getByRole("row", { name: /^Stráž/ })
    .getByRole("button");
  const advantage = page.locator('[data-chart="advantage"]');
  await page.goto(SHEET);
  await expect(guards).toHaveText(["99 %", "55 %", "72 %", "90 %"]);
  await page.goto("/#/balance?trials=10000");
  await expect(page.locator(".chart svg")).toHaveCount(14);
  await expect(advantage).toContainText("Advantage +5 adds up to 50 percentage points");
  await expect(page.locator(".banner")).toHaveCount(0);

  await goTo(page, "Rules");
  await field(page, "Advantage adds").fill("3");
  await expect(page.locator('[data-chart="shifts"] svg')).toContainText("90 % → 70 %");
  await field(page, "Measured on").selectOption("hlidka");
  await expect(page.locator('[data-chart="shifts"] svg')).toContainText("Stráž: Baldur");
  expect(String(await downloaded(page, button(page, "MD")))).toMatch(/Stráž +\| Baldur +\| +55\s% \| +36\s%/);
  expect(String(await downloaded(page, button(page, "Download")))).toBe("kostka: 1\nhlidka: { advantage: 3 }\n");

  await goTo(page, "Balance");
  await expect(advantage).toContainText("Advantage +3 adds up to 30 percentage points");
  await expect(advantage.locator("svg")).toContainText("Advantage +5, by the books");
  await goTo(page, "Adventure");
  await expect(guards).toHaveText(["94 %", "36 %", "55 %", "79 %"]);
  await expect(page.locator(".banner")).toContainText("House rules: Advantage adds (Hlídka): 5 → 3");

  await goTo(page, "Rules");
  await button(page, "Reset (5)").click();
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("a wrong setting is refused, and a table's cell can be edited", async ({ page }) => {
  await page.goto("/#/rules");
  await field(page, "Die of a check").fill("2k6");
  await expect(page.locator(".banner")).toBeVisible();
  await field(page, "Die of a check").pressSequentially("+1k0");
  await expect(field(page, "Die of a check")).toHaveAccessibleDescription(/at least one side/);
  await expect(page.locator(".banner")).toHaveCount(0);
  await page.getByText("Dračí doupě Plus", { exact: true }).click();
  await field(page, "Find a rule").fill("lock");
  await page.getByText("Bonuses to picking a lock").click();
  await field(page, "tool set").fill("6");
  await expect(page.locator('[data-chart="shifts"] svg')).toContainText("27.8 % → 41.7 %");
});

test("changed settings come first, but not while they are edited, and a search needs no diacritics", async ({
  page,
}) => {
  const rows = page.locator(".settings > li");
  await page.goto("/#/rules");
  await expect(page.locator('[data-chart="sample"] svg')).toContainText("90 % → 70 %");
  await expect(page.locator(".banner")).toHaveCount(0);
  const disadvantage = field(page, "Disadvantage takes away");
  const top = async (): Promise<number> => (await disadvantage.boundingBox())?.y ?? Number.NaN;
  await disadvantage.focus();
  const before = await top();
  await disadvantage.fill("2");
  await expect(page.locator(".banner")).toBeVisible();
  await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(1);
  await page.getByText("Falls and other hazards").click();
  await expect(rows.nth(3)).toContainText("Reset (5)");
  await page.reload();
  await expect(rows.first()).toContainText("Disadvantage takes away");
  await expect(disadvantage).toHaveCount(1);
  await button(page, "2k6 in Hlídka").click();
  await expect(rows.first()).toContainText("Reset (1k10)");

  await button(page, "Česky").click();
  await field(page, "Najít pravidlo").fill("PADU vyska");
  await expect(rows).toHaveText([/^Neškodná výška pádu/]);
  await field(page, "Najít pravidlo").fill("zpev");
  await button(page, "Ukázat: Dračí doupě Plus").click();
  await expect(field(page, "Zpěv se hází").locator("option")).toHaveText(["na Charisma", "na Zručnost a dovednost"]);
});

test("the solver finds difficulties, bonuses, ladders and conversions", async ({ page }) => {
  const answer = page.getByRole("region", { name: "Answer" });
  await page.goto("/#/rules?tab=solver");
  await field(page, "Bonus to the roll").fill("8");
  await expect(answer.getByRole("heading").first()).toHaveText("Difficulty 11");
  const expected = {
    bonus: "Bonus +7",
    ladder: "Difficulties by level",
    convert: "DrD+: difficulty 5",
    obstacle: "Difficulty 10",
  };
  for (const [mode, title] of Object.entries(expected)) {
    await field(page, "What to find").selectOption(mode);
    await expect(answer.getByRole("heading").first()).toHaveText(title);
  }
  await field(page, "What to find").selectOption("difficulty");
  await page.getByText("Dračí doupě Plus", { exact: true }).click();
  await field(page, "Target chance, %").fill("100");
  await expect(field(page, "Target chance, %")).toHaveAccessibleDescription(/cannot be reached/);
});
