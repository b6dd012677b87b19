import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { PROGRAMS } from "../../../e2e/browsers.ts";
import { figure, type Row, times } from "../measure.ts";
import { bundle } from "../processes.ts";
import { type Rates, race } from "../race.ts";
import { WORKLOADS } from "../workloads.ts";

const rate = (perSecond: number): string => `${figure(perSecond / 1e6)} M/s`;

function beside(name: string, { workload, ours }: Rates, theirs: number): Row {
  return { measure: `${workload}, ${name}`, ours: rate(ours), beside: rate(theirs), ratio: times(ours / theirs) };
}

function besidePlainLoop(rates: Rates): Row {
  const { target } = WORKLOADS[rates.workload];
  return {
    ...beside("plain loop", rates, rates.plain),
    target: times(target),
    met: rates.ours >= target * rates.plain,
  };
}

export async function inNode(): Promise<Row[]> {
  const { PEER_LOOPS } = await import("../peer-loops.ts");
  const results = race(() => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  }, PEER_LOOPS);
  return [
    ...results.map(besidePlainLoop),
    ...results.flatMap((rates) => (rates.peer ? [beside("rpg-dice-roller", rates, rates.peer)] : [])),
  ];
}

export async function inChromium(): Promise<Row[]> {
  const executablePath = PROGRAMS.chromium;
  if (!executablePath) return [{ measure: "Not measured: install Chromium, or set CHROMIUM_PATH", ours: "" }];
  const { chromium } = await import("@playwright/test");
  const script = bundle("browser-worker.ts", "browser");
  const browser = await chromium.launch({ executablePath });
  const server = createServer(({ url }, response) => {
    const isScript = url === "/worker.js";
    response.setHeader("Content-Type", isScript ? "text/javascript" : "text/html");
    response.setHeader("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
    response.end(isScript ? script : "<!doctype html><title>Kostka</title>");
  }).listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    const results = await page.evaluate(
      () =>
        new Promise<Rates[]>((resolve, reject) => {
          const worker = new Worker("/worker.js", { type: "module" });
          worker.addEventListener("message", ({ data }) => resolve(data));
          worker.addEventListener("error", ({ message }) => reject(new Error(message)));
        }),
    );
    return results.map(besidePlainLoop);
  } finally {
    await browser.close();
    server.close();
  }
}
