import { chromium } from "@playwright/test";
import { CHROMIUMS } from "../browsers.ts";
import { type Driver, WINDOW } from "./driver.ts";

export async function startChromium(): Promise<Driver> {
  const browser = await chromium.launch(CHROMIUMS.lean);
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: "allow", permissions: ["clipboard-write"] });
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    shortcut: (letter) => page.keyboard.press(`Control+${letter}`),
    quit: () => browser.close(),
  };
}
