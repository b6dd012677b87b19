// The built library in a plain page: from its own origin, from another, from disk, through a bundler, and with no workers at all.
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { build } from "esbuild";
import sirv from "sirv";
import type * as Kostka from "../packages/workbench/src/library.ts";
import { browserTest, ROOT } from "./site.ts";

type Library = typeof Kostka;

async function listen(handle: RequestListener): Promise<{ url: string; stop: () => void }> {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}

async function bundled(): Promise<string> {
  const stdin = { contents: 'export * from "kostka";', resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "browser", format: "esm", write: false });
  return outputFiles[0].text;
}

/** `open` loads a page that imports the library `from` somewhere, under a Content-Security-Policy if one is given. */
const test = browserTest.extend<{
  open: (from: "own" | "other" | "disk" | "bundle", policy?: string) => Promise<void>;
}>({
  open: async ({ page }, use, testInfo) => {
    const files = sirv(join(ROOT, "dist"), {
      setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
    });
    const served: Record<string, string> = {};
    let headers = {};
    const other = await listen(files);
    const own = await listen((request, response) => {
      const { url = "" } = request;
      if (!(url in served)) return files(request, response);
      response.writeHead(200, { "Content-Type": url === "/" ? "text/html" : "text/javascript", ...headers });
      return response.end(served[url]);
    });
    await use(async (from, policy) => {
      const far = `${other.url}/browser/kostka.js`;
      const address = { own: "/browser/kostka.js", other: far, disk: far, bundle: "/bundle.js" }[from];
      const main = `import * as kostka from "${address}"; window.kostka = kostka;`;
      if (from === "disk") {
        const file = testInfo.outputPath("page.html");
        await writeFile(file, `<script type="module">${main}</script>`);
        await page.goto(pathToFileURL(file).href);
        return;
      }
      served["/"] = '<script type="module" src="/main.js"></script>';
      served["/main.js"] = main;
      if (from === "bundle") served["/bundle.js"] = await bundled();
      headers = policy ? { "Content-Security-Policy": policy } : {};
      await page.goto(own.url);
    });
    own.stop();
    other.stop();
  },
});

/** Runs a function of the library in the page. It goes there as text, so it can use nothing from this file. */
function inPage<Result>(page: Page, job: (kostka: Library, data: typeof EVENING) => Promise<Result>): Promise<Result> {
  return page.evaluate(`(${job})(window.kostka, ${JSON.stringify(EVENING)})`);
}

const EVENING = {
  game: "hlidka",
  party: [{ name: "Radim", hitPoints: 12, SIL: 2, OBR: 1, ODO: 1, weapon: "sekera", armour: "kožená" }],
  scenes: [
    { name: "Římsa", check: "(OBR) vs. 6", onFailure: { fall: 4 } },
    { name: "Vlci", fight: [{ name: "Vlk", count: 2, hitPoints: 8, OBR: 2, ÚČ: 4, OČ: 4, ZO: 2, Zranění: 1 }] },
  ],
  expect: ["Římsa.Radim >= 40%"],
};

async function simulated(kostka: Library, evening: typeof EVENING): Promise<unknown> {
  return Promise.all([
    kostka.ask("2k6+ >= 9", { trials: 200_000, seed: 7, workers: 2 }),
    kostka.play(evening, { trials: 5000, seed: 3, workers: 2, rules: { hlidka: { fallDie: "1k8" } } }),
  ]);
}

async function theRest(kostka: Library, evening: typeof EVENING): Promise<unknown> {
  const refusal = await kostka.ask("1k6 + bonus").catch((error) => error);
  const ledge = { ...evening, scenes: evening.scenes.slice(0, 1) };
  return Promise.all([
    kostka.ask("2k6+ + 3 >= 12", { language: "cs" }),
    kostka.ask("1k10 + b > 12", { vary: "b=0..8", target: "success>=50%" }),
    kostka.play(ledge, { trials: 1000, levers: true }),
    kostka.check(ledge),
    kostka.fullDiff([ledge], { rules: { hlidka: { checkDie: "1k8" } }, trials: 10_000 }),
    kostka.roll("2k6+", { seed: 5 }),
    kostka.story(evening),
    [refusal instanceof kostka.KostkaError, refusal.code, refusal.text, refusal.place],
    Object.keys(kostka).sort(),
  ]);
}

async function expectAsInNode(page: Page, job: typeof simulated): Promise<void> {
  const inNode = await job(await import(pathToFileURL(join(ROOT, "dist", "index.js")).href), EVENING);
  // Engines may differ in the last digit of a power or a root, but never in a count.
  const rounded = (results: unknown): string =>
    JSON.stringify(results, (_, it) => (typeof it === "number" ? Number(it.toPrecision(12)) : it), 1);
  expect(rounded(await inPage(page, job))).toBe(rounded(inNode));
}

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'";
const NO_WORKERS = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'";

for (const [name, from, policy, script] of [
  ["its own origin, under a strict policy", "own", STRICT, /^http:.*\/kostka-worker\.js$/],
  ["another origin", "other", undefined, /^blob:/],
  ["another origin in a page on disk", "disk", undefined, /^blob:/],
  ["a bundle", "bundle", undefined, /^blob:/],
] as const) {
  test(`from ${name}, it gives Node's results from workers`, async ({ page, open }) => {
    await open(from, policy);
    // So the page's own thread cannot be the one that simulates.
    await page.evaluate("WebAssembly = undefined");
    const exact = await inPage(page, (kostka) => kostka.ask("1k10 > 6"));
    expect(exact.chances.success).toBeCloseTo(0.4, 12);
    await expect.poll(() => page.workers().map((worker) => worker.url())).toEqual([expect.stringMatching(script)]);
    await expectAsInNode(page, simulated);
  });
}

async function watchAndStop(kostka: Library): Promise<unknown[]> {
  const stop = new AbortController();
  const seen: boolean[] = [];
  const beside = kostka.ask("1k6 > 3", { trials: 1e6 });
  const stopped = await kostka
    .ask("2k6+ >= 9", {
      trials: 1e11,
      signal: stop.signal,
      onProgress({ done, planned, answerSoFar }) {
        seen.push(planned === 1e11 && answerSoFar().trials === done);
        stop.abort("enough");
      },
    })
    .catch((reason) => reason);
  const onProgress = (): never => {
    throw new Error("mine");
  };
  const thrown = await kostka.ask("2k6+ >= 9", { trials: 1e11, onProgress }).catch((error) => error.message);
  // As a framework's state is: a proxy, and changed straight after the call.
  const set = new Proxy({ b: 4 }, {});
  const asked = kostka.ask({ notation: "1k1 + b", set });
  set.b = 9;
  return [stopped, seen, thrown, (await beside).trials, (await asked).mean];
}

const WATCHED = ["enough", [true], "mine", 1e6, 5];

test("every function answers as in Node, and a run can be watched and stopped", async ({ page, open }) => {
  await open("own");
  await expectAsInNode(page, theRest);
  expect(await inPage(page, watchAndStop)).toEqual(WATCHED);
});

test("where the page forbids workers, its own thread gives the same results", async ({ page, open }) => {
  await open("own", NO_WORKERS);
  await expectAsInNode(page, simulated);
  expect(await inPage(page, watchAndStop)).toEqual(WATCHED);
});
