import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packLink } from "@kostka/files/link";
import { expect } from "@playwright/test";
import {
  button,
  cells,
  copiedLink,
  downloaded,
  EDITOR,
  field,
  fileAction,
  goTo,
  kostka,
  openFiles,
  paste,
  pasteCells,
  ROOT,
  SHEET,
  settled,
  showView,
  test,
} from "./site.ts";

const PARTY = "Jméno\tŽivoty\tOBR\tODO\tPlížení\r\nŽofie\t10\t+3\t0\t2\r\nKryštof\t12\t−1\t2\t\r\n";
const OBSTACLES = [
  ["Chodba", "Plížení (OBR) vs. 8"],
  ["Šipka", "Past: (OBR) vs. 5"],
];

test.describe("with the offline cache", () => {
  test.use({ serviceWorkers: "allow" });

  test("a pasted party gives the command's numbers, offline and through a link", async ({
    page,
    context,
    visitor,
  }, info) => {
    const [party, obstacles] = [info.outputPath("party.tsv"), info.outputPath("obstacles.csv")];
    writeFileSync(party, PARTY);
    writeFileSync(obstacles, ["name,check", ...OBSTACLES].join("\n"));
    const { rows } = kostka<{ rows: { chances: Record<string, number> }[] }>(
      "sheet",
      "--game",
      "hlidka",
      "--party",
      party,
      "--obstacles",
      obstacles,
    );
    const expected = rows.flatMap(({ chances }) =>
      Object.values(chances).map((chance) => `${Math.round(100 * chance)} %`),
    );
    expect(expected).toEqual(["70 %", "10 %", "80 %", "40 %"]);

    await page.goto(SHEET);
    await (await fileAction(page, "New")).click();
    await pasteCells(page, PARTY);
    await button(page, "Add").click();
    await expect(field(page, "Kryštof: OBR")).toHaveValue("-1");
    for (const [index, [name, check]] of OBSTACLES.entries()) {
      await button(page, "Add a check").click();
      await field(page, `Scene ${index + 1}: name`).pressSequentially(name);
      await field(page, `Scene ${index + 1}: check`).pressSequentially(check);
    }
    await showView(page, "Odds");
    await expect(cells(page)).toHaveText(expected);
    const link = await copiedLink(page);

    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.reload();
    await expect(cells(page)).toHaveText(expected);
    await goTo(page, "Dice");
    await field(page, "Trials").selectOption("10000");
    await button(page, "Simulate").click();
    await expect(page.getByText("Finished")).toBeVisible();

    await visitor.goto(link);
    await expect(cells(visitor)).toHaveText(expected);
    expect(await visitor.evaluate(() => localStorage.length)).toBe(0);
  });
});

test("errors stand beside their fields, and the rest of the sheet stays", async ({ page }) => {
  await page.goto(SHEET);
  await expect(cells(page)).toHaveCount(28);
  await showView(page, "Prepare");
  await field(page, "Scene 2: check").fill("Akrobacie (OBR) vs.");
  await expect(field(page, "Scene 2: check")).toHaveAccessibleDescription(/Expected a number/);
  await field(page, "Vojen: OBR").fill("x");
  await expect(page.locator(".party").getByText('Vojen, OBR: Expected a whole number, not "x".')).toBeVisible();
  await showView(page, "Odds");
  await expect(cells(page)).toHaveCount(21);
  expect(String(await downloaded(page, button(page, "Download CSV")))).toMatch(
    /Hradby.*is left out.*Vojen, OBR|Vojen, OBR.*Hradby.*is left out/s,
  );
  await showView(page, "Prepare");
  await field(page, "Scene 2: check").fill("Akrobatie (OBR) vs. 8");
  await showView(page, "Odds");
  await expect(page.getByText(/Nobody has Akrobatie.*Akrobacie/)).toBeVisible();
  await page.reload();
  await showView(page, "Prepare");
  await expect(field(page, "Vojen: OBR")).toHaveValue("x");
});

test("files go in and out, and a name stays text", async ({ page }, info) => {
  await page.goto(SHEET);
  await settled(page);
  await openFiles(page, ...["party.csv", "obstacles.csv"].map((name) => join(ROOT, "examples/tables", name)));
  await button(page, "Replace both").click();
  await expect(cells(page)).toHaveCount(9);
  await showView(page, "Prepare");
  await field(page, "Name 2").fill("<b>=1+1");
  await showView(page, "Odds");
  await expect(page.locator(".heat thead")).toContainText("<b>=1+1");

  const file = info.outputPath("adventure.yaml");
  writeFileSync(file, await downloaded(page, await fileAction(page, "Download")));
  expect(kostka<{ rows: { chances: object }[] }>("sheet", file).rows[0].chances).toMatchObject({ "<b>=1+1": 0.6 });
  expect(String(await downloaded(page, button(page, "Download HTML")))).not.toContain("<b>");
  expect(String(await downloaded(page, button(page, "Download XLSX"))).slice(0, 2)).toBe("PK");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['name;OBR\nA;1\n"B;2\n'], "dropped.csv"));
    return transfer;
  });
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText(/dropped\.csv, line 3/)).toBeVisible();
  await expect(cells(page)).toHaveCount(9);
});

test("the printed sheet is one A4 page without the editors", async ({ page }) => {
  await page.goto(SHEET);
  await expect(cells(page)).toHaveCount(28);
  expect(String(await page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(field(page, "Open")).toBeHidden();
  await expect(cells(page).first()).toBeVisible();
  await expect(page.locator(".heat").getByText("Opponent: INT 1, Postřeh 2. Advantage: everyone.")).toBeVisible();
});

test("advantage stays with its character through renaming, errors and removals", async ({ page }) => {
  const [ditch, wall] = [0, 1].map((row) => page.locator(".row-chances").nth(row));
  await page.goto(EDITOR);
  await field(page, "Name 2").fill("");
  await field(page, "Name 2").pressSequentially("Willy II");
  await expect(wall).toContainText("Willy 100 % · Willy II 0 % · Jitřenka 30 % · Vojen 50 %");
  await field(page, "Willy II: OBR").fill("3o");
  await expect(wall).toContainText("Willy 100 % · Willy II ? · Jitřenka 30 % · Vojen 50 %");
  await expect(ditch).not.toContainText("?");
  await field(page, "Willy II: OBR").fill("3");
  await button(page, "Remove: Willy").click();
  await expect(wall).toContainText("Willy II 30 % · Jitřenka 30 % · Vojen 50 %");
});

test("a half-filled character is left out alone", async ({ page }) => {
  await page.goto(EDITOR);
  await button(page, "Add a character").click();
  await expect(field(page, "Name 5")).toBeFocused();
  await page.keyboard.type("Eva");
  await expect(page.getByRole("alert").first()).toHaveText(/Eva has no [A-Z]+, which/);
  await expect(field(page, "Name 5")).toBeInViewport();
  await showView(page, "Odds");
  await expect(cells(page)).toHaveCount(28);
});

test("a large sheet downloads as XLSX, and is known for a report when it is opened", async ({ page }, info) => {
  const party = [..."ABCDEF"].map((name, OBR) => ({ name, hitPoints: 12, OBR, ODO: 0 }));
  const obstacles = Array.from({ length: 300 }, (_, index) => ({
    name: `Překážka ${index}`,
    check: `(OBR) vs. ${index % 15}`,
    onFailure: { damage: "1k6" },
  }));
  await page.goto(`/#/adventure?link=${packLink({ kostka: 1, game: "hlidka", party, obstacles })}`);
  const report = info.outputPath("report.xlsx");
  writeFileSync(report, await downloaded(page, button(page, "Download XLSX")));
  await openFiles(page, report);
  await expect(page.getByText(/This is a report that Kostka wrote/)).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("an import shows what it read, and changes nothing until it is told where", async ({ page }) => {
  await page.goto(SHEET);
  await openFiles(page, join(ROOT, "packages/files/test/fixtures/workbooks/libreoffice-hidden.ods"));
  await expect(page.getByRole("dialog")).toContainText(/hidden rows were left out.*Party \(3\)/s);
  await button(page, "Cancel").click();
  await expect(cells(page)).toHaveCount(28);
  await pasteCells(page, "Název\tHod\tOheň\nKrb\t(OBR) vs. 5\t2k6\n");
  await expect(page.getByRole("dialog")).toContainText('"2k6" does not count');
  await button(page, "Replace the scenes").click();
  await expect(cells(page)).toHaveCount(4);
  await page.reload();
  await button(page, "Undo").click();
  await expect(cells(page)).toHaveCount(28);
});

test("a party pasted again without accents keeps its advantages", async ({ page }) => {
  const party = [{ name: "Bořivoj", OBR: 0 }];
  const obstacles = [{ name: "Zeď", check: "(OBR) vs. 8", advantage: ["Bořivoj"] }];
  await page.goto(`/#/adventure?link=${packLink({ kostka: 1, game: "hlidka", party, obstacles })}`);
  await pasteCells(page, "Jméno\tOBR\nEva\t1\nBorivoj\t1\n");
  await button(page, "Replace the party").click();
  await expect(cells(page)).toHaveText(["30 %", "80 %"]);
});

test("a scene's details move with it, take prose, and do not hide its error", async ({ page }) => {
  await page.goto(EDITOR);
  const [first, second] = [0, 1].map((index) => page.locator(".scene").nth(index));
  const note = (scene: typeof first) => scene.getByRole("textbox", { name: "Note" });
  await button(second, "Note").click();
  await paste(note(second), "Kluzké,\tmokré\na vysoké, pozor");
  await expect(note(second)).toHaveValue(/Kluzké.*pozor/s);
  await button(page, "Move up: Scene 2").click();
  await expect(note(first)).toBeVisible();
  await expect(note(second)).toBeHidden();
  await first.getByRole("button", { name: /^Circumstances/ }).click();
  await field(first, "GM's modifier").fill("x");
  await page.keyboard.press("Escape");
  await expect(first.getByRole("alert")).toContainText("Circumstances › GM's modifier: Expected a whole number");
});
