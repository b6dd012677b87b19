import { expect } from "@playwright/test";
import { button, downloaded, field, kostka, test } from "./site.ts";

test("the verdict and the exact measures come first, and the fights can be stopped, started again and downloaded", async ({
  page,
}) => {
  const fights = page.getByRole("region", { name: "Fights", exact: true });
  // The simulator's worker is held back, so that they cannot be over before they are stopped.
  let release = (): void => undefined;
  const isReleased = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(/\/worker-[\w-]+\.js$/, async (route) => {
    await isReleased;
    await route.continue();
  });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/#/balance");
  const command = kostka<{ verdict: string[]; fights: { findings: { takeaway: string }[] } }>("balance");
  const verdict = page.getByRole("list", { name: "What a designer should know" });
  await expect(verdict.getByRole("listitem")).toHaveText(command.verdict);
  await expect(verdict).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".measure", { hasText: "Usable difficulties" })).toContainText("A difficulty is usable if");
  await expect(page.locator(".chart svg")).toHaveCount(8);
  await expect(fights.getByRole("progressbar")).toBeVisible();
  await button(fights, "Stop").click();
  await expect(fights.getByRole("status")).toHaveText("Stopped");
  expect(String(await downloaded(page, button(page, "Download report")))).toContain("The fights were not simulated");

  release();
  await button(fights, "Start again").click();
  const { findings } = command.fights;
  await expect(fights.locator(".takeaway")).toHaveText(findings.map(({ takeaway }) => takeaway));
  await expect(fights.locator(".chart svg")).toHaveCount(6);
  await expect(fights).toContainText("Nobody has a shield");
  const report = String(await downloaded(page, button(page, "Download report")));
  expect(report.match(/<svg/g)).toHaveLength(14);
  for (const words of [command.verdict[0], "A difficulty is usable if", "Simulated: 600,000 fights"])
    expect(report).toContain(words);

  await field(page, "Fights for each measure").selectOption("10000");
  await expect(fights).toContainText("Simulated: 10,000 fights");

  await page.goto('/#/balance?trials=10000&rules={"hlidka":{"advantage":2}}');
  await expect(verdict).toContainText("advantage does less than a second roll");
  await page.getByText("Changed by house rules: 5").click();
  await expect(page.getByText(`By the books: ${command.verdict[4]}`)).toBeVisible();
});
