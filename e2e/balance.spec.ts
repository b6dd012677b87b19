import { expect } from "@playwright/test";
import { button, downloaded, kostka, test } from "./site.ts";

test("the exact measures come first, and the fights can be stopped, started again and downloaded", async ({ page }) => {
  const fights = page.getByRole("region", { name: "What decides a fight" });
  // The fights' code is held back, so that they cannot be over before they are stopped.
  let release = (): void => undefined;
  const isReleased = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(/\/fights-[\w-]+\.js$/, async (route) => {
    await isReleased;
    await route.continue();
  });
  await page.goto("/#/balance");
  await expect(page.locator(".chart svg")).toHaveCount(8);
  await expect(fights.getByRole("progressbar")).toBeVisible();
  await button(fights, "Stop").click();
  await expect(fights.getByRole("status")).toHaveText("Stopped");
  expect(String(await downloaded(page, button(page, "Download report")))).toContain("The fights were not simulated");

  release();
  await button(fights, "Start again").click();
  const { findings } = kostka<{ fights: { findings: { takeaway: string }[] } }>("balance").fights;
  await expect(fights.locator(".takeaway")).toHaveText(findings.map(({ takeaway }) => takeaway));
  await expect(fights.locator(".chart svg")).toHaveCount(6);
  await expect(fights).toContainText("Nobody has a shield");
  const report = String(await downloaded(page, button(page, "Download report")));
  expect(report.match(/<svg/g)).toHaveLength(14);
  expect(report).toContain("Simulated: 600,000 fights");
});
