// A script of house rules that is not in force yet. It is kept as typed.
import { isRecord } from "@kostka/base";
import { signal } from "@preact/signals";
import { parseStored, readStored, writeStored } from "./storage.ts";

const DRAFT = "script-draft";

/** The text, and the script that it was typed over. */
export interface ScriptDraft {
  readonly typed: string;
  readonly over: string;
}

function storedDraft(): ScriptDraft | undefined {
  const stored = parseStored(readStored(DRAFT));
  return isRecord(stored) ? { typed: String(stored.typed), over: String(stored.over) } : undefined;
}

export const scriptDraft = signal(storedDraft());

export function setScriptDraft(value: ScriptDraft | undefined): void {
  scriptDraft.value = value;
  writeStored(DRAFT, value ? JSON.stringify(value) : null);
}
