import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { accessibilityFaults } from "./axe.ts";
import { button, field, headline, ROOT, settled, test } from "./site.ts";

const RULES = 'rules={"hlidka":{"advantage":3,"checkDie":"2k6"}}';
const FEW = "trials=1000";
const FEW_FIGHTS = "trials=10000";
const VIEWS = [
  "odds",
  "odds?question=hlidka+breath",
  "odds?question=drdplus+hunt",
  "odds?question=hlidka+duel",
  "dice?log=1",
  "adventure?id=hlidka",
  "adventure?id=drdplus",
  `adventure?id=hlidka-evening&${FEW}`,
  `adventure?id=hlidka-evening&view=prepare&${FEW}`,
  `adventure?id=hlidka-evening&view=table&${FEW}`,
  `adventure?id=drdplus-evening&${FEW}`,
  `adventure?id=drdplus-evening&view=prepare&${FEW}`,
  `adventure?id=drdplus-evening&view=table&${FEW}`,
  "characters",
  "characters?id=hero1",
  "characters?tab=monsters",
  "characters?tab=converter",
  "characters?tab=duel",
  "rules",
  "rules?tab=solver",
  `balance?${FEW_FIGHTS}`,
  // Last, since a link's rules stay in force.
  `balance?${FEW_FIGHTS}&${RULES}`,
  `rules?${RULES}`,
];

/** What each kind of view leads with. */
const RESULT = ".gist:not(.wrong), .verdict, .running-line strong, .heat .cell, .table-figure, .balance-verdict li";
const PHONE = { width: 360, height: 640 };
const DESK = { width: 1280, height: 800 };

/** Waits until each chart has been drawn for the width that it has now. */
async function redrawn(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      [...document.querySelectorAll(".picture")].every(
        (frame) => Math.abs(Number(frame.querySelector("svg")?.getAttribute("width")) - frame.clientWidth) <= 1,
      ),
    undefined,
    { polling: 50 },
  );
}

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

const STRANGERS = { cs: /\b(the|and|of|with|chance|difficulty|success)\b/gi, en: /šance|obtížnost|úspěch|nebo/gi };

// Each view is worked out once in each language, and checked at both widths. The two languages take opposite
// themes, so axe sees every pairing of width and theme.
for (const [turn, locale] of (["cs", "en"] as const).entries()) {
  test.describe(locale, () => {
    test.use({ locale });

    test("every view fits, leads with a result, is accessible, and is in the reader's language", async ({ page }) => {
      test.slow();
      const result = page.locator(RESULT, { hasText: /\d/ }).first();
      for (const [index, view] of VIEWS.entries()) {
        const sizes = (index + turn) % 2 === 0 ? [PHONE, DESK] : [DESK, PHONE];
        const colorScheme = ((index >> 1) + turn) % 2 === 0 ? "light" : "dark";
        await page.emulateMedia({ colorScheme });
        await page.goto(`/#/${view}`);
        for (const size of sizes) {
          const where = `${view}, ${size.width} px, ${colorScheme}`;
          await page.setViewportSize(size);
          await settled(page);
          await redrawn(page);
          const [width, words] = await Promise.all([
            page.evaluate(() => document.documentElement.scrollWidth),
            page.locator("body").innerText(),
          ]);
          expect.soft(width, where).toBeLessThanOrEqual(size.width);
          expect.soft(await misplacedLabels(page), where).toEqual([]);
          expect.soft(words.match(STRANGERS[locale]), where).toBeNull();
          expect.soft(words, where).not.toMatch(/undefined|NaN|\[object/);
          if (size === PHONE) await expect.soft(result, where).toBeInViewport({ ratio: 0.9 });
          expect.soft(await accessibilityFaults(page, ["serious", "critical"]), where).toEqual([]);
        }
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
