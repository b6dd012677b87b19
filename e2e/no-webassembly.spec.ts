import { expect } from "@playwright/test";
import { LEAN_CHROMIUM } from "./browsers.ts";
import { button, headline, test } from "./site.ts";

// Without its compilers V8 has no WebAssembly at all.
test.use({ launchOptions: { ...LEAN_CHROMIUM, args: [...LEAN_CHROMIUM.args, "--js-flags=--jitless"] } });

test("a browser without WebAssembly gets exact answers, and is told why it cannot simulate", async ({ page }) => {
  await page.goto("/");
  await expect(headline(page)).toHaveText("40 %");
  await button(page, "Simulate").click();
  await expect(page.getByRole("alert")).toContainText("Simulation needs WebAssembly SIMD");
});
