// A member of the party or a foe, as a file holds them.
import {
  described,
  GAME_NUMBER,
  idsOf,
  isBlank,
  isRecord,
  lenient,
  list,
  listOf,
  looseKey,
  optional,
  orBlank,
  orPath,
  type Reader,
  readNumber,
  readWith,
  readWords,
  recordOf,
  refined,
  refuse,
  type Schema,
  text,
  toNumber,
  unlessBlank,
  within,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { readStatBlock } from "../stat-block.ts";
import { ACTION, type Action } from "./action.ts";
import { withPlainKeys } from "./member-keys.ts";
import { INTEGER, ON_SCENES, PLAY_LIMITS, readPercentage, required, WORDS } from "./parts.ts";

/** A number, or else the words as they stand. They are an error only once a roll needs them. */
export function readCellValue(value: unknown): number | string {
  if (isRecord(value)) throw wrongValue(value, text("a number or words", "číslo nebo text"));
  return toNumber(value) ?? (Array.isArray(value) ? listOf(readWords)(value).join(", ") : readWords(value));
}

const CELL = optional(readCellValue, v.union([v.number(), v.string()]));

/** `Character` is what the game's character files read into. */
export interface Member<Character = object> {
  readonly name: string;
  readonly hitPoints?: number | string;
  /** Attributes, skills, combat numbers and equipment, under the keys as written. They override `character`. */
  readonly values: Readonly<Record<string, number | string>>;
  readonly character?: Character;
  readonly actions?: readonly Action[];
  readonly note?: string;
}

export interface Foe<Character = object> extends Member<Character> {
  readonly count?: number;
  /** The points left, or a share of them such as `25%`, at which it leaves the fight. */
  readonly fleesAt?: number | string;
  readonly ifPassed?: string;
  readonly ifFailed?: string;
  /** A pasted stat block. What it says is among the other keys already. */
  readonly block?: string;
}

const ACTIONS = refined(list(ACTION), (actions) => {
  if (actions.length <= PLAY_LIMITS.actions) return actions;
  throw refuse(
    "size-limit",
    `The limit is ${PLAY_LIMITS.actions} actions.`,
    `Akcí smí být nejvýše ${PLAY_LIMITS.actions}.`,
  );
});

/** Anything else under this key is a value like any other: a table may have a column "Akce". */
const holdsActions = (value: unknown): boolean => isRecord(value) || (Array.isArray(value) && value.some(isRecord));

function withActionsKey(entry: Record<string, unknown>): Record<string, unknown> {
  const key = Object.keys(entry).find((it) => ["action", "actions", "akce"].includes(looseKey(it)));
  if (key === undefined || Object.hasOwn(entry, "actions") || !holdsActions(entry[key])) return entry;
  const { [key]: actions, ...rest } = entry;
  return { ...rest, actions };
}

const ACTIONS_OR_CELL = v.optional(
  described(
    (value): readonly Action[] | number | string | undefined =>
      holdsActions(value) ? readWith(ACTIONS, [value].flat()) : unlessBlank(readCellValue)(value),
    ACTIONS,
  ),
);

function readFleesAt(value: unknown): number | string {
  const isShare = String(value).includes("%") || !Number.isInteger(toNumber(value) ?? 0);
  return isShare ? readPercentage(value) : readNumber(value, { min: 0, max: GAME_NUMBER.max, whole: true });
}

function readCount(value: unknown): number {
  const count = readNumber(value, { min: 0, max: Number.MAX_SAFE_INTEGER, whole: true });
  checkFighterCount(count);
  return count;
}

export function checkFighterCount(count: number): void {
  const limit = PLAY_LIMITS.fighters;
  if (count <= limit) return;
  throw refuse(
    "size-limit",
    `The limit is ${limit} fighters in a fight, and there are ${count}.`,
    `V jednom boji smí být nejvýše ${limit} bojovníků, ale je jich ${count}.`,
  );
}

const OF_FOES = {
  count: optional(readCount, INTEGER),
  fleesAt: optional(readFleesAt, v.union([INTEGER, v.string()])),
  ...ON_SCENES,
  block: optional(String, v.string()),
};

/** The spellings of a foe's own keys. */
export const FOE_KEYS = {
  count: ["count", "počet"],
  fleesAt: ["fleesAt", "prchá při", "uteče při"],
  ifPassed: ["ifPassed"],
  ifFailed: ["ifFailed"],
};

/** The foe with each of its own keys spelt the first way. */
function withFoeKeys(foe: Record<string, unknown>): Record<string, unknown> {
  const plain = (key: string): string =>
    idsOf(FOE_KEYS).find(
      (id) => !Object.hasOwn(foe, id) && FOE_KEYS[id].some((it) => looseKey(it) === looseKey(key)),
    ) ?? key;
  return Object.fromEntries(Object.entries(foe).map(([key, value]) => [plain(key), value]));
}

/** A foe may be a stat block, or have one under `block`. Its own keys override the block's. */
export function readFoeKeys(value: unknown): Record<string, unknown> {
  const own = withFoeKeys(isStatBlock(value) ? { block: value } : recordOf(value));
  if (isBlank(own.block)) return own;
  const { name, values } = within({ path: ["block"] }, () => {
    if (typeof own.block !== "string")
      throw wrongValue(own.block, text("a stat block as text", "popis nestvůry jako text"));
    return readStatBlock(own.block);
  });
  const given = Object.entries(withPlainKeys(own)).filter(([, cell]) => !isBlank(cell));
  const overridden = new Set(given.map(([key]) => looseKey(key)));
  const pasted = Object.entries(withPlainKeys(withFoeKeys({ ...values, name })));
  return Object.fromEntries([...pasted.filter(([key]) => !overridden.has(looseKey(key))), ...given]);
}

/** Text of several lines, where one line would be the path of a character file. */
export const isStatBlock = (value: unknown): value is string =>
  typeof value === "string" && /\S\s*\n\s*\S/.test(value.slice(0, 1000));

/** Every key that has no meaning of its own is an attribute, a skill, a piece of equipment or a remark. */
function entryWith<Result>(
  character: Schema<unknown>,
  own: v.ObjectEntries,
  read: Reader<Record<string, unknown>>,
): Schema<Result> {
  const entries = {
    character: orBlank(orPath(character)),
    name: required(text("the character's name", "jméno postavy")),
    hitPoints: CELL,
    note: WORDS,
    actions: ACTIONS_OR_CELL,
    ...own,
  };
  const entry = lenient(
    (value) => {
      const member = withPlainKeys(withActionsKey(read(value)));
      return isBlank(member.name) && isRecord(member.character) ? { ...member, name: member.character.name } : member;
    },
    v.objectWithRest(entries, CELL),
  );
  const namers = ["name", "character", "block"].filter((key) => key in entries);
  const shape = v.intersect([
    v.objectWithRest({ ...entries, name: WORDS }, CELL),
    v.union(namers.map((key) => v.looseObject({ [key]: v.unknown() }))),
  ]);
  return described((value) => {
    const given = Object.entries<unknown>(readWith(entry, value)).filter(([, value]) => value !== undefined);
    const isOwn = ([key, value]: [string, unknown]): boolean =>
      key === "actions" ? Array.isArray(value) : Object.hasOwn(entries, key);
    const cells = given.filter((it) => !isOwn(it)).map(([key, cell]) => [readWords(key || "?"), cell]);
    return { ...Object.fromEntries(given.filter(isOwn)), values: Object.fromEntries(cells) } as Result;
  }, shape);
}

export const memberSchema = <Character>(character: Schema<Character>): Schema<Member<Character>> =>
  entryWith(character, {}, recordOf);
export const foeSchema = <Character>(character: Schema<Character>): Schema<Foe<Character>> =>
  entryWith(character, OF_FOES, readFoeKeys);

/** A member or a foe as a file holds them. */
export function fighterDocument({ name, hitPoints, values, ...rest }: Member): Record<string, unknown> {
  return { name, hitPoints, ...values, ...rest };
}
