import { writeFileSync } from "node:fs";
import { packLink } from "@kostka/files/link";
import { expect, type Page } from "@playwright/test";
import { button, copiedLink, downloaded, field, fileAction, kostka, openFiles, showView, test } from "./site.ts";

const night = (...intents: string[]) => ({
  kostka: 1,
  game: "hlidka",
  party: [
    { name: "Adam", hitPoints: 10, OBR: 0, ODO: 0 },
    { name: "Eva", hitPoints: 10, OBR: 2, ODO: 0 },
  ],
  scenes: [
    { name: "Zeď", check: "(OBR) vs. 8", advantage: ["Adam"] },
    { name: "Lavina", chance: "25%", harm: { damage: 100 }, who: ["Eva"] },
  ],
  expect: intents,
});

/** The first limit is the true chance, and the fight is so long that ten million evenings would take minutes. */
function closeCall() {
  const close = night("Lavina.reached <= 25%", "Zeď.Eva >= 40%");
  const statue = { name: "Socha", count: 20, hitPoints: 1000, OBR: 0, ÚČ: -20, OČ: 50, ZO: 50, Zranění: 1 };
  return {
    ...close,
    party: close.party.map((member) => ({ ...member, SIL: 0, weapon: "šavle" })),
    scenes: [...close.scenes, { name: "Sochy", fight: [statue], rounds: 20 }],
  };
}

const open = (page: Page, ...intents: string[]) =>
  page.goto(`/#/adventure?view=evening&link=${packLink(night(...intents))}`);
const intent = (page: Page, number: number) => page.getByRole("group", { name: `Intent ${number}` });
const marks = (page: Page) => page.locator(".intent-mark strong");
const file = async (page: Page) => String(await downloaded(page, await fileAction(page, "Download")));

test("an intent is added, edited, judged, removed and brought back", async ({ page }) => {
  await open(page);
  await button(page, "Add an intent").click();
  await expect(marks(page)).toHaveText(["Broken"]);
  await field(page, "At most, %").fill("30,5");
  await expect(marks(page)).toHaveText(["Holds"]);
  await field(page, "At least, %").fill("many");
  await expect(intent(page, 1)).toContainText("Give a number from 0 to 100.");
  await expect(marks(page)).toHaveText(["Not checked"]);
  await field(page, "At least, %").fill("10");
  await field(page, "Of what").selectOption("Scene: Zeď");
  await field(page, "Which chance").selectOption("Eva succeeds in one try");
  const sentence =
    "✗The chance that Eva passes “Zeď” in one try should be between 10 % and 30.5 %. Broken: 40 % (exact)";
  await button(page, "Done").click();
  await expect(intent(page, 1)).toHaveText(sentence);
  await expect(intent(page, 1).getByRole("button")).toBeFocused();

  await page.reload();
  await expect(intent(page, 1)).toHaveText(sentence);
  await intent(page, 1).getByRole("button").click();
  await button(page, "Remove").click();
  await expect(marks(page)).toHaveCount(0);
  await button(page, "Undo").click();
  expect(await file(page)).toContain("Zeď.Eva between 10% and 30.5%");
});

test("intents follow a renamed and a moved scene, and travel in a link and a file", async ({ page }, info) => {
  await open(page, "zed.eva ≥ 40 %", "Eva.dead < 20%", "Lavina.reached <= 30%");
  const verdicts = ["Holds", "Broken", "Holds"];
  await expect(marks(page)).toHaveText(verdicts);
  await showView(page, "Prepare");
  await field(page, "Name 2").fill("Sv. Eva");
  await field(page, "Scene 1: name").fill("Stará zeď");
  await button(page, "Move down: Scene 1").click();
  await showView(page, "Evening");
  await expect(marks(page)).toHaveText(verdicts);
  await button(page, "Undo").click();
  await page.reload();
  await expect(marks(page)).toHaveText(verdicts);

  const path = info.outputPath("night.yaml");
  writeFileSync(path, (await file(page)).replace("< 20%", "< 40%"));
  expect(kostka<{ intents: { intent: string }[] }>("check", path).intents.map((it) => it.intent)).toEqual([
    "Stará zeď.Sv. Eva >= 40%",
    "Sv. Eva.dead < 40%",
    "Lavina.reached <= 30%",
  ]);
  await page.goto(await copiedLink(page));
  await expect(marks(page)).toHaveText(verdicts);
  await openFiles(page, path);
  await expect(page.getByRole("dialog")).toContainText("Sv. Eva.dead < 40%");
  await button(page, "Replace both").click();
  await expect(marks(page)).toHaveText(["Holds", "Holds", "Holds"]);
});

test("a wrong intent is kept and marked, and costs the others nothing", async ({ page }) => {
  await open(page, "Lavna.death <= 5%", "death is rare", "Adam.standing >= 50%", "Eva.dead <= 30%");
  await expect(marks(page)).toHaveText(["Not checked", "Not checked", "Holds", "Holds"]);
  await expect(intent(page, 1)).toContainText('Did you mean "Lavina.death"?');
  await showView(page, "Prepare");
  await page.getByRole("button", { name: /^Remove.*Adam/ }).click();
  await showView(page, "Evening");
  await expect(marks(page)).toHaveText(["Not checked", "Not checked", "Not checked", "Holds"]);
  expect(await file(page)).toMatch(/Lavna\.death <= 5%.*death is rare.*Adam\.standing >= 50%.*Eva\.dead <= 30%/s);
  await button(page, "Undo").click();
  await expect(marks(page)).toHaveText(["Not checked", "Not checked", "Holds", "Holds"]);
});

test("a close intent can be stopped, and is then not settled", async ({ page }) => {
  await page.goto(`/#/adventure?view=evening&trials=10000&link=${packLink(closeCall())}`);
  await button(page, "Stop checking").click();
  await expect(marks(page)).toHaveText(["Not settled", "Holds"]);
  await button(page, "Check again").click();
  await expect(marks(page).first()).toHaveText("Checking…");
});

test("the Rules page says that it did not play the evening, and plays it when asked", async ({ page }) => {
  await page.goto(`/#/rules?over=link&link=${packLink(night("Zeď.passed >= 25%", "Lavna.death <= 5%"))}`);
  await page.getByLabel("Advantage adds").first().fill("3");
  const diff = page.getByRole("region", { name: "What the change moves" });
  await expect(diff).toContainText("not the evening as it is played");
  await field(diff, "Play the evening too (slower)").check();
  await expect(diff).toContainText(/Played chances that moved.*Intents broken: 1 of 1.*not checked.*Lavna\.death/s);
  await expect(diff).not.toContainText("not the evening as it is played");
});

test("the Rules page shows how far it has played, and can be stopped", async ({ page }) => {
  await page.goto(`/#/rules?over=link&played=1&link=${packLink(closeCall())}`);
  await page.getByLabel("Advantage adds").first().fill("3");
  const diff = page.getByRole("region", { name: "What the change moves" });
  await expect(diff.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  await button(diff, "Stop").click();
  await expect(diff.getByRole("progressbar")).toHaveCount(0);
  await expect(diff).toContainText(/Zeď: Adam.*not checked, since they take simulating: Lavina/s);
});
