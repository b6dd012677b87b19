import { join } from "node:path";
import { packLink } from "@kostka/files/link";
import { expect, type Page } from "@playwright/test";
import { button, cells, copiedLink, downloaded, field, kostka, ROOT, settled, showView, test } from "./site.ts";

const finished = (page: Page) => expect(page.getByText("Evenings played: 100,000.")).toBeVisible();
const keyFigure = (page: Page, label: string) => page.locator(".key-figures div", { hasText: label }).locator("strong");

test("a first visit on a phone opens on an evening's answer, which is the command's", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/#/adventure");
  await finished(page);
  await expect(page.locator(".verdict")).toBeInViewport({ ratio: 1 });
  const { chances } = kostka<{ chances: { death: number } }>("play", join(ROOT, "examples/hlidka-evening.yaml"));
  expect(Number.parseFloat(await keyFigure(page, "Someone dies").innerText())).toBeCloseTo(100 * chances.death, 0);
  await settled(page);
  expect(await page.locator(".chart svg").count()).toBeGreaterThan(2);
  expect(String(await downloaded(page, button(page, "Download MD")))).toContain(
    await page.locator(".verdict").textContent(),
  );

  await button(page, "One that goes badly").click();
  await expect(page.locator(".tale .story")).toContainText(/dead/);
  await showView(page, "Odds");
  await expect(cells(page).first()).toBeVisible();
  await expect(page.locator(".sheet")).toContainText(/leaves out|left out/);
});

test("the answer follows an edit in mid-run, and never stands over an adventure with an error", async ({ page }) => {
  const party = [{ name: "Eva", hitPoints: 10, ODO: 0 }];
  const link = packLink({ kostka: 1, game: "hlidka", party, scenes: [{ name: "Lavina", harm: { damage: 1 } }] });
  await page.goto(`/#/adventure?link=${link}&trials=10000000000`);
  await expect(keyFigure(page, "Someone dies")).toContainText("not once");
  await expect(button(page, "One that goes badly")).toBeDisabled();
  await showView(page, "Prepare");
  await field(page, "Damage").fill("1k6 +");
  await showView(page, "Evening");
  await expect(page.locator(".faults")).toContainText(/cannot be played yet.\s*Scene 1, Lavina/);
  await expect(page.locator(".key-figures")).toHaveCount(0);
  await button(page, "Show where").click();
  await expect(field(page, "Damage")).toBeFocused();
  // A total of 21 or more kills her.
  await field(page, "Damage").fill("1k2 + 19");
  await showView(page, "Evening");
  await field(page, "Evenings to play").selectOption("100000");
  await finished(page);
  const death = await keyFigure(page, "Someone dies").innerText();
  expect(Math.abs(Number.parseFloat(death) - 50)).toBeLessThan(1);

  await page.goto(await copiedLink(page));
  await finished(page);
  await expect(keyFigure(page, "Someone dies")).toHaveText(death);
});
