// A new deployment takes away the old one's files. The offline cache keeps them until the visitor moves on.
import { text } from "@kostka/base";
import { notify } from "./notices.ts";
import { hasUnsavedWork } from "./shelf.ts";
import { readStored, writeStored } from "./storage.ts";

/** Filling the offline cache fetches the whole site, which must not hold up the first answer. */
const OFFLINE_DELAY_MS = 1000;
const RELOADED = "reloaded-from";

/** Firefox and Safari fail the fetches of a page that is being left. A reload then would keep the visitor from leaving. */
let isLeaving = false;

/** Loads the site anew when a part of it is gone, but only once for each version, and never over unsaved work. */
export function reloadIfOutdated(): void {
  const version = import.meta.url;
  if (isLeaving || !navigator.onLine || hasUnsavedWork() || readStored(RELOADED, "sessionStorage") === version) return;
  if (writeStored(RELOADED, version, "sessionStorage")) location.reload();
}

function offerUpdate(worker: ServiceWorker): void {
  const run = (): void => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.postMessage({ type: "SKIP_WAITING" });
  };
  notify({
    words: text("A new version of Kostka is ready.", "Je připravená nová verze Kostky."),
    action: { label: text("Load it", "Načíst ji"), run },
  });
}

async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) offerUpdate(registration.waiting);
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
}

export function followDeployments(): void {
  for (const event of ["beforeunload", "pageshow"]) {
    addEventListener(event, () => {
      isLeaving = event === "beforeunload";
    });
  }
  addEventListener("vite:preloadError", reloadIfOutdated);
  // A browser that refuses still runs the site, only not offline.
  setTimeout(() => keepOffline().catch(() => undefined), OFFLINE_DELAY_MS);
}
