import { type Remote, wrap } from "comlink";
import type { Engine } from "./engine.ts";

/** The one way that a strict Content-Security-Policy allows. Vite and webpack copy a file that is named like this. */
function fileBeside(): string {
  const { href, origin } = new URL("./kostka-worker.js", import.meta.url);
  if (origin !== self.origin) throw new Error("A worker's script must come from the page's own origin.");
  return href;
}

/** A module can be imported from any origin, and every bundler follows the import. The address lasts, for the worker's own workers. */
async function blobOfText(): Promise<string> {
  const { script } = await import("./kostka-worker-text.js");
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

async function startFrom(address: string): Promise<{ remote: Remote<Engine> }> {
  const worker = new Worker(address, { name: "kostka" });
  const remote = wrap<Engine>(worker);
  await new Promise((resolve, reject) => {
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(event);
    });
    remote.isReady().then(resolve, reject);
  }).catch((error) => {
    worker.terminate();
    throw error;
  });
  return { remote };
}

/** Starts the worker in the first way that the page allows. There is no `remote` if it allows none. */
export async function startEngine(): Promise<{ remote?: Remote<Engine> }> {
  for (const addressOf of typeof Worker === "undefined" ? [] : [fileBeside, blobOfText]) {
    try {
      return await startFrom(await addressOf());
    } catch {
      // The next way may work.
    }
  }
  return {};
}
