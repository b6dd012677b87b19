import type { Page } from "@playwright/test";
import axe, { type ImpactValue } from "axe-core";

const ANY_WEIGHT: ImpactValue[] = ["minor", "moderate", "serious", "critical"];

/** What axe finds on the page: each rule of these weights that is broken, with the element. */
export async function accessibilityFaults(page: Page, weights = ANY_WEIGHT): Promise<string[]> {
  // Starting axe takes as long as a check, so a page keeps it.
  if (!(await page.evaluate(() => "axe" in window))) {
    // It works out the contrast of text in a picture, and then always says that it cannot tell.
    await page.evaluate(`${axe.source};axe.configure({ rules: [{ id: "color-contrast", selector: ":not(svg *)" }] })`);
  }
  return page.evaluate(async (wanted) => {
    // Naming each element that passed would take most of the time.
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ["violations"],
      selectors: false,
    });
    return violations
      .filter(({ impact }) => impact && wanted.includes(impact))
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  }, weights);
}
