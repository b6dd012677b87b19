// Playwright drives only its own builds of Firefox, so a stock one goes through Puppeteer, and Chromium with it.
import { type LaunchOptions, launch } from "puppeteer-core";
import { LEAN_CHROMIUM } from "../browsers.ts";
import { type Driver, WINDOW } from "./driver.ts";

async function start(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: WINDOW, timeout: 0 });
  // The lean Chromium refuses whatever a browser grants unasked.
  if (options.browser !== "firefox")
    await browser.setPermission("*", { permission: { name: "clipboard-write" }, state: "granted" });
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  page.setDefaultTimeout(0);
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    async shortcut(letter) {
      await page.keyboard.down("Control");
      await page.keyboard.press(letter);
      await page.keyboard.up("Control");
    },
    quit: () => browser.close(),
  };
}

export function startChromium(): Promise<Driver> {
  // Its sandbox refuses to run as root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return start({ ...LEAN_CHROMIUM, args: [...LEAN_CHROMIUM.args, ...asRoot, "--accept-lang=en"] });
}

export const startFirefox = (executablePath: string): Promise<Driver> =>
  start({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: {
      "intl.accept_languages": "en",
      // Fewer processes and frames, which cost more than the page does.
      "dom.ipc.processPrelaunch.enabled": false,
      "extensions.webextensions.remote": false,
      "network.process.enabled": false,
      "layout.frame_rate": 10,
      "ui.caretBlinkTime": 0,
    },
  });
