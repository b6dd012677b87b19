// What was last typed into each form: every question, calculator and tool has its own.
import { FORMAT_VERSION, isRecord } from "@kostka/base";
import { writeMakingRoom } from "./history.ts";
import type { Params, Route } from "./route.ts";
import { askToPersist, parseStored, readStored } from "./storage.ts";

export const FORMS = "form:";

/** Undefined where a page edits a document of its own instead. */
export function formKey({
  page,
  params: { question, game = "hlidka", tab, calculator = "" },
}: Route): string | undefined {
  if (page === "odds") return `${FORMS}odds:${question ?? game}`;
  if (page === "dice") return `${FORMS}dice`;
  if (page === "characters" && tab === "converter") return `${FORMS}converter:${calculator}`;
  return tab === "duel" || tab === "solver" ? `${FORMS}${tab}` : undefined;
}

export function storedForm(route: Route): Params | undefined {
  const key = formKey(route);
  const stored = key && parseStored(readStored(key));
  if (!isRecord(stored) || stored.kostka !== FORMAT_VERSION || !isRecord(stored.content)) return undefined;
  return Object.fromEntries(
    Object.entries(stored.content).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
}

export function storeForm(key: string, content: Params): void {
  writeMakingRoom(key, JSON.stringify({ kostka: FORMAT_VERSION, content }));
  askToPersist();
}
