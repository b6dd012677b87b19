import { expect, type Page } from "@playwright/test";
import { button, copiedLink, downloaded, field, goTo, headline, SHEET, scriptIn, test } from "./site.ts";

const CHECK = "/#/odds?question=hlidka+check&attribute=2&difficulty=8&advantage=1";
const EVENING = "/#/adventure?id=hlidka&view=evening";
const TWICE = "def hlidka.roll(e) = if e > 0 then best(2, 1k10) else if e < 0 then worst(2, 1k10) else 1k10\n";

const script = (page: Page): ReturnType<typeof field> => field(page, "Script");
const linkWith = (address: string, rules: object): string =>
  `${address}&rules=${encodeURIComponent(JSON.stringify(rules))}`;

test("advantage as a second roll moves Odds, the sheet, Balance and the evening, and travels in a link", async ({
  page,
  visitor,
}) => {
  const guards = page
    .locator(".heat")
    .getByRole("row", { name: /^Stráž/ })
    .getByRole("button");
  const played = page.getByRole("row", { name: /^Stráž/ }).first();
  await page.goto(CHECK);
  await expect(headline(page)).toContainText("90 %");
  await page.goto(EVENING);
  await expect(played).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const byBooks = await played.innerText();

  await goTo(page, "Rules");
  await script(page).pressSequentially(TWICE);
  await expect.poll(() => scriptIn(script(page))).toBe(TWICE);
  await expect(page.locator('[data-chart="shifts"] svg')).toContainText("90 % → 64 %");
  expect(String(await downloaded(page, button(page, "Download")))).toContain(`script: |\n  ${TWICE}`);

  await goTo(page, "Balance");
  await expect(page.locator('[data-chart="advantage"]')).toContainText("best(2, 1k10)");
  await page.goto(SHEET);
  await expect(guards).toHaveText(["91 %", "25 %", "42 %", "72 %"]);
  await page.goto(EVENING);
  await expect(played).not.toHaveText(byBooks, { useInnerText: true });
  await page.goto(CHECK);
  await expect(headline(page)).toContainText("64 %");
  await expect(page.getByRole("list", { name: "Modifiers" })).toContainText("Advantage best(2, 1k10)");

  await visitor.goto(await copiedLink(page));
  await expect(headline(visitor)).toContainText("64 %");
  await expect(visitor.locator(".banner")).toContainText("Rules from a link: Own functions: none → hlidka.roll");
  await visitor.getByRole("navigation").getByRole("link", { name: "Rules" }).click();
  await expect.poll(() => scriptIn(script(visitor))).toBe(TWICE);
});

test("a wrong script is kept as typed with its line, and an endless one from a link can be mended", async ({
  page,
}) => {
  await page.goto("/#/rules");
  await script(page).fill("def ok() = 1\ndef hlidka.rol(edge) = 2k6");
  await page.reload();
  await expect(script(page)).toHaveAccessibleDescription(/line 2: .*Did you mean "hlidka\.roll"/);
  await expect(page.locator(".banner")).toHaveCount(0);
  await script(page).fill("def ok() = 1");
  await script(page).fill("def ok() = 1 +");
  await expect(page.locator(".in-force")).toHaveText("def ok() = 1");

  const endless = "def hlidka.roll(edge) {\n  x = 1\n  while x > 0 { x = x + 1k6 - 1 }\n  x\n}";
  await page.goto(linkWith(CHECK, { script: endless }));
  await expect(page.getByRole("alert")).toContainText("The house rules' script, line 3: This loop");
  await page.goto(linkWith(SHEET, { script: endless }));
  await expect(page.getByRole("main")).toContainText("is left out. The house rules' script, line 3: This loop");
  await page.goto(linkWith(EVENING, { script: endless }));
  await expect(page.getByRole("main")).toContainText(/cannot be played yet\..*The house rules' script, line 3: This/);
  await goTo(page, "Rules");
  await expect.poll(() => scriptIn(script(page))).toBe(endless);
  await script(page).fill("def hlidka.roll(edge) = 2k6");
  await expect(page.locator('[data-chart="shifts"] svg')).toBeVisible();
});

test("a link whose rules cannot be read says that none of them count, and nor do an earlier link's", async ({
  page,
}) => {
  await page.goto(linkWith(CHECK, { hlidka: { advantage: 1 } }));
  await expect(headline(page)).toContainText("50 %");
  await page.goto(linkWith(CHECK, { hlidka: { advantage: 2 }, script: "def hlidka.rol(edge) = 2k6" }));
  await expect(page.getByText("None of the link's rules are in force.")).toBeVisible();
  await expect(headline(page)).toContainText("90 %");
});

test("the example of a second roll replaces one's own script, and Undo brings that back", async ({ page }) => {
  await page.goto("/#/rules");
  await script(page).fill("def luck() = 1k4");
  await script(page).fill("def luck() = 1k4 +");
  await button(page, "Advantage rolls twice").click();
  await expect.poll(() => scriptIn(script(page))).toMatch(/best\(2, hlidka\.checkDie\)/);
  await expect(page.locator('[data-chart="shifts"] svg')).toContainText("90 % → 64 %");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => scriptIn(script(page))).toBe("def luck() = 1k4 +");
});

test("a file that clashes with the rules in force is not added, and the page says why", async ({ page }) => {
  await page.goto(
    linkWith("/#/rules?game=hlidka", { hlidka: { weapons: { oštípek: { attack: 1, damage: 1, defense: 1 } } } }),
  );
  const buffer = Buffer.from("hlidka: { rangedWeapons: { oštípek: { attack: 1, damage: 1 } } }");
  await page.locator('main input[type="file"]').setInputFiles({ name: "more.yaml", mimeType: "text/yaml", buffer });
  await button(page, "Add to the rules in force").click();
  await expect(page.getByText('There is already an item called "oštípek"')).toBeVisible();
});

const DOUBLING = Array.from({ length: 40 }, (_, n) => `def f${n + 1}() = f${n}() - f${n}()`).join("\n");

for (const [kind, written, error] of [
  ["recursive", "def f() = g()\ndef g() = f()", /line 2.*defined by itself/],
  ["huge", "# Too many.\ndef hlidka.roll(edge) = 10000k1000000", /line 2: A value here can pass the limit/],
  ["doubling", `def f0() = 1k2\n${DOUBLING}\ndef hlidka.roll(edge) = f40()`, /line \d+: One call of this function/],
] as const) {
  test(`a ${kind} script from a link gets its line, and every page still responds`, async ({ page }) => {
    await page.goto(linkWith(CHECK, { script: written }));
    await expect(page.locator("body")).toContainText(error);
    for (const name of ["Adventure", "Balance", "Characters", "Dice", "Rules"]) await goTo(page, name);
    await script(page).fill(TWICE);
    await expect(page.locator('[data-chart="shifts"] svg')).toContainText("90 % → 64 %");
  });
}

test("an added weapon can be given to a character, and removed", async ({ page }) => {
  const openWeapons = async (): Promise<void> => {
    await page.goto("/#/rules?game=drdplus");
    await field(page, "Find a rule").fill("weapons");
    await page.getByText("Weapons", { exact: true }).click();
  };
  await openWeapons();
  await field(page, "Name of a new item").fill("sekera");
  await button(page, "Add the item").click();
  await expect(field(page, "Name of a new item")).toHaveAccessibleDescription(/already an item/);
  await field(page, "Name of a new item").fill("Katana");
  await field(page, "Start as").selectOption("knife");
  await field(page, "Name of a new item").press("Enter");
  await field(page.getByRole("group", { name: "Katana" }), "wounds").fill("9");
  await expect(page.locator(".banner")).toContainText(/Katana \(DrD\+\): – → .*wounds 9/);

  await goTo(page, "Characters");
  await page.getByRole("button", { name: /^Equipment/ }).click();
  await field(page, "Weapon").selectOption("Katana");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await openWeapons();
  await button(page, "Remove: Katana").click();
  await expect(page.locator(".banner")).toHaveCount(0);
  await goTo(page, "Characters");
  await expect(page.getByRole("alert").first()).toContainText('Kostka does not know "Katana"');
});
