// Between a draft and an adventure file. Both ways keep what is unfinished or wrong, for the editor to point at.
import {
  attempt,
  documentFields,
  FORMAT_VERSION,
  fieldsOf,
  isBlank,
  isRecord,
  listOf,
  mapRecord,
  numbered,
  readWords,
  recordOf,
  toNumber,
  unlessBlank,
} from "@kostka/base";
import {
  ADVENTURE_KEYS,
  checkCount,
  readCellValue,
  readObstacle,
  readWho,
  withPlainKeys,
} from "@kostka/workbench/adventure";
import { readGame } from "@kostka/workbench/catalogue";
import { readCharacter } from "@kostka/workbench/character-choices";
import {
  BLANK_OBSTACLE,
  type Draft,
  isEmptyMember,
  isEmptyObstacle,
  type MemberDraft,
  memberName,
  type ObstacleDraft,
  withMembers,
  withNamesBound,
  withNamesLoose,
} from "./draft.ts";

const asWords = (value: unknown): string => unlessBlank(readWords)(value) ?? "";
const asCell = (value: unknown): string => String(unlessBlank(readCellValue)(value) ?? "");

function memberIn(entry: unknown): Pick<Draft, "columns" | "party"> {
  const { name, hitPoints, note, character, ...cells } = withPlainKeys(recordOf(entry));
  const built = unlessBlank(readCharacter)(character);
  const member = {
    name: asWords(name) || (built?.name ?? ""),
    hitPoints: asCell(hitPoints),
    cells: Object.values(cells).map(asCell),
    character: built,
    note: unlessBlank(readWords)(note),
  };
  return { columns: Object.keys(cells), party: [member] };
}

function obstacleIn(entry: unknown): ObstacleDraft {
  const { fall: _fall, damage: _damage, ...own } = BLANK_OBSTACLE;
  const field = fieldsOf(entry, [...Object.keys(own), "onFailure"]);
  const failure = field("onFailure", (value) => fieldsOf(value ?? {}, ["fall", "damage"]));
  const [advantage, disadvantage] = ["advantage", "disadvantage"].map((key) => field(key, unlessBlank(readWho)) || []);
  const opponent = field("opponent", (value) =>
    isRecord(value)
      ? Object.entries(value)
          .map(([name, number]) => `${name}=${number}`)
          .join(", ")
      : asCell(value),
  );
  return {
    ...mapRecord({ name: 0, check: 0, note: 0 }, (_, key) => field(key, asWords)),
    ...mapRecord({ x: 0, modifier: 0 }, (_, key) => field(key, asCell)),
    ...{ advantage, disadvantage, opponent, fall: failure("fall", asCell), damage: failure("damage", asWords) },
  };
}

export function draftOf(document: unknown): Draft {
  const field = documentFields(document, ADVENTURE_KEYS);
  const rows = <T>(part: "party" | "obstacles", read: (entry: unknown) => T): T[] =>
    field(part, (list) => {
      checkCount(part, Array.isArray(list) ? list.length : 0);
      return listOf(read)(list ?? []);
    });
  const head = { game: field("game", readGame), title: field("title", asWords) };
  const empty: Draft = { ...head, columns: [], party: [], obstacles: rows("obstacles", obstacleIn) };
  return withNamesBound(rows("party", memberIn).reduce(withMembers, empty));
}

function withoutBlanks(entries: readonly (readonly [string, unknown])[]): Record<string, unknown> {
  return Object.fromEntries(entries.filter(([, value]) => !isBlank(value)));
}

const asNumber = (typed: string): number | string => toNumber(typed) ?? typed.trim();
const OWN_KEYS = ["name", "hitPoints", "character", "note"];

/** Each column's key in a member. A column with no name, or with another's, gets a number. */
export function columnKeys({ columns }: Draft): string[] {
  return numbered([...OWN_KEYS, ...columns.map((name, index) => name.trim() || `#${index + 1}`)]).slice(
    OWN_KEYS.length,
  );
}

export function memberEntry(member: MemberDraft, row: number, keys: readonly string[]): Record<string, unknown> {
  return withoutBlanks([
    ["name", memberName(member, row)],
    ["hitPoints", asNumber(member.hitPoints)],
    ...keys.map((key, column) => [key, asNumber(member.cells[column] ?? "")] as const),
    ["character", member.character],
    ["note", member.note],
  ]);
}

/** Its lists of advantage must hold names. */
export function obstacleEntry({
  name,
  check,
  x,
  modifier,
  opponent,
  fall,
  damage,
  note,
  ...lists
}: ObstacleDraft): Record<string, unknown> {
  const onFailure = withoutBlanks([
    ["fall", asNumber(fall)],
    ["damage", damage],
  ]);
  const numbers = attempt(() => readObstacle({ name: "?", check: "?", opponent }).opponent);
  return withoutBlanks([
    ...Object.entries({ name: name.trim() || check, check, x: asNumber(x), modifier: asNumber(modifier) }),
    ...Object.entries(lists).filter(([, who]) => who === true || who.length > 0),
    ["opponent", numbers.problem ? opponent : numbers.value],
    ["onFailure", Object.keys(onFailure).length > 0 ? onFailure : undefined],
    ["note", note],
  ]);
}

export function documentOf(draft: Draft): object {
  const keys = columnKeys(draft);
  const document = withoutBlanks([
    ...Object.entries({ kostka: FORMAT_VERSION, game: draft.game, title: asWords(draft.title) }),
    ["party", draft.party.flatMap((member, row) => (isEmptyMember(member) ? [] : [memberEntry(member, row, keys)]))],
    [
      "obstacles",
      withNamesLoose(draft)
        .obstacles.filter((it) => !isEmptyObstacle(it))
        .map(obstacleEntry),
    ],
  ]);
  return JSON.parse(JSON.stringify(document));
}
