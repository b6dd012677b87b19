import type { Page } from "@playwright/test";
import axe from "axe-core";

/** What axe finds on the page: each rule that is broken, with its weight and the element. */
export async function accessibilityFaults(page: Page): Promise<{ isSerious: boolean; fault: string }[]> {
  // Starting axe takes as long as a check, so a page keeps it.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source};0`);
  return page.evaluate(async () => {
    // Naming each element that passed would take most of the time.
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, impact, nodes }) =>
      nodes.map(({ html }) => ({
        isSerious: impact === "serious" || impact === "critical",
        fault: `${id}: ${html.slice(0, 120)}`,
      })),
    );
  });
}
