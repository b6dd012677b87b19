import { join } from "node:path";
import { expect } from "@playwright/test";
import { kostka, ROOT, SHEET, settled, test } from "./site.ts";

test("the page's spotlight is the command's", async ({ page }) => {
  const { spotlight } = kostka<{ spotlight: Record<string, { best: string[]; neverBest: boolean }> }>(
    "sheet",
    join(ROOT, "examples", "hlidka.yaml"),
  );
  await page.goto(SHEET);
  const chart = page.locator('[data-chart="spotlight"]');
  await expect(chart.locator(".takeaway")).toContainText("Most often the best");
  await settled(page);
  expect(Object.keys(spotlight).length).toBeGreaterThan(1);
  for (const [name, { best, neverBest }] of Object.entries(spotlight)) {
    await expect(chart.locator(".picture")).toContainText(name);
    await expect(page.locator(".spotlights div", { hasText: name }).locator("dd").first()).toHaveText(
      neverBest ? "Never the best" : `Best chance: ${best.join(", ")}`,
    );
  }
});
