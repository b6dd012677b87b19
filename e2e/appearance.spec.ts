import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { button, field, headline, ROOT, settled, test } from "./site.ts";

const RULES = 'rules={"hlidka":{"advantage":3,"checkDie":"2k6"}}';
const VIEWS = [
  "odds",
  "odds?question=hlidka+breath",
  "odds?question=drdplus+hunt",
  "dice?log=1",
  "adventure?id=hlidka",
  "adventure?id=drdplus",
  "adventure",
  "adventure?view=prepare",
  "adventure?id=drdplus-evening",
  "adventure?id=drdplus-evening&view=prepare",
  "characters",
  "characters?tab=converter",
  "rules?tab=solver",
  "balance",
  `balance?${RULES}`,
  `rules?${RULES}`,
];

/** Labels of charts that leave their picture or lie on one another. Tilted ones are left out of the second check. */
function misplacedLabels(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll(".picture svg")].flatMap((svg) => {
      const frame = svg.getBoundingClientRect();
      const labels = [...svg.querySelectorAll("text")].map((text) => ({ text, box: text.getBoundingClientRect() }));
      const level = labels.filter(({ text }) => !text.getAttribute("transform")?.includes("rotate"));
      const outside = labels.filter(
        ({ box }) =>
          box.left < frame.left - 6 ||
          box.right > frame.right + 6 ||
          box.top < frame.top - 6 ||
          box.bottom > frame.bottom + 6,
      );
      const overlapping = level.filter(({ box: a }, index) =>
        level
          .slice(0, index)
          .some(
            ({ box: b }) =>
              Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
              Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3,
          ),
      );
      return [...outside, ...overlapping].map(({ text }) => text.textContent ?? "");
    }),
  );
}

// Between them the four runs pair each language with each width and each theme.
for (const [locale, width, colorScheme] of [
  ["cs", 360, "light"],
  ["cs", 1280, "dark"],
  ["en", 360, "dark"],
  ["en", 1280, "light"],
] as const) {
  test.describe(`${locale}, ${width} px, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });

    test("every page fits, is accessible, and is in the reader's language", async ({ page }) => {
      test.slow();
      for (const view of VIEWS) {
        await page.goto("about:blank");
        await page.goto(`/#/${view}`);
        await settled(page);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(width);
        expect.soft(await misplacedLabels(page), view).toEqual([]);
        const { violations } = await new AxeBuilder({ page }).analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect
          .soft(
            serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
            view,
          )
          .toEqual([]);
        const strangers =
          locale === "cs" ? /\b(the|and|of|with|chance|difficulty|success)\b/gi : /šance|obtížnost|úspěch|nebo/gi;
        expect.soft((await page.locator("body").innerText()).match(strangers), view).toBeNull();
        expect.soft(await page.locator("body").innerText(), view).not.toMatch(/undefined|NaN|\[object/);
      }
    });
  });
}

test("the language and the theme can be switched, and are remembered", async ({ page }) => {
  await page.goto("/#/odds?game=drdplus");
  await expect(headline(page)).toHaveText("27.8 %");
  await button(page, "Dark theme").click();
  await button(page, "Česky").click();
  await expect(headline(page)).toHaveText("27,8 %");
  await page.reload();
  await expect(headline(page)).toHaveText("27,8 %");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("the site runs from a sub-path of a plain static host, under its own policy", async ({ page }) => {
  const serveFile = sirv(join(ROOT, "dist/web"));
  const server = createServer((request, response) => {
    request.url = request.url?.startsWith("/tools/kostka/") ? request.url.slice("/tools/kostka".length) : "/outside";
    serveFile(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/tools/kostka/`);
    await expect(headline(page)).toHaveText("40 %");
    await field(page, "Trials").selectOption("10000");
    await button(page, "Simulate").click();
    await expect(page.getByText("Finished")).toBeVisible();
    await expect(page.locator("meta[http-equiv]")).toHaveAttribute(
      "content",
      /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
    );
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
