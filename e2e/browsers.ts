// Where the browsers of this machine are.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The program at the path that the user named, or else the first of these on the PATH. */
function findProgram(named: string | undefined, ...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = named ? [named] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

const CHROMIUM = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** Undefined where one is not installed. */
export const PROGRAMS = {
  chromium: findProgram(process.env.CHROMIUM_PATH, ...CHROMIUM),
  firefox: findProgram(process.env.FIREFOX_PATH, "firefox-esr", "firefox", "firefox.exe"),
  webkit: findProgram(undefined, "Xvfb") && findProgram(undefined, "WebKitWebDriver"),
};

/** With no graphics card Chromium would imitate one, which is slower than drawing without. */
const FLAGS = ["--disable-background-networking", "--disable-quic", "--disable-gpu", "--disable-software-rasterizer"];

/** The same engine without the browser's own windows, if it is installed: it opens a page for half the work. */
const SHELL = findProgram(process.env.CHROMIUM_PATH, "chromium-headless-shell", "chrome-headless-shell", ...CHROMIUM);

/**
 * Less work for the same result: one process, no helper threads for scripts, and no parsing of a script whose
 * compiled code is kept. The list of features replaces Playwright's, of which the shell needs `PaintHolding`.
 */
const THRIFTY = ["--single-process", "--disable-features=ScriptStreaming,BackgroundResourceFetch,PaintHolding"];

const shellWith = (scriptFlags: string): LaunchOptions => ({
  executablePath: SHELL,
  args: [...FLAGS, ...THRIFTY, `--js-flags=--single-threaded ${scriptFlags}`],
});

/** The ways to start Chromium. */
export const CHROMIUMS = {
  whole: { executablePath: PROGRAMS.chromium, args: FLAGS },
  // A test's page does not live long enough to repay much optimising.
  lean: shellWith("--max-opt=2 --invocation-count-for-maglev=3000"),
  // Without any compilers V8 has no WebAssembly at all.
  withoutWebAssembly: shellWith("--jitless"),
};
