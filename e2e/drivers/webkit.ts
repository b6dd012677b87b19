// WebKitGTK, which has Safari's engine. It speaks WebDriver, and needs a screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, Key } from "selenium-webdriver";
import { ServiceBuilder } from "selenium-webdriver/safari.js";
import { type Driver, WINDOW } from "./driver.ts";

export async function startWebKit(program: string): Promise<Driver> {
  const size = `${WINDOW.width}x${WINDOW.height}x24`;
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const service = new ServiceBuilder(program)
    .setEnvironment({
      ...process.env,
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: "x11",
      LC_ALL: "C.UTF-8",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    })
    .build();
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await browser.manage().window().setRect(WINDOW);
  return {
    goto: (url) => browser.get(url),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    click: (selector) => browser.findElement(By.css(selector)).click(),
    type: (text) => browser.switchTo().activeElement().sendKeys(text.replaceAll("\n", Key.ENTER)),
    shortcut: (letter) => browser.actions().keyDown(Key.CONTROL).sendKeys(letter).keyUp(Key.CONTROL).perform(),
    async quit() {
      await browser.quit();
      await service.kill();
      screen.kill();
    },
  };
}
