// Everything that a visitor has saved, as one file.
import {
  documentFields,
  FORMAT_VERSION,
  fieldsOf,
  isRecord,
  listOf,
  mapRecord,
  recordOf,
  refuse,
  text,
  within,
  wrongValue,
} from "@kostka/base";
import { adventureName, adventureShelf } from "../pages/adventure/library.ts";
import { tablesIn, tablesToBackUp } from "../pages/adventure/table/backup.ts";
import { heroShelf, monsterShelf } from "../pages/characters/own-fighters.ts";
import { characterName, characterShelf } from "./characters.ts";
import { FORMS, storeForm } from "./form-store.ts";
import { record } from "./history.ts";
import { say } from "./preferences.ts";
import type { Params } from "./route.ts";
import { cleanRules, keepRules, ownRules } from "./rules.ts";
import { scriptDraft, setScriptDraft } from "./script-draft.ts";
import { keptForm, type Shelf } from "./shelf.ts";
import { isSame, parseStored, readStored, storedKeys } from "./storage.ts";

export interface Backup {
  /** What it holds that is not here yet. */
  readonly lines: readonly (readonly [kind: string, what: string])[];
  readonly restore: () => void;
}

const formAt = (key: string): unknown => (parseStored(readStored(key)) as { content?: unknown } | undefined)?.content;

/** One that was typed over a link's script, or over an earlier one, is shown no more. */
const ownDraft = (): string | undefined =>
  scriptDraft.value?.over === (ownRules.value.script ?? "") ? scriptDraft.value.typed : undefined;

export function writeBackup(): string {
  const backup = {
    adventures: adventureShelf.items.value.map(keptForm),
    characters: characterShelf.items.value.map(keptForm),
    heroes: heroShelf.items.value.map(keptForm),
    monsters: monsterShelf.items.value.map(keptForm),
    rules: ownRules.value,
    unfinishedScript: ownDraft(),
    forms: Object.fromEntries(storedKeys(FORMS).map((key) => [key.slice(FORMS.length), formAt(key)])),
    tables: tablesToBackUp(),
  };
  return JSON.stringify({ kostka: FORMAT_VERSION, backup }, null, 2);
}

function documentsIn<T>(shelf: Shelf<T>, kind: string, nameOf: (content: T) => string): (list: unknown) => Backup[] {
  return (list) =>
    listOf((value) => shelf.readKept(value))(list ?? [])
      // Both are read the same way first, so that the order of their keys cannot differ.
      .filter(({ content }) => !shelf.items.value.some((it) => isSame(shelf.readKept(keptForm(it)).content, content)))
      .reverse()
      .map(({ content, rules }) => ({
        lines: [[kind, nameOf(content)]],
        restore: () => shelf.save(content, undefined, { rules }),
      }));
}

function rulesIn(value: unknown): Backup[] {
  const rules = cleanRules(value);
  if (isSame(rules, ownRules.value) || Object.keys(rules).length === 0) return [];
  return [
    {
      lines: [[say("House rules", "Domácí pravidla"), say("in place of yours", "místo vašich")]],
      restore: () => keepRules(rules),
    },
  ];
}

/** To be restored after the rules. It goes below one's own, since no Undo would bring that back. */
function scriptIn(value: unknown): Backup[] {
  if (value === undefined) return [];
  if (typeof value !== "string") throw wrongValue(value, text("text", "text"));
  const own = ownDraft();
  if (own?.includes(value)) return [];
  const typed = own === undefined ? value : `${own}\n\n${value}`;
  return [
    {
      lines: [[say("House rules", "Domácí pravidla"), say("an unfinished script", "rozepsaný skript")]],
      restore: () => setScriptDraft({ typed, over: ownRules.value.script ?? "" }),
    },
  ];
}

function formsIn(value: unknown): Backup[] {
  const forms = Object.entries(recordOf(value ?? {}))
    .map(([name, params]) => [FORMS + name, mapRecord(recordOf(params), String) as Params] as const)
    .filter(([key, params]) => !isSame(formAt(key), params));
  const restore = (): void => {
    for (const [key, params] of forms) {
      if (formAt(key)) record(key, JSON.stringify(formAt(key)));
      storeForm(key, params);
    }
  };
  return forms.length > 0
    ? [{ lines: [[say("Filled-in forms", "Vyplněné formuláře"), String(forms.length)]], restore }]
    : [];
}

export function readBackup(file: string, content: string): Backup {
  const parts = within({ file }, () => {
    const document = parseStored(content);
    if (!isRecord(document) || !("backup" in document)) {
      throw refuse(
        "wrong-kind",
        "This is not a backup of Kostka's, or it is cut short. Open an adventure, a character or rules on their own page.",
        "Tohle není záloha Kostky, nebo je useknutá. Dobrodružství, postavu či pravidla otevřete na jejich stránce.",
      );
    }
    return documentFields(document, ["backup"])("backup", (backup) => {
      const field = fieldsOf(backup, [
        "adventures",
        "characters",
        "heroes",
        "monsters",
        "rules",
        "unfinishedScript",
        "forms",
        "tables",
      ]);
      return [
        ...field("adventures", documentsIn(adventureShelf, say("Adventure", "Dobrodružství"), adventureName)),
        ...field("characters", documentsIn(characterShelf, say("Character", "Postava"), characterName)),
        ...field("heroes", documentsIn(heroShelf, say("Character", "Postava"), characterName)),
        ...field("monsters", documentsIn(monsterShelf, say("Monster", "Nestvůra"), characterName)),
        ...field("rules", rulesIn),
        ...field("unfinishedScript", scriptIn),
        ...field("forms", formsIn),
        ...field("tables", tablesIn),
      ];
    });
  });
  return {
    lines: parts.flatMap(({ lines }) => lines),
    restore() {
      for (const part of parts) part.restore();
    },
  };
}
