// The adventure format.
import {
  documentOf,
  FORMAT_VERSION,
  idsOf,
  isBlank,
  isRecord,
  lenient,
  listOf,
  optional,
  orBlank,
  orPath,
  readWith,
  readWords,
  recordOf,
  refined,
  refuse,
  type Schema,
  text,
  toNumber,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { OBSTACLE, required, WORDS } from "../adventure/obstacle.ts";
import { MOST_HIT_POINTS } from "../book/actors.ts";
import { CHARACTER } from "../drdplus/character/read.ts";
import { GAMES, readGame } from "../registry/games.ts";
import { withPlainKeys } from "./member-keys.ts";

export const ADVENTURE_LIMITS = { party: 200, obstacles: 5000, hitPoints: MOST_HIT_POINTS } as const;

/** A number, or else the words as they stand. They are an error only once a roll needs them. */
export function readCellValue(value: unknown): number | string {
  if (isRecord(value)) throw wrongValue(value, text("a number or words", "číslo nebo text"));
  return toNumber(value) ?? (Array.isArray(value) ? listOf(readWords)(value).join(", ") : readWords(value));
}

const CELL = optional(readCellValue, v.union([v.number(), v.string()]));

/** Every key that is not the name, hit points, a note or a character is an attribute, a skill or a remark. */
const MEMBER_ENTRY = lenient(
  (value) => {
    const member = withPlainKeys(recordOf(value));
    return isBlank(member.name) && isRecord(member.character) ? { ...member, name: member.character.name } : member;
  },
  v.objectWithRest(
    {
      character: orBlank(orPath(CHARACTER)),
      name: required(text("the character's name", "jméno postavy")),
      hitPoints: CELL,
      note: WORDS,
    },
    CELL,
  ),
);

const MEMBER = refined(MEMBER_ENTRY, ({ name, hitPoints, note, character, ...cells }) => ({
  name,
  ...(hitPoints !== undefined && { hitPoints }),
  // They override the numbers of `character`.
  values: Object.fromEntries(
    Object.entries(cells).flatMap(([key, cell]) => (cell === undefined ? [] : [[readWords(key || "?"), cell]])),
  ) as Readonly<Record<string, number | string>>,
  ...(character && { character }),
  ...(note !== undefined && { note }),
}));

const PARTS = { party: text("characters", "postav"), obstacles: text("obstacles", "překážek") };

export function checkCount(part: keyof typeof PARTS, count: number): void {
  const [limit, { en, cs }] = [ADVENTURE_LIMITS[part], PARTS[part]];
  if (count <= limit) return;
  throw refuse(
    "size-limit",
    `The limit is ${limit} ${en}, and there are ${count}.`,
    `Mez je ${limit} ${cs}, ale je jich ${count}.`,
  );
}

function limitedList<T>(part: keyof typeof PARTS, item: Schema<T>): Schema<T[]> {
  const { en, cs } = PARTS[part];
  return lenient((value) => {
    if (!Array.isArray(value)) throw wrongValue(value, text("a list", "seznam"));
    if (value.length === 0)
      throw refuse(
        "missing-value",
        `There are no ${en}. Add at least one.`,
        `Seznam ${cs} je prázdný. Přidejte aspoň jednu.`,
      );
    checkCount(part, value.length);
    return value;
  }, v.array(item));
}

const ENTRIES = {
  game: lenient(readGame, v.picklist(idsOf(GAMES))),
  title: WORDS,
  party: orPath(limitedList("party", orPath(MEMBER))),
  obstacles: orPath(limitedList("obstacles", OBSTACLE)),
};

export const ADVENTURE_KEYS = Object.keys(ENTRIES);
export const ADVENTURE = refined(documentOf(ENTRIES), ({ title = "", ...rest }) => ({ ...rest, title }));

export type Member = Readonly<v.InferOutput<typeof MEMBER>>;
export type Adventure = Readonly<v.InferOutput<typeof ADVENTURE>>;

export const readMember = (value: unknown): Member => readWith(MEMBER, value);

/** Reads an adventure that names no other file. */
export function readAdventure(value: unknown): Adventure {
  return readWith(ADVENTURE, value);
}

/** The adventure as its file holds it. */
export function adventureDocument({ game, title, party, obstacles }: Adventure): Record<string, unknown> {
  const members = party.map(({ name, hitPoints, values, ...rest }) => ({ name, hitPoints, ...values, ...rest }));
  return JSON.parse(
    JSON.stringify({ kostka: FORMAT_VERSION, game, title: title || undefined, party: members, obstacles }),
  );
}
