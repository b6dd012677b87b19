import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { packLink } from "@kostka/files/link";
import { expect, type Page } from "@playwright/test";
import { button, copiedLink, field, goTo, headline, settled, test } from "./site.ts";

const VERSION_1 = JSON.parse(readFileSync(join(import.meta.dirname, "fixtures/version-1.json"), "utf8"));

async function store(page: Page, entries: Record<string, string>): Promise<void> {
  await page.goto("/");
  await settled(page);
  await page.evaluate((all) => void Object.assign(localStorage, all), entries);
  await page.goto("about:blank");
}

const stored = (page: Page): Promise<Record<string, string>> => page.evaluate(() => ({ ...localStorage }));

test("what version 1 stored and linked still opens whole", async ({ page }) => {
  await store(
    page,
    Object.fromEntries(Object.entries(VERSION_1.storage).map(([key, value]) => [key, JSON.stringify(value)])),
  );
  await page.goto("/#/adventure");
  await expect(page.locator(".heat .cell button")).toHaveText(["50 %", "30 %"]);
  await expect(page.getByText("Note: kluzká")).toBeVisible();
  await expect(page.locator(".banner")).toContainText("hlidka.advantage = 3");
  await goTo(page, "Characters");
  await expect(page.getByRole("heading", { name: "Bumbur, level 2" })).toBeVisible();
  for (const [hash, shown] of Object.entries<string>(VERSION_1.links)) {
    await page.goto(`/${hash}`);
    await expect(page.locator("main"), hash).toContainText(shown);
  }
});

test("a deletion can be undone", async ({ page }) => {
  await page.goto("/#/adventure");
  await field(page, "Title").fill("Moje");
  await button(page, "Remove: Baldur").click();
  await button(page, "Undo").click();
  await expect(field(page, "Name 2")).toHaveValue("Baldur");
  await button(page, "Delete").click();
  await expect(field(page, "Title")).toHaveValue("Noc na hradbách");
  // Reloading in the same moment leaves no time for a delayed write of the address.
  await Promise.all([
    page.waitForEvent("load"),
    button(page, "Undo").evaluate((undo: HTMLElement) => {
      undo.click();
      location.reload();
    }),
  ]);
  await expect(field(page, "Title")).toHaveValue("Moje");
});

test("two tabs share changes, and a clash keeps both versions", async ({ page, context }) => {
  await page.goto("/#/adventure");
  await field(page, "Title").fill("První");
  const other = await context.newPage();
  await other.goto("/#/adventure");
  await field(other, "Name 1").fill("Vilém");
  await expect(field(page, "Name 1")).toHaveValue("Vilém");

  // A write that this tab has not heard of yet.
  await page.evaluate(() => {
    for (const [key, value] of Object.entries(localStorage)) localStorage.setItem(key, value.replace("První", "Cizí"));
  });
  await field(page, "Title").fill("Moje");
  await expect(page.getByText(/saved as a copy/)).toBeVisible();
  await expect(field(page, "Open").locator("option")).toContainText(["Moje", "Cizí"]);
});

test("a link brings its rules, and replaces nothing", async ({ page }) => {
  await page.goto("/#/adventure");
  const link = await copiedLink(page);
  await field(page, "Title").fill("Moje");
  await goTo(page, "Rules");
  await field(page, "Advantage adds").fill("2");
  const before = await stored(page);
  await page.goto(link);
  await expect(field(page, "Title")).toHaveValue("Noc na hradbách");
  await expect(page.locator(".banner")).toContainText("Rules from a link: the books'");
  await page.reload();
  await button(page, "Back to mine").click();
  await expect(page.locator(".banner")).toContainText("hlidka.advantage = 2");
  expect(await stored(page)).toEqual(before);
});

test("broken, oversized and later links give a message", async ({ page }) => {
  const bomb = Buffer.concat([Buffer.alloc(4), deflateRawSync(" ".repeat(6e6))]).toString("base64url");
  const cases = [
    [`#/adventure?link=${packLink({ kostka: 1, game: "hlidka", title: "Cut short" }).slice(0, 20)}`, /link is broken/],
    [`#/adventure?link=${bomb}`, /limit for a file or a link is 5 MB/],
    [`#/adventure?link=${packLink({ kostka: 2 })}`, /format version "2"/],
    ["#/odds?kostka=3", /format version "3"/],
    ['#/odds?rules={"hlidka":{"advantge":1}}', /Did you mean "advantage"/],
    ['#/characters?link={"race"', /link is broken/],
  ] as const;
  for (const [hash, message] of cases) {
    await page.goto(`/${hash}`);
    await expect(page.getByText(message)).toBeVisible();
  }
  expect(await stored(page)).toEqual({});
});

test("damaged and later storage is reported and left alone", async ({ page }) => {
  const entries = {
    "kostka:adventure:a": '{"kostka":1,"conte',
    "kostka:adventure:b": '{"kostka":2,"novelty":1}',
    "kostka:rules:c": "[]",
  };
  await store(page, entries);
  await page.goto("/#/adventure");
  await expect(page.getByText(/adventure:a.*damaged/)).toBeVisible();
  await expect(page.getByText(/adventure:b.*Update Kostka/)).toBeVisible();
  await field(page, "Title").fill("Nové");
  expect(await stored(page)).toMatchObject(entries);
});

test("full storage is reported, and the work stays on the page", async ({ page }) => {
  await page.goto("/#/adventure");
  await field(page, "Title").fill("Uložené");
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; ) {
      try {
        localStorage.setItem(`filler${localStorage.length}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const longer = "Neuložené ".repeat(10);
  await field(page, "Title").fill(longer);
  await expect(page.getByText(/storage is full/)).toBeVisible();
  await goTo(page, "Odds");
  await expect(headline(page)).toHaveText("40 %");
  await goTo(page, "Adventure");
  await expect(field(page, "Title")).toHaveValue(longer);
  await page.reload();
  await expect(field(page, "Title")).toHaveValue("Uložené");
});
