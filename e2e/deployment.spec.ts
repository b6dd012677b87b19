// A new deployment takes away the files that an open page would ask for next.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import sirv from "sirv";
import { browserTest, button, field, goTo, headline, ROOT } from "./site.ts";

/** Gives every script a new name, as a new build does. */
function redeploy(folder: string): void {
  const renamed = (text: string): string =>
    text.replace(/(-[\w-]{8})\.js/g, "$1-new.js").replace(/revision:"/g, "$&new");
  const paths = ["index.html", "sw.js", ...readdirSync(join(folder, "assets")).map((name) => `assets/${name}`)];
  for (const path of paths) {
    const content = readFileSync(join(folder, path), "utf8");
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed(path)), renamed(content));
  }
}

const test = browserTest.extend<{ folder: string }>({
  folder: async ({ page }, use, info) => {
    const folder = info.outputPath("site");
    cpSync(join(ROOT, "dist/web"), folder, { recursive: true });
    const server = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
    await once(server, "listening");
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await field(page, "Check").fill("1k10 vs. 3");
    await expect(headline(page)).toHaveText("70 %");
    await use(folder);
    server.close().closeAllConnections();
  },
});

test("without the offline cache, the page loads itself anew and keeps what was typed", async ({ page, folder }) => {
  redeploy(folder);
  await goTo(page, "Adventure");
  await expect(page.getByText("Evenings played: 100,000.")).toBeVisible();
  await goTo(page, "Odds");
  await expect(field(page, "Check")).toHaveValue("1k10 vs. 3");
});

test.describe("with the offline cache", () => {
  test.use({ serviceWorkers: "allow" });

  test("the old version keeps working, and offers the new one", async ({ page, folder }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    redeploy(folder);
    await page.reload();
    await expect(page.getByText("A new version of Kostka is ready.")).toBeVisible();
    await goTo(page, "Adventure");
    await expect(page.getByText("Evenings played: 100,000.")).toBeVisible();
    await button(page, "Load it").click();
    await expect(page.locator("script[src$='-new.js']")).toHaveCount(1);
    await expect(page.getByText("Evenings played: 100,000.")).toBeVisible();
  });
});
