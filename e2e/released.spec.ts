// What released versions stored and linked must open whole. The samples named 0.1.0 were taken from that version
// as it ran, with the figures that it showed and the fields that counted. Never edit a sample.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpackLink } from "@kostka/files/link";
import { expect, type Locator, type Page } from "@playwright/test";
import { button, cells, copiedLink, field, goTo, settled, showView, store, stored, test } from "./site.ts";

const sample = (name: string) => JSON.parse(readFileSync(join(import.meta.dirname, "fixtures", name), "utf8"));

const VERSION_1 = sample("version-1.json");
const ADDRESSES: { address: string; fields: string[]; ticked: number; shows: string[] }[] =
  sample("0.1.0-addresses.json");
const SAVED = sample("0.1.0-storage.json");

/** Figures that are put in other words today. */
const REWORDED: Record<string, string> = { "0 pieces": "0 days", "< 1e-25": "< 0.001 %" };

const paramOf = (address: string, name: string): string => new URLSearchParams(address.split("?")[1]).get(name) ?? "";

/** The content of an adventure's or a character's link. A list of obstacles is now one of scenes. */
function documentIn(link: string): unknown {
  const content = paramOf(link, "link");
  const { obstacles, ...rest } = link.includes("#/adventure") ? unpackLink(content) : JSON.parse(content);
  return { scenes: obstacles, ...rest };
}

/** Those of these values that no field holds. Each field counts once. */
function missingFields(page: Page, values: string[]): Promise<string[]> {
  return page.evaluate((wanted) => {
    const held = [...document.querySelectorAll<HTMLInputElement>("main :is(input, select, textarea, .cm-content)")]
      .filter(({ type }) => type !== "checkbox" && type !== "radio")
      .map((it) => it.value ?? [...it.children].map((line) => line.textContent).join("\n"));
    // Zero and a blank mean the same.
    return wanted.filter((value) => value !== "0" && !(held.includes(value) && held.splice(held.indexOf(value), 1)));
  }, values);
}

/** Those of these figures that the elements do not hold, folded or not. */
function missingFigures(elements: Locator, figures: string[]): Promise<string[]> {
  return elements.evaluateAll(
    (all, wanted) => {
      const words = all
        .flatMap((it) => [...it.childNodes].filter((node) => node instanceof Text).map(({ data }) => data))
        .join(" ")
        .replace(/[\s:;,.]+(?=\s)|\s/g, " ");
      return wanted.filter(
        (figure) => !` ${words} `.replace(/ +/g, " ").includes(` ${figure.replace(/[:,] /g, " ")} `),
      );
    },
    figures.map((figure) => REWORDED[figure] ?? figure),
  );
}

test("the address of each question, calculator and tool gives the same fields and figures", async ({ page }) => {
  test.slow();
  // A chart's axis has every round number, and a form has many.
  const results = page.locator("main :not(svg *, option, label)");
  for (const { address, fields, ticked, shows } of ADDRESSES) {
    await page.goto(`/${address}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    await expect.soft.poll(() => missingFigures(results, shows), { message: address, timeout: 5000 }).toEqual([]);
    expect.soft(await missingFields(page, fields), address).toEqual([]);
    if (ticked > 0) expect.soft(await page.locator("main [type=checkbox]:checked").count(), address).toBe(ticked);
    expect.soft(await page.locator("[role=alert], .notice").allTextContents(), address).toEqual([]);
  }
});

test("saved work opens at its address, is linked as it was, and is left as it is", async ({ page }) => {
  test.slow();
  await store(page, SAVED.storage);
  await page.goto(`/${SAVED.diff.address}`);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "English").click();
  await expect(page.locator('[data-chart="shifts"] svg')).toContainText("Římsa");
  expect(await missingFigures(page.locator('[data-chart="shifts"] svg *'), SAVED.diff.shows)).toEqual([]);
  await page.goto(`/${SAVED.balance}`);
  await expect(page.locator('[data-chart="advantage"]')).toContainText("+3");
  await goTo(page, "Rules");
  await button(page, "Reset (5)").click();

  for (const { address, link, cells: chances } of SAVED.documents) {
    for (const hash of [address, link]) {
      await page.goto(`/${hash}`);
      if (chances) await expect(cells(page), hash).toContainText(chances);
      await expect.poll(async () => documentIn(await copiedLink(page)), hash).toEqual(documentIn(link));
    }
  }
  await page.goto(`/${SAVED.unfinished.address}`);
  await showView(page, "Prepare");
  await expect.poll(() => missingFields(page, SAVED.unfinished.fields)).toEqual([]);
  await page.goto(`/${SAVED.blank}`);
  await showView(page, "Prepare");
  await expect(field(page, "Name 1")).toHaveValue("");
  await expect(page.locator(".notice.error")).toHaveCount(0);
  const work = Object.entries(SAVED.storage).filter(([key]) => /:(adventure|character):/.test(key));
  expect(await stored(page)).toMatchObject(Object.fromEntries(work));
});

test("house rules that change nearly every setting are in force, from an address and from storage", async ({
  page,
}) => {
  const { address, storage } = SAVED.everySetting;
  const rulesIn = (link: string): unknown => JSON.parse(paramOf(link, "rules"));
  await page.goto(`/#/odds?${address.split("?")[1]}`);
  expect(rulesIn(await copiedLink(page))).toEqual(rulesIn(address));
  await store(page, storage);
  await page.goto("/");
  await expect(page.locator(".banner")).toContainText("House rules");
  await settled(page);
  expect(rulesIn(await copiedLink(page))).toEqual(rulesIn(address));
});

test("what version 1 stored and linked still opens whole", async ({ page }) => {
  await store(
    page,
    Object.fromEntries(Object.entries(VERSION_1.storage).map(([key, value]) => [key, JSON.stringify(value)])),
  );
  await page.goto("/#/adventure");
  await expect(page.locator(".heat .cell button")).toHaveText(["50 %", "30 %"]);
  await expect(page.locator(".heat").getByText("Note: kluzká")).toBeVisible();
  await expect(page.locator(".banner")).toContainText("5 → 3");
  await showView(page, "Prepare");
  await expect(page.locator(".prepare .chip.filled")).toHaveText([
    "Note: zloděj",
    "On failure: damage 1k6, fall 4 sáhs",
    "Circumstances: difficulty X 10, GM's modifier -1, advantage (Baldur)",
    "Note: kluzká",
  ]);
  await goTo(page, "Characters");
  await expect(page.getByRole("heading", { name: "Bumbur, level 2" })).toBeVisible();
  for (const [hash, shown] of Object.entries<string>(VERSION_1.links)) {
    await page.goto(`/${hash}`);
    await expect(page.locator("main"), hash).toContainText(shown);
  }
});
