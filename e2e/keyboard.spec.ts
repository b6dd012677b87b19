// The main jobs with no pointer: each control is reached by Tab, and shows that it has the cursor.
import { expect, type Locator } from "@playwright/test";
import { button, cells, field, headline, settled, test } from "./site.ts";

const MOST_PRESSES = 150;

/** Runs in the page: where an element lies from the cursor. A group of radio buttons is one stop. */
function directionTo(target: HTMLInputElement): "here" | "Tab" | "Shift+Tab" {
  const cursor = document.activeElement as HTMLInputElement;
  if (cursor === target || (target.type === "radio" && cursor.name === target.name)) return "here";
  return cursor.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}

/** Runs in the page: the cursor is outlined, and no bar lies over it. */
function showsCursor(): boolean {
  const cursor = document.activeElement as HTMLElement;
  const frame = cursor.closest("label, .cm-editor") ?? cursor;
  const { x, y, width, height } = frame.getBoundingClientRect();
  const isOutlined = [cursor, frame].some((it) => getComputedStyle(it).outlineStyle !== "none");
  return isOutlined && frame.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** Tabs to a control, and there presses keys. */
async function pressAt(control: Locator, ...keys: string[]): Promise<void> {
  const page = control.page();
  await settled(page);
  const target = await control.evaluateHandle((it: HTMLInputElement) => it);
  for (let presses = 0; ; presses++) {
    const direction = await target.evaluate(directionTo);
    if (direction === "here") break;
    expect(presses, `Tab reaches ${control}`).toBeLessThan(MOST_PRESSES);
    await page.keyboard.press(direction);
  }
  await expect.poll(() => page.evaluate(showsCursor), `The cursor shows at ${control}`).toBe(true);
  for (const key of keys) await page.keyboard.press(key);
}

async function typeAt(control: Locator, text: string): Promise<void> {
  await pressAt(control, "ControlOrMeta+a");
  await control.page().keyboard.insertText(text);
}

test.use({ viewport: { width: 360, height: 640 } });

test("a check, a script, a house rule, a character and an evening need only the keyboard", async ({ page }) => {
  test.slow();
  const follow = async (name: string): Promise<void> => {
    await pressAt(page.getByRole("navigation").getByRole("link", { name }), "Enter");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  };
  const views = page.getByRole("group", { name: "View" }).getByRole("radio").first();

  await page.goto("/#/adventure?id=hlidka&trials=1000");
  await pressAt(cells(page).first(), "Enter");
  await expect(page.getByRole("dialog")).toContainText("1k10 > 5");
  await page.keyboard.press("Escape");
  await pressAt(views, "ArrowLeft");
  await typeAt(field(page, "Scene 1: check"), "(OBR) vs. 7");
  await pressAt(views, "ArrowRight", "ArrowRight");
  await expect(page.getByText("Evenings played: 1,000.")).toBeVisible();
  await pressAt(views, "ArrowRight");
  const willy = page.locator(".table-fighter").first();
  await expect(willy).toContainText("70 %");
  await pressAt(button(page, "Harder"), "Space");
  await expect(willy).toContainText("60 %");
  await pressAt(button(page, "Willy: damage 5"), "Enter");
  await expect(willy).toContainText("7/12");
  await pressAt(button(page, "Passed"), "Enter");
  await expect(page.locator(".table-scene-head h2")).toHaveText("Hradby");
  await pressAt(page.locator(".menu > summary"), "Enter");
  await Promise.all([page.waitForEvent("download"), pressAt(button(page, "Download"), "Enter")]);

  await follow("Odds");
  await typeAt(field(page, "Check"), "(OBR) vs. 12");
  await pressAt(field(page, "Advantage"), "Space");
  await expect(headline(page)).toHaveText("70 %");
  await pressAt(field(page, "Trials"), "Home");
  await pressAt(button(page, "Simulate"), "Enter");
  await expect(page.getByText("Finished")).toBeVisible();

  await follow("Dice");
  await expect(page.locator(".cm-editor").first()).toBeVisible();
  await typeAt(field(page, "Roll 1"), "4k6kh3");
  // The editor must let the cursor go again.
  await pressAt(button(page.locator('[data-chart="rolls"]'), "Table"), "Enter");
  await expect(page.locator('[data-chart="rolls"]').getByRole("row", { name: /^18 / })).toContainText("1.6 %");

  await follow("Characters");
  await pressAt(button(page, "New character: DrD+"), "Enter");
  await typeAt(field(page, "Name"), "Bumbur");
  await pressAt(button(page, "Add to the party"), "Enter");
  await expect(button(page, "Go to the party")).toBeVisible();

  await follow("Rules");
  await pressAt(field(page, "Advantage adds"), "ArrowDown");
  await expect(page.locator(".banner")).toContainText("5 → 4");
});
