import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import {
  button,
  copiedLink,
  downloaded,
  field,
  fileAction,
  goTo,
  headline,
  kostka,
  openFiles,
  ROOT,
  showView,
  test,
} from "./site.ts";

const step = (page: Page, name: string): Locator =>
  page.getByRole("list", { name: "Steps" }).getByRole("button", { name: new RegExp(`^${name}`) });
const figure = (page: Page, label: string): Locator =>
  page
    .locator(".figures div")
    .filter({ has: page.getByText(label, { exact: true }) })
    .locator("dd");
const chances = (page: Page, row: string): Locator =>
  page.locator(".chance-grid").getByRole("row", { name: row }).getByRole("cell");
const showTab = (page: Page, name: string): Promise<void> =>
  page.getByRole("group", { name: "Tool" }).getByText(name).click();

async function fill(page: Page, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

test("a built character keeps its sheet while points move, is saved and loaded, and joins a party", async ({
  page,
}, info) => {
  await page.goto("/#/characters");
  await button(page, "New character: DrD+").click();
  await field(page, "Name").fill("Bumbur");
  await field(page, "Race").selectOption("dwarf");
  await expect(figure(page, "Sil")).toHaveText("3");
  await expect(figure(page, "Vol")).toHaveText("3");
  await button(page, "Next: Fate →").click();
  await field(page, "Will").press("ArrowUp");
  await expect(page.getByRole("alert")).toContainText("must add up to 4");
  await expect(step(page, "Fate")).toContainText("1 too many");
  await expect(figure(page, "Vol")).toHaveText("4");
  await expect(page.locator(".character-sheet")).toContainText("Not finished");
  await expect(button(page, "Add to the party")).toBeDisabled();
  await field(page, "Will").press("ArrowDown");

  const file = info.outputPath("bumbur.yaml");
  writeFileSync(file, await downloaded(page, await fileAction(page, "Download")));
  expect(kostka<{ properties: object }>("drdplus", "character", file).properties).toMatchObject({
    strength: 3,
    agility: 1,
  });
  await openFiles(page, join(ROOT, "examples/characters/dobrava.yaml"));
  await expect(page.getByRole("heading", { name: "Dobrava, level 5" })).toBeVisible();
  await button(page, "Add to the party").click();
  await button(page, "Go to the party").click();
  await expect(field(page, "Name 1")).toHaveValue("Dobrava");

  await field(page, "Open").selectOption("drdplus");
  await field(page, "Add one of my characters").selectOption({ label: "Bumbur" });
  await showView(page, "Odds");
  await expect(
    page
      .locator(".heat")
      .getByRole("row", { name: /^Propast/ })
      .getByRole("button")
      .last(),
  ).toHaveText("8 %");

  await goTo(page, "Characters");
  await showTab(page, "Converter");
  await field(page, "Or the value").fill("105");
  await expect(page.locator(".large-facts")).toContainText("+41");
});

test("on a phone the numbers and the points left stay in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await page.goto("/#/characters?step=background");
  await field(page, "Origin").press("ArrowDown");
  await button(page, "Next: Levels →").click();
  await button(page, "Add a level").click();
  await field(page, "Experience, if you track it").focus();
  await expect(page.locator(".gist")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".gist")).toContainText(/Obr\s4.*fate\s0 · background\s1/s);
});

test("a Hlídka character goes from equipment to a party, a file and a link", async ({ page }, info) => {
  await page.goto("/#/characters");
  await button(page, "New character: Hlídka").click();
  await fill(page, { Name: "Jarmila", "Hit points": "14", SIL: "2", OBR: "3", ODO: "1" });
  await expect(page.locator(".character-sheet")).toContainText("lacks what a fight needs: ÚČ");
  await step(page, "Equipment").click();
  await fill(page, { Weapon: "šavle", Armour: "kožená" });
  await expect(figure(page, "ÚČ")).toHaveText("6");
  await expect(figure(page, "OČ")).toHaveText("8");
  await step(page, "Combat").click();
  await field(page, "ÚČ").fill("hodně");
  await expect(field(page, "ÚČ")).toHaveAccessibleDescription(/whole number/);
  await page.reload();
  await expect(field(page, "ÚČ")).toHaveValue("hodně");
  await field(page, "ÚČ").fill("9");
  await expect(figure(page, "ÚČ")).toHaveText("9");
  await step(page, "Skills").click();
  await button(page, "Add a skill").click();
  await fill(page, { Skill: "Plížení", Rank: "4" });
  await field(page, "Add a skill to the roll").selectOption("Plížení");
  await expect(chances(page, "OBR +7")).toHaveText(["100 %", "100 %", "80 %", "60 %", "40 %"]);

  await expect(field(page, "Adventure")).not.toContainText("Mohyla");
  await field(page, "Adventure").selectOption("hlidka-evening");
  await button(page, "Add to the party").click();
  await button(page, "Take it back").click();
  await expect(field(page, "Adventure")).toHaveValue("new");
  await field(page, "Adventure").selectOption("hlidka-evening");
  await button(page, "Add to the party").click();
  await step(page, "Basics").click();
  await field(page, "Hit points").fill("15");
  await button(page, "Replace in the party").click();

  const file = info.outputPath("jarmila.yaml");
  writeFileSync(file, await downloaded(page, await fileAction(page, "Download")));
  const link = await copiedLink(page);
  await button(page, "Go to the party").click();
  await expect(field(page, "Jarmila: Hit points")).toHaveValue("15");
  await expect(field(page, "Jarmila: Plížení")).toHaveValue("4");
  await expect(field(page, "Name 6")).toHaveCount(0);

  await page.goto(link);
  await expect(field(page, "Open")).toHaveValue("link");
  await expect(figure(page, "Hit points")).toHaveText("15");
  await field(page, "Open").selectOption("example1");
  await openFiles(page, file);
  await expect(figure(page, "ÚČ")).toHaveText("9");
});

test("monsters go between the shelf and a fight, and reach another tab and a backup", async ({
  page,
  context,
}, info) => {
  await page.goto("/#/characters?tab=monsters");
  await button(page, "Paste a stat block…").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Zlobr\nOdl: 6\nVol: 2\nBČ: 5, ÚČ: 6, OČ: 4\nZZ: 12");
  await button(page, "Add").click();
  await expect(field(page, "Open").locator("option:checked")).toHaveText("Zlobr (DrD+)");
  await expect(chances(page, "4× Zlobr")).toHaveText([/%/, /%/, /%/]);

  const other = await context.newPage();
  await other.goto("/#/adventure?id=drdplus-evening&view=prepare&trials=1000");
  await field(other, "A foe from my monsters").first().selectOption({ label: "Zlobr" });
  const [wolf, ogre] = [1, 2].map((it) => other.getByRole("group", { name: `Foe ${it}` }).first());
  await expect(field(ogre, "ZZ")).toHaveValue("12");
  await field(ogre, "ZZ").fill("11");
  await button(ogre, "Update in my monsters").click();
  await expect(field(page, "ZZ")).toHaveValue("11");
  await button(wolf, "Save to my monsters").click();
  await expect(field(page, "Open").locator("option").first()).toHaveText("Vlk (DrD+)");

  await showTab(page, "Character");
  await field(page, "Open").selectOption("hero2");
  await field(page, "Name").fill("Lištička");
  const backup = info.outputPath("backup.json");
  writeFileSync(backup, await downloaded(page, button(page, "Back up everything")));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await field(page, "Open a backup").setInputFiles(backup);
  await expect(page.getByRole("dialog")).toContainText(/Lištička.*Zlobr.*Vlk/);
  await button(page, "Add it").click();
  await showTab(page, "Monsters");
  await field(page, "Open").selectOption({ label: "Zlobr (DrD+)" });
  await expect(field(page, "ZZ")).toHaveValue("11");
  await (await fileAction(page, "Delete")).click();
  await button(page, "Restore").click();
  await expect(field(page, "ZZ")).toHaveValue("11");
});

test("fate by dice gives the chosen points back", async ({ page }) => {
  await page.goto("/#/characters");
  await button(page, "New character: DrD+").click();
  await step(page, "Fate").click();
  await field(page, "Will").fill("2");
  await page.getByText("By dice", { exact: true }).click();
  await page.getByText("By choice", { exact: true }).click();
  await expect(field(page, "Will")).toHaveValue("2");
  await page.getByText("By dice", { exact: true }).click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(field(page, "Will")).toHaveValue("2");
});

test("a duel follows its fighters' edits, and keeps its opponent", async ({ page }) => {
  await page.goto("/#/characters");
  await button(page, "New character: DrD+").click();
  await field(page, "Name").fill("Bumbur");
  await showTab(page, "Duel");
  const second = page.locator("main select").nth(1);
  await second.selectOption({ label: "Bumbur" });
  await showTab(page, "Character");
  await field(page, "Name").fill("Bofur");
  await showTab(page, "Duel");
  await expect(second.locator("option:checked")).toHaveText("Bofur");
  await expect(headline(page)).toHaveText(/\d/);
});
