import { expect } from "@playwright/test";
import { button, headline, test } from "./site.ts";

test.use({ kind: "withoutWebAssembly" });

test("a browser without WebAssembly gets exact answers, and is told why it cannot simulate", async ({ page }) => {
  await page.goto("/");
  await expect(headline(page)).toHaveText("40 %");
  await button(page, "Simulate").click();
  await expect(page.getByRole("alert")).toContainText("Simulation needs WebAssembly SIMD");
});
