// From an adventure file to a draft. What is unfinished or wrong is kept, for the editor to point at.
import { documentFields, isRecord, listOf, readWords, recordOf, unlessBlank, within } from "@kostka/base";
import {
  ADVENTURE_KEYS,
  checkCount,
  kindOf,
  readCellValue,
  readFoeKeys,
  readIntentLines,
  readRollers,
  readWho,
  scenesKeyOf,
  withPlainKeys,
} from "@kostka/workbench/adventure";
import { readGame } from "@kostka/workbench/catalogue";
import { readCharacter } from "@kostka/workbench/character-choices";
import { type Draft, type FighterDraft, type FoeDraft, type Values, withMembers } from "./draft.ts";
import { actionReader, sceneReader, shape } from "./draft-shapes.ts";
import { intentIn } from "./intents/intent-draft.ts";
import { withNamesBound } from "./references.ts";

const asWords = (value: unknown): string => unlessBlank(readWords)(value) ?? "";
const asCell = (value: unknown): string => String(unlessBlank(readCellValue)(value) ?? "");

/** In a file the number 1 is the whole, where a typed "1" would be asked about. */
const asShare = (value: unknown): string => (value === 1 ? "100%" : asWords(value));

function fighterIn(entry: Record<string, unknown>): FighterDraft & { values: Values } {
  const { name, hitPoints, note, character, ...rest } = withPlainKeys(entry);
  const built = within({ path: ["character"] }, () => unlessBlank(readCharacter)(character));
  // Anything else under this key is a value like any other.
  const listed = [rest.actions].flat();
  const hasActions = listed.some(isRecord);
  return {
    name: asWords(name) || (built?.name ?? ""),
    hitPoints: asCell(hitPoints),
    character: built,
    note: unlessBlank(readWords)(note),
    actions: hasActions ? within({ path: ["actions"] }, () => listOf(actionReader(asWords))(listed)) : undefined,
    values: Object.entries(rest)
      .filter(([key]) => key !== "actions" || !hasActions)
      .map(([key, value]) => [key, within({ path: [key] }, () => asCell(value))]),
  };
}

function memberIn(entry: unknown): Pick<Draft, "columns" | "party"> {
  const { values, ...member } = fighterIn(recordOf(entry));
  return { columns: values.map(([key]) => key), party: [{ ...member, cells: values.map(([, cell]) => cell) }] };
}

/** A foe as a file holds one. A stat block becomes fields like any others. */
export function foeIn(entry: unknown): FoeDraft {
  const { count, fleesAt, ifPassed, ifFailed, block: _alreadyRead, ...rest } = readFoeKeys(entry);
  const own = shape<Partial<FoeDraft>>({ count: asWords, fleesAt: asWords, ifPassed: asWords, ifFailed: asWords });
  return { ...own({ count, fleesAt, ifPassed, ifFailed }), ...fighterIn(rest) };
}

const sceneOfKind = sceneReader({
  words: asWords,
  share: asShare,
  scene: asWords,
  opponent: (value) =>
    isRecord(value)
      ? Object.entries(value)
          .map(([name, number]) => `${name}=${number}`)
          .join(", ")
      : asCell(value),
  who: (value) => readWho(value) || [],
  // The editor writes an empty list while nobody is ticked.
  rollers: (value) => (Array.isArray(value) ? listOf(readWords)(value) : readRollers(value)),
  foes: (value) => listOf(foeIn)([value].flat()),
});

export function draftOf(document: unknown): Draft {
  const field = documentFields(document, ADVENTURE_KEYS);
  const rows = <T>(key: string, read: (entry: unknown) => T): T[] =>
    field(key, (list) => {
      checkCount(key === "party" ? key : "obstacles", Array.isArray(list) ? list.length : 0);
      return listOf(read)(list ?? []);
    });
  const head = { game: field("game", readGame), title: field("title", asWords) };
  const obstacles = rows(scenesKeyOf(document), (entry) => sceneOfKind(kindOf(recordOf(entry)), entry));
  const expect = field("expect", readIntentLines)?.map(intentIn);
  const empty: Draft = { ...head, columns: [], party: [], obstacles, ...(expect && { expect }) };
  return withNamesBound(rows("party", memberIn).reduce(withMembers, empty));
}
