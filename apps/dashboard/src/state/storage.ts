// Browser storage may be switched off or full. Nothing here throws.

import { signal } from "@preact/signals";

const PREFIX = "kostka:";

type Area = "localStorage" | "sessionStorage";

export function readStored(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Undefined for what is missing or damaged. */
export function parseStored(stored: string | null): unknown {
  try {
    return JSON.parse(stored ?? "");
  } catch {
    return undefined;
  }
}

/** Whether both would be stored alike. The order of keys counts. */
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Null removes the key. Returns whether it worked. */
export function writeStored(key: string, value: string | null, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX + start) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

/** Whether the browser has promised not to clear this site's storage by itself. */
export const isPersistent = signal(false);
void navigator.storage?.persisted?.().then((isPromised) => {
  isPersistent.value ||= isPromised;
});

let hasAsked = false;

/** Asked only once there is work to keep, since Firefox puts the question to the user. */
export function askToPersist(): void {
  if (hasAsked || isPersistent.peek()) return;
  hasAsked = true;
  void navigator.storage?.persist?.().then((isPromised) => {
    isPersistent.value = isPromised;
  });
}

/** Calls back when another tab changes a key that starts so. */
export function onStoredElsewhere(start: string, changed: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX + start)) changed();
  });
}
