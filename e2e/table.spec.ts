import { writeFileSync } from "node:fs";
import { packLink } from "@kostka/files/link";
import { expect, type Locator, type Page } from "@playwright/test";
import { accessibilityFaults } from "./axe.ts";
import { button, downloaded, field, settled, showView, test } from "./site.ts";

const scene = (page: Page): Locator => page.locator(".table-scene-head h2");
const row = (page: Page, name: string): Locator =>
  page.locator(".table-fighter", { has: page.getByRole("heading", { name, exact: true }) });
const chance = (page: Page, name: string): Locator => row(page, name).locator(".table-figure strong");
const ahead = (page: Page, label: string): Locator =>
  page.locator(".table-replay .table-figure", { hasText: label }).locator("strong");

async function tap(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

const hero = (name: string, OBR: number) => ({ name, hitPoints: 10, OBR, ODO: 0, ÚČ: 0, OČ: 0, ZO: 0, Zranění: 0 });
const EVENING = {
  kostka: 1,
  game: "hlidka",
  title: "Rokle",
  party: [{ ...hero("Eva", 2), actions: [{ name: "Blesk", damage: 1, uses: 2 }] }, hero("Jan", 0)],
  scenes: [
    { name: "Lávka", check: "(OBR) vs. 5" },
    { name: "Potok", ifFailed: "Lávka", check: "(OBR) vs. 2" },
    { name: "Lavina", harm: { damage: 6 } },
    { name: "Vlci", fight: [{ ...hero("Vlk", 0), count: 2, hitPoints: 5, attacks: 0 }] },
    { name: "Tábor", rest: 2 },
  ],
};

test.describe("with the offline cache", () => {
  test.use({ serviceWorkers: "allow", viewport: { width: 360, height: 640 } });

  test("an evening is run on a phone with no network, and outlives a reload", async ({ page, context }) => {
    // The table, its worker's code and the simulator are first asked for when the network is gone.
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.goto(`/#/adventure?view=table&link=${packLink(EVENING)}`);
    await page.reload();
    await expect(chance(page, "Eva")).toHaveText("70 %");
    await expect(ahead(page, "They finish")).toHaveText(">99 %");
    for (const shown of [scene(page), chance(page, "Jan"), button(page, "Harder"), button(page, "Passed")])
      await expect(shown).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await tap(page, "Harder", "Harder", "Easier");
    await expect(page.locator(".table-roll")).toHaveText("(OBR) vs. 6");
    await expect(chance(page, "Jan")).toHaveText("40 %");
    await tap(page, "Everyone: Advantage", "Eva: Disadvantage");
    await expect(chance(page, "Jan")).toHaveText("90 %");
    await expect(chance(page, "Eva")).toHaveText("10 %");

    // With 6 points or fewer, the avalanche takes each of them down.
    await tap(page, "Eva: damage 5", "Jan: damage 5", "Jan: healing 1");
    await expect(ahead(page, "They finish")).toHaveText("<1 %");
    await page.reload();
    await expect(row(page, "Jan")).toContainText("6/10");
    await tap(page, "Undo", "Undo", "Passed");
    await expect(scene(page)).toHaveText("Lavina");
    await expect(chance(page, "Eva")).toHaveText(">99 %");
    await expect(chance(page, "Jan")).toHaveText("<1 %");
    await tap(page, "Previous scene", "Failed");
    await expect(scene(page)).toHaveText("Potok");

    await page.getByRole("button", { name: "4. Vlci" }).click();
    await tap(page, "Vlk 1: damage 5", "Vlk 2: out of play", "Eva: Blesk 2/2, use one", "Eva: damage 5");
    await expect(row(page, "Vlk 1")).toContainText("unconscious");
    await expect(page.locator(".table-scene-head strong")).toHaveText(">99 %");
    await tap(page, "Won");
    await expect(chance(page, "Eva")).toHaveText("2");
    await tap(page, "Heal everyone +2");
    await expect(row(page, "Eva")).toContainText("2/10");
    await tap(page, "Undo", "Eva: healing 1");
    await expect(chance(page, "Eva")).toHaveText("1");
    await expect(row(page, "Eva")).toContainText("Blesk 1/2");
    await settled(page);
    expect(await accessibilityFaults(page)).toEqual([]);
    await tap(page, "Next scene");
    await expect(scene(page)).toHaveText("The evening is over");
    await tap(page, "Start over");
    await expect(chance(page, "Eva")).toHaveText("70 %");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("adventure:")))).toEqual(
      [],
    );
  });
});

test("marks follow an edit of the adventure, leave it alone, and come back from a backup", async ({
  page,
  visitor,
}, info) => {
  await page.goto("/#/adventure?id=drdplus-evening&view=table");
  await expect(chance(page, "Lasice")).toHaveText("58 %");
  await tap(page, "Lasice: Malus −1");
  await expect(chance(page, "Lasice")).toHaveText("42 %");
  await tap(page, "Lasice: damage 5", "Lasice: damage 5", "Lasice: wound malus −2");
  await expect(row(page, "Lasice")).toContainText("malus −2 (only in a fight)");
  await tap(page, "Failed");
  await expect(scene(page)).toHaveText("Vlci");

  await showView(page, "Prepare");
  await page
    .locator(".party input")
    .nth(await indexOfValue(page.locator(".party input"), "Lasice"))
    .fill("Kuna");
  await showView(page, "At the table");
  await expect(scene(page)).toHaveText("Vlci");
  await expect(row(page, "Kuna")).toContainText("10/20 wounds 10, malus −2");
  const prepared = () =>
    page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes("adventure:")));
  const before = await prepared();
  await tap(page, "Kuna: damage 1");
  await expect(row(page, "Kuna")).toContainText("9/20");
  expect(await prepared()).toEqual(before);

  const file = info.outputPath("backup.json");
  writeFileSync(file, await downloaded(page, button(page, "Back up everything")));
  await visitor.goto("/#/dice");
  await button(visitor, "Open a backup").setInputFiles(file);
  await button(visitor, "Add it").click();
  await visitor.goto("/#/adventure?view=table");
  await expect(field(visitor, "Open")).not.toHaveValue("drdplus-evening");
  await expect(row(visitor, "Kuna")).toContainText("9/20");
  await button(visitor, "Open a backup").setInputFiles(file);
  await expect(visitor.getByRole("dialog")).toContainText("here already");
});

async function indexOfValue(inputs: Locator, value: string): Promise<number> {
  await expect(inputs.first()).toBeVisible();
  return inputs.evaluateAll((all: HTMLInputElement[], wanted) => all.findIndex((it) => it.value === wanted), value);
}
