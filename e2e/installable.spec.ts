import { expect } from "@playwright/test";
import { test } from "./site.ts";

// The lean Chromium installs nothing, and so finds no fault with any site.
test.use({ kind: "whole", serviceWorkers: "allow" });

test("the site can be installed", async ({ page, context }) => {
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors).toEqual([]);
});
