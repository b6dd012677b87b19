import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Route } from "@playwright/test";
import { button, field, ROOT, scriptIn, test } from "./site.ts";

test("the editor takes over what was typed while it loaded, colours it, completes it and marks its error", async ({
  page,
}) => {
  const request = new Promise<Route>((hold) => void page.route("**/code-mirror-*.js", hold));
  await page.goto("/#/dice?roll1=1k6");
  const roll = field(page, "Roll 1");
  const text = (): Promise<string> => scriptIn(roll);
  await expect(page.locator(".takeaway")).toContainText("3.5");
  await roll.fill("2k6 + ");
  await expect(page.locator("main textarea")).toBeFocused();
  await (await request).continue();
  await expect(page.locator(".cm-content")).toBeFocused();
  await expect(page.locator(".code-dice")).toHaveText("2k6");

  await page.keyboard.type("hlidka.adv");
  const offered = page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");
  await expect(offered.first()).toHaveText("hlidka.advantageAdvantage adds: 5");
  await expect(page.locator(".code-fault")).toHaveText("hlidka.adv");
  await expect(page.locator(".cm-line")).toHaveAttribute("data-problem", /There is no setting hlidka\.adv\./);
  await offered.first().click();
  await expect.poll(text).toBe("2k6 + hlidka.advantage");
  await expect(page.locator(".takeaway")).toContainText("12 ±");
  await expect(page.locator(".code-fault")).toHaveCount(0);

  // Undo is the page's, a completion is one step, and so is a run of letters.
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(text).toBe("2k6 + hlidka.adv");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(text).toBe("2k6 + ");

  // Enter takes no suggestion that was not picked, and Tab leaves.
  await roll.fill("");
  await page.keyboard.type("be = 2");
  await page.keyboard.press("Enter");
  await page.keyboard.type("be");
  await expect(offered.first()).toContainText("best(n, x)");
  await page.keyboard.press("Enter");
  await expect.poll(text).toBe("be = 2\nbe\n");
  await page.keyboard.press("Tab");
  await expect(roll).not.toBeFocused();

  await roll.fill("999999k6");
  await expect(roll).toHaveAccessibleDescription(/limit is 10,000 dice/);
  await roll.fill("4d6k3");
  await expect(roll).toHaveAccessibleDescription(/4d6kh3/);
  await roll.fill("10000k1000");
  await expect(page.getByText(/too large to work out exactly, so it was simulated/)).toBeVisible();
});

test("every example of the gallery is answered exactly, and none takes the place of what was typed", async ({
  page,
}) => {
  const figures = {
    "A check with advantage": "70 %",
    "Advantage, or a second roll": "7.15",
    "The damage of one attack": "4.23",
    "Rounds of drowning": "4.14",
    "Open-ended, or plain dice": "10 ± 2.56",
    "Degrees of success": "58.3 %",
    "A roll against a roll": "24.2 %",
    "Wounds through armour": "5.67",
    "Successes in a pool": "61.4 %",
    "Paired dice, as in Risk": "1.08",
    "Matching sets": "2.75",
    "The longest straight": "2.52",
    "The best of three ability arrays": "82.93",
    "A mixed pool that keeps two": "14.68",
    "A pool as a house rule for Hlídka": "78.4 %",
    "Keep the best three": "12.24",
    "Exploding dice": "4.2 ±",
  };
  expect(Object.keys(figures)).toHaveLength(readdirSync(join(ROOT, "examples/dice")).length);
  const rolls = page.locator(".roll-editor");
  const pick = async (title: string): Promise<void> => {
    await button(page, "Examples").click();
    await button(page, title).click();
  };
  await page.goto("/#/dice?roll1=7k7");
  for (const [title, figure] of Object.entries(figures)) {
    await pick(title);
    await expect(page.getByRole("main"), title).toContainText(figure);
    await expect(rolls.first().locator(".reading"), title).toContainText("(exact)");
  }
  await expect(button(page, "Examples")).toBeFocused();
  await expect(rolls).toHaveCount(2);
  await field(page, "Roll 1").fill("1k8!");
  await pick("Matching sets");
  await expect(rolls).toHaveCount(3);
  expect(await Promise.all(["Roll 2", "Roll 3"].map((name) => scriptIn(field(page, name))))).toEqual(["1k8!", "7k7"]);
});
