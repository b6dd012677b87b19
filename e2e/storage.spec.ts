import { writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { packLink } from "@kostka/files/link";
import { expect } from "@playwright/test";
import {
  button,
  copiedLink,
  downloaded,
  EDITOR,
  field,
  fileAction,
  goTo,
  headline,
  SHEET,
  scriptIn,
  store,
  stored,
  test,
} from "./site.ts";

test("two tabs share changes, and a clash keeps both versions", async ({ page, context }) => {
  await page.goto(EDITOR);
  await field(page, "Title").fill("První");
  const other = await context.newPage();
  await other.goto("/#/adventure?view=prepare&trials=1000");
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
  await page.goto(EDITOR);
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
  await expect(page.locator(".banner")).toContainText("5 → 2");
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
  await page.goto(EDITOR);
  await expect(page.getByText(/an adventure.*damaged/)).toBeVisible();
  await expect(page.getByText(/an adventure.*Update Kostka/)).toBeVisible();
  await field(page, "Title").fill("Nové");
  expect(await stored(page)).toMatchObject(entries);
});

test("full storage is reported, and the work stays on the page", async ({ page }) => {
  await page.goto(EDITOR);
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
  const longer = "Neuložené ".repeat(1000);
  await field(page, "Title").fill(longer);
  await expect(page.getByText(/storage is full/)).toBeVisible();
  await goTo(page, "Odds");
  await expect(headline(page)).toHaveText("40 %");
  await goTo(page, "Adventure");
  await expect(field(page, "Title")).toHaveValue(longer);
  await page.reload();
  await expect(field(page, "Title")).toHaveValue("Uložené");
});

test("a backup brings everything to another browser, once", async ({ page, visitor }, info) => {
  await page.goto(EDITOR);
  await field(page, "Title").fill("Moje");
  await goTo(page, "Rules");
  await field(page, "Advantage adds").fill("2");
  await field(page, "Script").fill("def luck() = 1k4 +");
  const file = info.outputPath("backup.json");
  writeFileSync(file, await downloaded(page, button(page, "Back up everything")));

  await visitor.goto("/#/adventure");
  await button(visitor, "Open a backup").setInputFiles(file);
  await button(visitor, "Add it").click();
  await expect(field(visitor, "Open")).toContainText("Moje");
  await expect(visitor.locator(".banner")).toContainText("5 → 2");
  await button(visitor, "Open a backup").setInputFiles(file);
  await expect(visitor.getByRole("dialog")).toContainText("here already");
  await visitor.keyboard.press("Escape");
  await goTo(visitor, "Rules");
  await expect.poll(() => scriptIn(field(visitor, "Script"))).toBe("def luck() = 1k4 +");
});

test("a copy of a link keeps the link's rules, and leaves one's own alone", async ({ page }) => {
  await page.goto("/#/rules");
  await field(page, "Advantage adds").fill("3");
  await page.goto(SHEET);
  const link = await copiedLink(page);
  await goTo(page, "Rules");
  await field(page, "Advantage adds").fill("1");

  await page.goto(link);
  await (await fileAction(page, "Save a copy")).click();
  await goTo(page, "Rules");
  await button(page, "Back to the books").click();
  await page.goto("about:blank");
  await page.goto("/#/odds");
  await expect(page.locator(".banner")).toContainText("5 → 1");
  await goTo(page, "Adventure");
  await expect(page.locator(".takeaway").first()).toContainText("5 → 3");
});

test("a solver's link carries its adventure", async ({ page, visitor }) => {
  await page.goto(EDITOR);
  await field(page, "Scene 1: name").fill("Moje propast");
  await page.goto("/#/rules?tab=solver&mode=obstacle");
  await expect(field(page, "Obstacle")).toContainText("Moje propast");
  await visitor.goto(await copiedLink(page));
  await expect(field(visitor, "Obstacle")).toContainText("Moje propast");
});
