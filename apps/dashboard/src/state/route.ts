// The address holds the state: #/page?name=value&rules={…}
import { KostkaError, text } from "@kostka/dice";
import { documentFields, FORMAT_VERSION, idsOf } from "@kostka/rules";
import { batch, effect, signal } from "@preact/signals";
import { storedForm } from "./form-store.ts";
import { reporting } from "./notices.ts";
import { borrowedRules, borrowRules, cleanRules, houseRules } from "./rules.ts";
import { parseStored, readStored, writeStored } from "./storage.ts";

export const PAGES = {
  odds: text("Odds", "Šance"),
  dice: text("Dice", "Kostky"),
  adventure: text("Adventure", "Dobrodružství"),
  characters: text("Characters", "Postavy"),
  balance: text("Balance", "Vyváženost"),
  rules: text("Rules", "Pravidla"),
} as const;

export type Page = keyof typeof PAGES;
export type Params = Readonly<Record<string, string | undefined>>;

export interface Route {
  readonly page: Page;
  readonly params: Params;
}

/** Marks the history entries that this page wrote. Any other address is a link from outside. */
interface Entry {
  readonly id?: string;
  readonly borrows: boolean;
}

export function parseLinked(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new KostkaError(
      "broken-link",
      text(
        "This link is broken, perhaps cut short. Ask for it again.",
        "Tento odkaz je poškozený, možná useknutý. Nechte si ho poslat znovu.",
      ),
    );
  }
}

/** The address as it will be once it is written, with the entry that it is for. A reload may come first. */
const PENDING = "address";

function currentAddress(): { hash: string; entry: Entry | null } {
  const entry = history.state as Entry | null;
  const pending = parseStored(readStored(PENDING, "sessionStorage")) as { hash: string; entry: Entry } | undefined;
  return entry?.id !== undefined && pending?.entry.id === entry.id ? pending : { hash: location.hash, entry };
}

function readAddress(): Route {
  const { hash, entry } = currentAddress();
  const [, name, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const { rules, kostka, ...params } = Object.fromEntries(new URLSearchParams(query));
  let isReadable = false;
  void reporting(() => {
    documentFields({ kostka }, []);
    isReadable = true;
    if (rules !== undefined && (!entry || entry.borrows)) borrowRules(cleanRules(parseLinked(rules)));
  });
  const page = idsOf(PAGES).find((it) => it === name) ?? "odds";
  const isBare = query === "" && !entry;
  return { page, params: isBare ? (storedForm({ page, params: {} }) ?? {}) : isReadable ? params : {} };
}

export const route = signal(readAddress());

/** `withRules` names the rules even when they are the books', as a link for someone else must. */
export function hashOf({ page, params }: Route, withRules = false): string {
  const rules = houseRules.value;
  const entries = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  if (withRules || borrowedRules.value || Object.keys(rules).length > 0) entries.push(["rules", JSON.stringify(rules)]);
  return entries.length === 0
    ? `#/${page}`
    : `#/${page}?${new URLSearchParams([["kostka", String(FORMAT_VERSION)], ...entries])}`;
}

/** Each page is found as it was left. */
const lastParams = new Map<Page, Params>();

export function paramsOf(page: Page): Params {
  return lastParams.get(page) ?? storedForm({ page, params: {} }) ?? {};
}

function currentEntry(): Entry {
  const id = (history.state as Entry | null)?.id ?? Math.random().toString(36).slice(2);
  return { id, borrows: borrowedRules.peek() !== undefined };
}

function writeAddress(): void {
  history.replaceState(currentEntry(), "", hashOf(route.peek()));
  writeStored(PENDING, null, "sessionStorage");
}

export function goTo(page: Page, params: Params = paramsOf(page)): void {
  writeAddress();
  history.pushState(null, "");
  route.value = { page, params };
  writeAddress();
  scrollTo(0, 0);
}

export function setParams(changes: Params, keepOthers = true): void {
  const { page, params } = route.value;
  route.value = { page, params: { ...(keepOthers && params), ...changes } };
}

/** Browsers limit how often the address may be rewritten. */
const ADDRESS_DELAY_MS = 150;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

effect(() => {
  const { page, params } = route.value;
  lastParams.set(page, params);
  const hash = hashOf(route.value);
  if (hash === location.hash || (history.state as Entry | null)?.id === undefined) {
    writeAddress();
    return undefined;
  }
  writeStored(PENDING, JSON.stringify({ hash, entry: currentEntry() }), "sessionStorage");
  pendingWrite = setTimeout(writeAddress, ADDRESS_DELAY_MS);
  return () => clearTimeout(pendingWrite);
});

addEventListener("popstate", () => {
  // Together, so that a link's rules are not written into the address of the page before it.
  batch(() => {
    route.value = readAddress();
  });
});
