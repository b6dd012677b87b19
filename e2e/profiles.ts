// Browsers that outlive a test. A new one would fetch and compile the whole site again, which costs as much as a test.
import { type BrowserContext, type BrowserContextOptions, chromium } from "@playwright/test";
import { CHROMIUMS } from "./browsers.ts";

export interface Profile extends Pick<BrowserContextOptions, "locale" | "serviceWorkers" | "baseURL"> {
  /** Two users share no storage. */
  readonly user: string;
  readonly kind: keyof typeof CHROMIUMS;
}

export class Profiles {
  readonly #open = new Map<string, BrowserContext>();

  /** Lends a browser with one blank tab, in which no site has stored anything. */
  async lend(profile: Profile, use: (context: BrowserContext) => Promise<void>): Promise<void> {
    const key = JSON.stringify(profile);
    const { user: _, kind, ...options } = profile;
    const context =
      this.#open.get(key) ?? (await chromium.launchPersistentContext("", { ...CHROMIUMS[kind], ...options }));
    this.#open.set(key, context);
    const session = await context.newCDPSession(context.pages()[0]);
    await session.send("Storage.clearDataForOrigin", { origin: "*", storageTypes: "all" });
    await session.detach();

    await use(context);

    const used = context.pages();
    // A browser ends with its last tab.
    await context.newPage();
    await Promise.all(used.map((page) => page.close()));
    await Promise.all([context.unrouteAll(), context.setOffline(false), context.clearPermissions()]);
    for (const event of ["console", "weberror", "request"]) context.removeAllListeners(event);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((context) => context.close()));
  }
}
