import { attempt, documentFields, FORMAT_VERSION, idsOf, inEach, KostkaError, text } from "@kostka/base";
import { GAMES, type Game } from "@kostka/workbench/catalogue";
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

const NOT_IN_FORCE = text("None of the link's rules are in force.", "Z pravidel v odkazu neplatí žádné.");

function borrowLinked(json: string): void {
  const { problem } = attempt(() => borrowRules(cleanRules(parseLinked(json))));
  if (!problem) return;
  // An earlier link's rules would pass for this one's.
  borrowedRules.value = undefined;
  const words = inEach((language) => `${problem.text[language]} ${NOT_IN_FORCE[language]}`);
  throw new KostkaError(problem.code, words, problem.place);
}

/** The latest address, with the entry that it is for. A reload may begin before it is written. */
const PENDING = "address";

function currentAddress(isReload: boolean): { hash: string; entry: Entry | null } {
  const entry = history.state as Entry | null;
  const pending = parseStored(readStored(PENDING, "sessionStorage")) as { hash: string; entry: Entry } | undefined;
  // A reload that meets a rewrite of the address may come up with the old address and no entry.
  return pending && (isReload || pending.entry.id === entry?.id) ? pending : { hash: location.hash, entry };
}

function readAddress(isReload = false): Route {
  const { hash, entry } = currentAddress(isReload);
  const [, name, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const { rules, kostka, ...params } = Object.fromEntries(new URLSearchParams(query));
  let isReadable = false;
  void reporting(() => {
    documentFields({ kostka }, []);
    isReadable = true;
    if (rules !== undefined && (!entry || entry.borrows)) borrowLinked(rules);
  });
  const page = idsOf(PAGES).find((it) => it === name) ?? "odds";
  const isBare = query === "" && !entry;
  return { page, params: isBare ? (storedForm({ page, params: {} }) ?? {}) : isReadable ? params : {} };
}

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

export const route = signal(readAddress(arrival?.type === "reload"));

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

function noteAddress(hash: string): void {
  const isNoted = writeStored(PENDING, JSON.stringify({ hash, entry: currentEntry() }), "sessionStorage");
  if (!isNoted) writeStored(PENDING, null, "sessionStorage");
}

function writeAddress(): void {
  const hash = hashOf(route.peek());
  history.replaceState(currentEntry(), "", hash);
  // A reload that is already under way still loads the old address.
  noteAddress(hash);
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
  noteAddress(hash);
  pendingWrite = setTimeout(writeAddress, ADDRESS_DELAY_MS);
  return () => clearTimeout(pendingWrite);
});

addEventListener("pageshow", ({ persisted }) => persisted && writeAddress());

addEventListener("popstate", () => {
  // Together, so that a link's rules are not written into the address of the page before it.
  batch(() => {
    route.value = readAddress();
  });
});

/** The game that an address names, or else the first. */
export function gameIn(params: Params): Game {
  const games = idsOf(GAMES);
  return games.find((game) => game === params.game) ?? games[0];
}
