// Editing the scenes and fighters of an evening.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packLink, unpackLink } from "@kostka/files/link";
import { expect, type Locator, type Page } from "@playwright/test";
import {
  button,
  copiedLink,
  downloaded,
  field,
  fileAction,
  kostka,
  openFiles,
  pasteCells,
  ROOT,
  test,
} from "./site.ts";

const ORC = { name: "Skřet", hitPoints: 8, ÚČ: 4, OČ: 5, ZO: 3, Zranění: 1, OBR: 2 };
const BLAST = { name: "Oheň", damage: "2k6", uses: 1, check: "(INT) vs. 6", targets: "all", save: "(OBR) vs. 8" };

const EVERY_KEY = {
  kostka: 1,
  game: "hlidka",
  title: "Vše",
  party: [
    { name: "Eva", hitPoints: 20, SIL: 2, OBR: 1, ODO: 1, INT: 0, weapon: "sekera", zbroj: "kožená", attacks: 2 },
    {
      ...{ name: "Jan", hitPoints: 12, SIL: 0, OBR: 3, ODO: 0, INT: 3, weapon: "prak", row: "back", note: "mág" },
      actions: [
        { ...BLAST, half: true },
        { name: "Mast", heal: 3 },
      ],
    },
  ],
  scenes: [
    {
      ...{ name: "Zeď", check: "(OBR) vs. X", x: 7, modifier: -1, advantage: ["Jan"], disadvantage: true, note: "1" },
      ...{ who: ["Eva", "Jan"], need: 1, tries: 2, onFailure: { fall: 2, damage: "1k6" } },
      onSuccess: { damage: "half", heal: 1 },
    },
    { name: "Stráž", check: "(OBR) vs. (INT)", opponent: { INT: 1 }, ifPassed: "Zeď", who: "others" },
    { name: "Stoka", ifFailed: "Zeď", chance: "30%", who: ["Jan"], harm: { breath: 3, unprepared: true, end: true } },
    {
      ...{ name: "Boj", rounds: 9, partySurprised: true, foesSurprised: { ifPassed: "Zeď", chance: "50%" } },
      ...{ onFailure: { end: true }, onSuccess: { end: true } },
      fight: [
        { ...ORC, count: 2, fleesAt: "25%", target: "weakest", Plížení: 2, note: "hladový" },
        { ...ORC, name: "Šaman", ifFailed: "Zeď", ifPassed: "Stráž", INT: 2, actions: [BLAST] },
      ],
    },
    { name: "Nocleh", rest: "1k6", restores: true },
  ],
};

const edit = (page: Page, adventure: object) =>
  page.goto(`/#/adventure?view=prepare&trials=1000&link=${packLink(adventure)}`);
const scene = (page: Page, position: number): Locator => page.locator(".scene").nth(position - 1);
const unfold = (owner: Locator, title: string) => owner.locator(".chip", { hasText: title }).last().click();
const played = (page: Page) => expect(page.locator('.verdict[data-stale="false"]')).toBeVisible();

async function linked(page: Page) {
  const link = new URLSearchParams(new URL(await copiedLink(page)).hash.split("?")[1]).get("link");
  return unpackLink(link ?? "") as typeof EVERY_KEY;
}

test("every key outlives a link, storage, a download and an import", async ({ page }, info) => {
  await edit(page, { ...EVERY_KEY, title: "Jiné" });
  await field(page, "Title").fill("Vše");
  await page.reload();
  await played(page);
  const file = info.outputPath("evening.yaml");
  writeFileSync(file, await downloaded(page, await fileAction(page, "Download")));
  await openFiles(page, file);
  await expect(page.getByRole("dialog")).toContainText("2× Skřet, Šaman");
  await button(page, "New adventure").click();
  expect(await linked(page)).toEqual(EVERY_KEY);
});

test("references follow renaming, moving and copying, and a broken one is an error at its field", async ({ page }) => {
  await edit(page, EVERY_KEY);
  // On its way the name is empty, and then another scene's.
  await field(page, "Scene 1: name").fill("");
  await field(page, "Scene 1: name").pressSequentially("Stokami");
  await field(page, "Name 2").fill("Honza");
  await button(page, "Duplicate: Scene 1").click();
  await button(page, "Move up: Scene 2").click();
  await played(page);
  const renamed = JSON.parse(JSON.stringify(EVERY_KEY).replaceAll("Zeď", "Stokami").replaceAll("Jan", "Honza"));
  expect((await linked(page)).scenes).toEqual([{ ...renamed.scenes[0], name: "Stokami 2" }, ...renamed.scenes]);

  await button(page, "Remove: Scene 2").click();
  await expect(page.locator(".verdict")).toHaveCount(0);
  await button(page, "Show where").first().click();
  await expect(field(scene(page, 2), "Only after success in")).toBeFocused();
  await expect(field(scene(page, 2), "Only after success in")).toHaveAccessibleDescription(/Stokami/);
  await button(page, "Undo").click();
  await played(page);
  await button(page, "Remove: Honza").click();
  await expect(scene(page, 1).getByRole("alert")).toContainText("Nobody is called Honza");
});

test("an evening is typed from blank, and a wrong number stays where it was typed", async ({ page }) => {
  await page.goto("/#/adventure?id=hlidka");
  await (await fileAction(page, "New")).click();
  await field(page, "Name 1").fill("Eva");
  for (const [key, value] of Object.entries({ "Hit points": 20, SIL: 2, OBR: 1, ODO: 1 }))
    await field(page, `Eva: ${key}`).fill(String(value));
  await button(page, "Add a fight").click();
  await expect(field(page, "Scene 1: name")).toBeFocused();
  await page.keyboard.type("Most");
  // The first foe stays empty, and must not shift the second's error.
  await button(page, "Add a foe").click();
  const foe = page.getByRole("group", { name: "Foe 2" });
  await expect(field(foe, "Foe")).toBeFocused();
  for (const typed of ["Skřet", "2", "8", "4k6", "5", "3", "1", "2"]) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Tab");
  }
  const eva = page.getByRole("group", { name: "Eva" });
  await expect(eva.getByRole("alert")).toContainText("Eva lacks what a fight needs");
  await unfold(eva, "Equipment");
  await field(eva, "Weapon").fill("sekera");
  await expect(field(foe, "ÚČ")).toHaveAccessibleDescription(/Expected a whole number/);
  await page.reload();
  await expect(field(foe, "ÚČ")).toHaveValue("4k6");
  await field(foe, "ÚČ").fill("4");
  await button(page, "Add a rest").click();
  await field(page, "Each heals by").fill("2");
  await unfold(scene(page, 2), "Condition");
  await field(page, "Only after success in").selectOption("1. Most");
  await played(page);
  expect(await linked(page)).toMatchObject({
    party: [{ name: "Eva", hitPoints: 20, weapon: "sekera" }],
    scenes: [
      { name: "Most", fight: [{ ...ORC, count: 2 }] },
      { rest: 2, ifPassed: "Most" },
    ],
  });
});

test("a pasted stat block fills its game's fields, and says what it left out", async ({ page }) => {
  const party = [{ name: "Hrun", Odl: 4, Vol: 3, BČ: 5, ÚČ: 6, OČ: 5, ZZ: 8 }];
  await edit(page, { kostka: 1, game: "drdplus", party });
  await button(page, "Add a fight").click();
  await button(page, "Paste a stat block…").click();
  await page.keyboard.insertText(
    "Mločí král\nVlastnosti: Sil 2, Vol 1\nOdolnost: 3\nBČ: 5\nÚČ: 4 ocas\nOČ: 3\nZranění: 1 D\nŽije ve studni.",
  );
  await expect(page.getByRole("dialog")).toContainText(/left out.*Žije ve studni/);
  await button(page, "Add").click();
  const foe = page.locator(".foe");
  for (const [label, value] of Object.entries({ Foe: "Mločí král", Odl: "3", "Will (Vol)": "1", BČ: "5", ÚČ: "4" }))
    await expect(field(foe, label)).toHaveValue(value);
  await expect(foe.locator(".chip.filled")).toHaveText(/ZZ 1, Sil 2/);
  await played(page);
});

test("a combat number typed as a column stays in the table, and is the fighter's field too", async ({ page }) => {
  await edit(page, { kostka: 1, game: "hlidka", party: [{ name: "Eva" }] });
  for (const name of ["ÚČ", "ZO", "Zoologie"]) {
    await button(page, "Add a skill").click();
    await expect(page.locator(".grid thead input").last()).toBeFocused();
    await page.keyboard.type(name);
  }
  await field(page, "Eva: ÚČ").fill("5");
  await field(page, "Eva: Zoologie").fill("2");
  await expect(page.locator(".member .chip.filled")).toHaveText("Combat numbers: ÚČ 5");
});

test("a paste's column joins the field that it spells, and a slip in a check is told in its card", async ({ page }) => {
  const party = [{ name: "Eva", OBR: 1, Atletika: 2, weapon: "sekera" }];
  await edit(page, { kostka: 1, game: "hlidka", party, obstacles: [{ name: "Zeď", check: "Atletka (OBR) vs. 9" }] });
  await expect(scene(page, 1).locator(".warning")).toContainText("Did you mean Atletika?");

  await pasteCells(page, "Jan\t2\nOta\t3");
  await expect(page.locator(".notice.error")).toContainText("No table was found");
  await pasteCells(page, "Jméno\tOBR\tZbraň\nJan\t2\tprak");
  await button(page, "Add").click();
  await expect(page.locator(".notice.error")).toHaveCount(0);
  await expect(page.locator(".member .chip.filled")).toHaveText([/sekera/, /prak/]);
});

test("on a phone every error is listed at once, and a built member's numbers show in the empty cells", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/#/adventure?id=drdplus-evening&view=prepare&trials=1000");
  await expect(page.locator(".verdict")).toBeInViewport({ ratio: 1 });
  const { properties } = kostka<{ properties: { strength: number } }>(
    ...["drdplus", "character", join(ROOT, "examples/characters/hrun.yaml")],
  );
  await expect(field(page, "Hrun: Sil")).toHaveAttribute("placeholder", String(properties.strength));
  await expect(page.getByRole("group", { name: "Dobrava" }).locator(".chip.filled")).toHaveText(/^Equipment: /);

  await field(scene(page, 2), "ÚČ").fill("x");
  await field(scene(page, 2), "OČ").fill("y");
  await scene(page, 1).getByRole("button", { name: /^More/ }).click();
  await unfold(scene(page, 1), "Circumstances");
  await field(page, "GM's modifier").fill("z");
  await field(page, "Difficulty X").fill("w");
  await field(page, "Each heals by").fill("1k6 +");
  await expect(page.locator(".faults li")).toHaveText([
    /1, .*"w"/,
    /1, .*"z"/,
    /2, Vlci \(ÚČ\).*"x"/,
    /2, .*"y"/,
    /6, Převis/,
  ]);
  await expect(page.locator('[aria-invalid="true"]')).toHaveCount(5);
  await button(page, "Show where").nth(4).click();
  await expect(field(page, "Each heals by")).toBeFocused();
});

test("a number that a scene needs gets a column", async ({ page }) => {
  const party = [{ name: "Bořek", Obr: 2, Odl: 3, Vol: 1 }];
  const link = packLink({ kostka: 1, game: "drdplus", party, scenes: [{ name: "Hráz", harm: { fall: 6 } }] });
  await page.goto(`/#/adventure?view=prepare&trials=1000&link=${link}`);
  await button(page, "Show where").first().click();
  await expect(field(page, "Bořek: HmP")).toBeFocused();
  await page.keyboard.type("4");
  await expect(page.locator(".faults li")).toHaveCount(0);
  await expect(field(page, "Bořek: HmP")).toHaveValue("4");
});
