import { join } from "node:path";
import { packLink } from "@kostka/files/link";
import { expect, type Locator, type Page } from "@playwright/test";
import { button, copiedLink, field, kostka, ROOT, settled, showView, test } from "./site.ts";

const EVENING = "/#/adventure?id=hlidka-evening&view=evening&trials=10000";
const FILE = ["play", join(ROOT, "examples/hlidka-evening.yaml"), "--trials", "10000"];

/** Each lever is compiled by itself, and the example has many. This has few. */
const GUARD = { hitPoints: 14, OBR: 1, ODO: 1, ÚČ: 6, OČ: 4, ZO: 3, Zranění: 3 };
const WOLF = { name: "Vlk", count: 4, hitPoints: 9, OBR: 3, ÚČ: 4, OČ: 3, ZO: 2, Zranění: 1 };
const WOLVES = `/#/adventure?view=evening&link=${packLink({
  kostka: 1,
  game: "hlidka",
  party: ["Radim", "Vojen"].map((name) => ({ name, ...GUARD })),
  scenes: [{ name: "Vlci", fight: [WOLF] }],
})}`;

const varyCard = (page: Page): Locator => page.getByRole("region", { name: "What if it were different?" });
const leversCard = (page: Page): Locator => page.getByRole("region", { name: "What do I change?" });
const deaths = (page: Page): Locator => page.locator(".key-figures dd strong").first();

test("a name in a roll is varied, a target found, and a link brings back both", async ({ page, visitor }) => {
  await page.goto("/#/dice");
  await page.getByRole("textbox").first().fill("1k10 + b > 12");
  const card = varyCard(page);
  await button(card, "Vary something").click();
  await field(card, "Values to try").fill("3..9");
  await expect(card.locator(".takeaway")).toContainText(
    /10\s% at its lowest \(with 3\) and 70\s% at its highest \(with 9\)/,
  );
  await field(card, "Target").selectOption("at least");
  await field(card, "Per cent").fill("55");
  await expect(card.locator(".takeaway").first()).toContainText("b = 8 meets the target");

  await visitor.goto(await copiedLink(page));
  await expect(varyCard(visitor).locator(".takeaway").first()).toContainText("b = 8 meets the target");

  await field(card, "Values to try").fill("3-9");
  await expect(card).toContainText("is not a range");
  await expect(field(card, "Values to try")).toHaveValue("3-9");
});

test("a target that no longer fits the roll can be taken back, after a reload too", async ({ page }) => {
  await page.goto("/#/dice");
  const [roll, card] = [page.getByRole("textbox").first(), varyCard(page)];
  await roll.fill("1k10 + b > 12");
  await button(card, "Vary something").click();
  await field(card, "Target").selectOption("at least");
  await roll.fill("1k10 + b");
  await expect(card).toContainText("has no chance");
  await page.reload();
  await field(card, "Chance to watch").selectOption("the usual one");
  await expect(card.locator(".takeaway")).toContainText("(mean)");
});

test("an evening is varied as the command varies it, in lines, bars and a heat map", async ({ page }) => {
  await page.goto(EVENING);
  const card = varyCard(page);
  await button(card, "Vary something").click();
  await field(card, "Values to try").fill("2..6");
  await field(card, "Target").selectOption("at most");
  const order = ["--vary", "Vlk.count=2..6", "--target", "death<=5%"];
  const { best } = kostka<{ best: { varied: Record<string, number> } }>(...FILE, ...order);
  await expect(card.locator(".takeaway").first()).toContainText(`How many = ${best.varied["Vlk.count"]} meets`);
  await card.getByRole("button", { name: /^Apply: / }).click();
  await showView(page, "Prepare");
  await expect(field(page.locator(".foe").first(), "How many")).toHaveValue(String(best.varied["Vlk.count"]));
  await button(page, "Undo").click();
  await showView(page, "Evening");

  const { runs } = kostka<{ runs: { chances: { death: number } }[] }>(...FILE, "--vary", "Vlk.count=4");
  await field(card, "Per cent").fill((100 * runs[0].chances.death).toFixed(1));
  await expect(card.locator(".takeaway").first()).toContainText("The trials do not settle this");
  await expect(card.getByText("The trials do not settle this")).toHaveCount(1);

  await field(card, "Target").selectOption("no target");
  await field(card, "Where").selectOption("Radim");
  await field(card, "What").selectOption("Shield");
  await expect(card.getByRole("img", { name: "Radim – Shield" })).toContainText("(now)");
  await button(card, "Vary a second thing").click();
  await expect(card.getByRole("figure").getByRole("heading")).toHaveText("Someone dies, in per cent");
});

test("a lever is applied, gives what it promised, and is undone", async ({ page }) => {
  await page.goto(`${WOLVES}&trials=10000`);
  await settled(page);
  const [before, card] = [await deaths(page).innerText(), leversCard(page)];
  await button(card, "Find what helps").click();
  const row = card.getByRole("row", { name: "Vlk (Vlci): one fewer (4 → 3)" });
  const promised = await row.locator("strong").innerText();
  expect(promised).not.toBe(before);
  await row.getByRole("button").click();
  await expect(deaths(page)).toHaveText(promised);
  await expect(card.getByRole("row", { name: "Vlk (Vlci): one more (3 → 4)" })).toContainText(before);

  await button(card, "Undo this change").click();
  await expect(deaths(page)).toHaveText(before);
  await card.getByRole("button", { name: "Apply: Vojen: absent" }).click();
  await page.reload();
  await expect(page.getByRole("rowheader", { name: "Radim" }).first()).toBeVisible();
  await expect(page.getByRole("rowheader", { name: "Vojen" })).toHaveCount(0);
  await showView(page, "Prepare");
  await expect(page.locator(".scene")).toHaveCount(1);
});

test("a lever changes only its own field, on a copy of a link, and the cards stay open", async ({ page, visitor }) => {
  await page.goto(`${WOLVES}&trials=10000`);
  await button(varyCard(page), "Vary something").click();
  await field(varyCard(page), "Values to try").fill("2,3");
  await visitor.goto(await copiedLink(page));
  const card = leversCard(visitor);
  await button(card, "Find what helps").click();
  await card.getByRole("button", { name: "Apply: Vlk (Vlci): one fewer (4 → 3)" }).click();
  await expect(visitor).not.toHaveURL(/link=/);
  await expect(card.getByRole("row", { name: "Vlk (Vlci): one more (3 → 4)" })).toBeVisible();
  await expect(field(varyCard(visitor), "Values to try")).toHaveValue("2,3");

  await showView(visitor, "Prepare");
  const wolves = visitor.locator(".scene[data-kind=fight]").first();
  await wolves.getByRole("button", { name: "Add a foe" }).click();
  const fields = visitor.locator("main input, main select");
  const typed = (): Promise<string[]> => fields.evaluateAll((all) => all.map((it) => (it as HTMLInputElement).value));
  const before = await typed();
  await showView(visitor, "Evening");
  await button(card, "Find what helps").click();
  await card.getByRole("button", { name: "Apply: Vlk (Vlci): one fewer (3 → 2)" }).click();
  await showView(visitor, "Prepare");
  await expect(fields).toHaveCount(before.length);
  expect((await typed()).flatMap((value, at) => (value === before[at] ? [] : [[before[at], value]]))).toEqual([
    ["3", "2"],
  ]);
});

test("long work shows its progress, and can be stopped and started again", async ({ page }) => {
  await page.goto(`${WOLVES}&trials=100000000`);
  await button(leversCard(page), "Find what helps").click();
  await button(varyCard(page), "Vary something").click();
  for (const card of [leversCard(page), varyCard(page)]) {
    await expect(card.getByRole("progressbar")).toBeVisible();
    await button(card, "Stop").click();
    await expect(card.getByRole("status")).toHaveText("Stopped");
    await button(card, "Start again").click();
    await expect(card.getByRole("progressbar")).toBeVisible();
  }
  await field(page, "Evenings to play").selectOption("10000");
  await settled(page);
  await expect(leversCard(page).locator(".takeaway")).toContainText("helps most");
  await expect(varyCard(page).locator(".chart svg")).toBeVisible();
});
