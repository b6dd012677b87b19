// Firefox, over its own protocol, Marionette. Puppeteer would need WebDriver BiDi, under which a worker that starts
// another hangs about once in twenty times. Selenium would need geckodriver, which Debian does not have.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { type Driver, WINDOW } from "./driver.ts";

const PREFERENCES = {
  "marionette.port": 0,
  "intl.accept_languages": "en",
  // Fewer processes and frames, which cost more than the page does.
  "dom.ipc.processPrelaunch.enabled": false,
  "extensions.webextensions.remote": false,
  "network.process.enabled": false,
  "layout.frame_rate": 10,
  "ui.caretBlinkTime": 0,
};

const [CONTROL, ENTER] = ["\uE009", "\uE007"];

type Reply = [kind: 1, id: number, error: { message: string } | null, result: { value: unknown } | null];

/** Each is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket: Socket): AsyncGenerator<Reply> {
  let bytes = Buffer.alloc(0);
  for await (const [chunk] of on(socket, "data", { close: ["close"] })) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    if (start === 0 || bytes.length < start + Number(bytes.subarray(0, start - 1))) continue;
    yield JSON.parse(bytes.subarray(start).toString());
    bytes = Buffer.alloc(0);
  }
  throw new Error("Firefox has closed.");
}

export async function startFirefox(program: string): Promise<Driver> {
  const profile = mkdtempSync(join(tmpdir(), "kostka-firefox-"));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const firefox = spawn(program, ["--headless", "--marionette", "--no-remote", "--profile", profile], {
    stdio: "ignore",
  });
  const ended = once(firefox, "exit");
  process.once("exit", () => firefox.kill());
  const port = (): number => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"));
  await expect(() => expect(port()).toBeGreaterThan(0)).toPass({ intervals: [200], timeout: 120_000 });
  const socket = connect(port(), "127.0.0.1");
  const messages = messagesFrom(socket);
  await messages.next();

  /** One at a time. */
  async function send(command: string, parameters: object): Promise<unknown> {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value as Reply;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  const chord = (...keys: string[]): object[] => [
    ...keys.map((value) => ({ type: "keyDown", value })),
    ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
  ];
  const press = async (actions: object[]): Promise<void> =>
    void (await send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] }));

  await send("NewSession", {});
  await send("SetWindowRect", WINDOW);
  return {
    goto: async (url) => void (await send("Navigate", { url })),
    evaluate: (expression) => send("ExecuteScript", { script: `return ${expression}`, args: [] }),
    async click(value) {
      const [id] = Object.values((await send("FindElement", { using: "css selector", value })) as object);
      await send("ElementClick", { id });
    },
    type: (text) => press([...text.replaceAll("\n", ENTER)].flatMap((key) => chord(key))),
    shortcut: (letter) => press(chord(CONTROL, letter)),
    async quit() {
      socket.destroy();
      firefox.kill();
      await ended;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
