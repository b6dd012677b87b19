// Nothing typed or saved is lost without a way back that outlives a reload.
import { expect } from "@playwright/test";
import { button, downloaded, EDITOR, field, fileAction, goTo, scriptIn, settled, test } from "./site.ts";

test("undo and redo outlive a reload, by button and by key", async ({ page }) => {
  await page.goto(EDITOR);
  await field(page, "Title").fill("Moje");
  await button(page, "Remove: Baldur").click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(field(page, "Name 2")).toHaveValue("Baldur");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field(page, "Title")).toHaveValue("Noc na hradbách");
  await page.reload();
  await settled(page);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(field(page, "Title")).toHaveValue("Moje");
});

test("a double click deletes one, into a bin, and another tab does not swap it", async ({ page, context }) => {
  await page.goto(EDITOR);
  await field(page, "Title").fill("Moje");
  await expect(page).not.toHaveURL(/id=hlidka/);
  const original = page.url();
  await (await fileAction(page, "Save a copy")).click();
  await expect(page).not.toHaveURL(original);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(field(other, "Title")).toHaveValue("Moje (copy)");
  await (await fileAction(page, "Delete")).dblclick();
  await expect(other.getByText("“Moje (copy)” is in the bin.")).toBeVisible();
  await expect(field(other, "Title")).toHaveCount(0);
  await page.reload();
  await expect(page.getByText("Bin (1)")).toBeVisible();
  await button(page, "Restore").click();
  await expect(field(other, "Title")).toHaveValue("Moje (copy)");
});

test("unfinished work downloads, and added columns outlive a change of game", async ({ page }) => {
  await page.goto(EDITOR);
  await (await fileAction(page, "New")).click();
  await button(page, "Add a skill").click();
  await page.keyboard.type("Šplh");
  await page.getByText("Dračí doupě Plus", { exact: true }).click();
  await field(page, "Name 1").fill("Eva");
  await field(page, "Eva: Šplh").fill("asi 2");
  await button(page, "Add a check").click();
  await field(page, "Scene 1: name").fill("Zeď");
  expect(String(await downloaded(page, await fileAction(page, "Download")))).toMatch(/Šplh: asi 2.*Zeď/s);
});

test("Odds keeps each question's fields, and undoes an example", async ({ page }) => {
  await page.goto("/");
  await field(page, "Check").fill("Plavání (OBR) vs. 3");
  await page.getByText("Dračí doupě Plus", { exact: true }).click();
  await field(page, "What to work out").selectOption("drdplus tracking");
  await expect(page.locator(".answer")).toContainText("Finds the tracks (10 or more)");
  await page.getByText("Dračí Hlídka", { exact: true }).click();
  await expect(field(page, "Check")).toHaveValue("Plavání (OBR) vs. 3");
  await page.getByText("Examples").click();
  await page.locator(".examples button").last().click();
  await expect(field(page, "Check")).not.toHaveValue("Plavání (OBR) vs. 3");
  await page.reload();
  await button(page, "Undo").click();
  await expect(field(page, "Check")).toHaveValue("Plavání (OBR) vs. 3");
});

test("a reload in the moment of typing keeps the edit", async ({ page }) => {
  await page.goto("/#/dice");
  await expect(page.locator(".cm-editor")).toHaveCount(3);
  await Promise.all([
    page.waitForEvent("load"),
    field(page, "Roll 1").evaluate(async (editor) => {
      editor.focus();
      document.execCommand("selectAll");
      document.execCommand("insertText", false, "7k7");
      // The editor reads the change in a microtask.
      await Promise.resolve();
      location.reload();
    }),
  ]);
  await expect.poll(() => scriptIn(field(page, "Roll 1"))).toBe("7k7");
});

test("a script joins six rolls without pushing one out", async ({ page }) => {
  await page.goto(`/#/dice?${[1, 2, 3, 4, 5, 6].map((count) => `roll${count}=${count}k4`).join("&")}`);
  await goTo(page, "Odds");
  await button(page, "Open as script").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Dice");
  await expect(page.locator(".cm-editor")).toHaveCount(7);
  const rolls = await Promise.all((await page.locator(".cm-content").all()).map(scriptIn));
  expect(rolls).toEqual(expect.arrayContaining(["1k4", "6k4"]));
  expect(rolls).toHaveLength(7);
});

test("an edit outlives a reload that meets the delayed rewrite of the address", async ({ page }) => {
  await page.goto("/#/dice");
  for (let delay = 90; delay <= 130; delay += 5) {
    await field(page, "Roll 1").fill(`${delay}k4`);
    await page.waitForTimeout(delay);
    await page.reload();
    await expect.poll(() => scriptIn(field(page, "Roll 1"))).toBe(`${delay}k4`);
  }
});
