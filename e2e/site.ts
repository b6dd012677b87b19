import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Profile, Profiles } from "./profiles.ts";

export const ROOT = join(import.meta.dirname, "..");
const COMMAND = join(ROOT, "dist", "cli.cjs");

export function kostka<Result>(...args: string[]): Result {
  return JSON.parse(execFileSync(process.execPath, [COMMAND, ...args, "--json", "--lang", "en"], { encoding: "utf8" }));
}

/** The built dashboard, served by the built command. */
export async function serveSite(): Promise<{ url: string; stop: () => void }> {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(server.stdout, "data");
  return { url: JSON.parse(String(line)).url, stop: () => void server.kill() };
}

/** Collects console errors, exceptions and requests that leave this machine. */
function watch(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (failure) => faults.push(failure.error().message));
  context.on(
    "request",
    (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
  );
  return faults;
}

/** Runs `visit`, and fails if it caused a console error or an outside request. */
async function quietly(context: BrowserContext, visit: () => Promise<void>): Promise<void> {
  const faults = watch(context);
  await visit();
  expect(faults).toEqual([]);
}

/**
 * Gives a test its `page` in a lasting browser of some `kind`. All tests start from this one: Playwright would begin a
 * new process for any whose lasting fixtures differ.
 */
export const browserTest = base.extend<Pick<Profile, "kind">, { profiles: Profiles; site: string }>({
  kind: ["lean", { option: true }],
  profiles: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const profiles = new Profiles();
      await use(profiles);
      await profiles.close();
    },
    { scope: "worker" },
  ],
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, stop } = await serveSite();
      await use(url);
      stop();
    },
    { scope: "worker" },
  ],
  context: ({ profiles, kind, locale, serviceWorkers, baseURL }, use) =>
    profiles.lend({ user: "owner", kind, locale, serviceWorkers, baseURL }, use),
  page: async ({ context, viewport }, use) => {
    const [page] = context.pages();
    if (viewport) await page.setViewportSize(viewport);
    await use(page);
  },
});

/** A test of the dashboard. `visitor` is the page of somebody else, who has stored nothing. */
export const test = browserTest.extend<{ visitor: Page }>({
  baseURL: ({ site }, use) => use(site),
  context: ({ context }, use) => quietly(context, () => use(context)),
  visitor: ({ profiles, baseURL }, use) =>
    profiles.lend({ user: "visitor", kind: "lean", locale: "en", serviceWorkers: "block", baseURL }, (context) =>
      quietly(context, () => use(context.pages()[0])),
    ),
});

export const headline = (page: Page): Locator => page.locator(".answer .headline");
export const button = (page: Page | Locator, name: string): Locator => page.getByRole("button", { name, exact: true });
export const field = (page: Page | Locator, label: string): Locator => page.getByLabel(label, { exact: true });

/** The text of a script editor, or of the plain field that stands there until the editor has loaded. */
export const scriptIn = (editor: Locator): Promise<string> =>
  editor.evaluate((it) => {
    if (it instanceof HTMLTextAreaElement) return it.value;
    const lines = [...it.querySelectorAll(".cm-line")];
    return it.querySelector(".cm-placeholder") ? "" : lines.map((line) => line.textContent).join("\n");
  });

export async function goTo(page: Page, name: string): Promise<void> {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

/** Waits until the page has its results and every chart is drawn. */
export async function settled(page: Page): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-busy="true"], .picture:empty')).toHaveCount(0);
}

/** Fills the browser's storage as an earlier visit would have. The icon gives its origin without starting the app. */
export async function store(page: Page, entries: Record<string, string>): Promise<void> {
  await page.goto("/icon.svg");
  await page.evaluate((all) => void Object.assign(localStorage, all), entries);
}

export const stored = (page: Page): Promise<Record<string, string>> => page.evaluate(() => ({ ...localStorage }));

export async function downloaded(page: Page, trigger: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await download.path());
}

/** A file action. The Adventure page keeps them in a menu, which this opens. */
export async function fileAction(page: Page, name: string): Promise<Locator> {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  for (const menu of await page.locator(".menu:not([open]) > summary").all()) await menu.click();
  return button(page, name);
}

export async function showView(page: Page, name: "Prepare" | "Odds" | "Evening" | "At the table"): Promise<void> {
  await page.getByRole("group", { name: "View" }).getByText(name).click();
}

/** The example that has only checks, as its sheet and in its editor, which plays it anew after each edit. */
export const SHEET = "/#/adventure?id=hlidka";
export const EDITOR = `${SHEET}&view=prepare&trials=1000`;

export async function copiedLink(page: Page): Promise<string> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await fileAction(page, "Copy link")).click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const openFiles = async (page: Page, ...paths: string[]): Promise<void> =>
  (await fileAction(page, "Open a file")).setInputFiles(paths);

export async function paste(into: Locator, text: string): Promise<void> {
  await into.page().context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await into.page().evaluate((it) => navigator.clipboard.writeText(it), text);
  await into.press("ControlOrMeta+v");
}

export const cells = (page: Page): Locator => page.locator(".heat .cell button");

export async function pasteCells(page: Page, text: string): Promise<void> {
  await (await fileAction(page, "Paste from a spreadsheet")).click();
  await paste(field(page, "Paste cells here"), text);
  await button(page, "Read them").click();
}
