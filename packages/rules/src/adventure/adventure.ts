// The adventure format.
import {
  completed,
  documentOf,
  FORMAT_VERSION,
  foldName,
  GAME_NUMBER,
  idsOf,
  isBlank,
  isRecord,
  keys,
  lenient,
  listOf,
  optional,
  orBlank,
  orPath,
  readNumber,
  readWith,
  readWords,
  recordOf,
  refined,
  refuse,
  type Schema,
  type Text,
  text,
  toFlag,
  toNumber,
  unlessBlank,
  wrongValue,
} from "@kostka/base";
import * as v from "valibot";
import { CHARACTER } from "../drdplus/character/read.ts";
import { GAMES, readGame } from "../registry/games.ts";
import { readNamedNumbers } from "../system/parameter.ts";
import { withPlainKeys } from "./member-keys.ts";

export const ADVENTURE_LIMITS = { party: 200, obstacles: 5000, hitPoints: 1000 } as const;

const INTEGER = v.pipe(v.number(), v.integer());
const WHOLE = optional((value) => readNumber(value, GAME_NUMBER), INTEGER);
const WORDS = optional(readWords, v.string());

/** The general message for missing text speaks of YAML, but these often come from a table. */
function required(wanted: Text): Schema<string> {
  return lenient((value) => {
    if (isBlank(value)) throw wrongValue(value, wanted);
    return readWords(value);
  }, v.string());
}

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

/** Everyone, or those named. */
export function readWho(value: unknown): boolean | string[] {
  if (Array.isArray(value)) return listOf(readWords)(value);
  if (typeof value === "object") throw wrongValue(value, text("yes, or a list of names", "ano, nebo seznam jmen"));
  if (["all", "everyone", "vsichni", "vsem", "vsechny"].includes(foldName(String(value)))) return true;
  return (
    toFlag(value) ??
    String(value)
      .split(/[,;\n]/)
      .flatMap((name) => unlessBlank(readWords)(name) ?? [])
  );
}

const WHO = optional(readWho, v.union([v.boolean(), v.array(v.string())]));

/** `6 sáhů`, or `pád z 6 sáhů`. */
const HEIGHT_WITH_UNIT = /^\s*(?:(?:pád|fall)\s+(?:(?:ze?|of)\s+)?)?([\d.,]+)\s*(?:s[áa]h\p{L}*|fathoms?)\.?\s*$/iu;

function readHeight(value: unknown): number {
  const height = HEIGHT_WITH_UNIT.exec(String(value))?.[1] ?? value;
  if (toNumber(height) === undefined) throw wrongValue(value, text("a height in sáhs", "výška v sázích"));
  return readNumber(height, { min: 0, max: GAME_NUMBER.max, whole: false });
}

/** The opponent's name may come first: `Strážný: INT=1` or `Strážný (INT 1)`. */
function readOpponent(value: unknown): Record<string, number> {
  const owned = typeof value === "string" ? /^[^=:(\d]+(?::(?=\s*\p{L})(.*)|\((.*\d.*)\)\s*)$/u.exec(value) : null;
  return Object.fromEntries(readNamedNumbers(owned ? (owned[1] ?? owned[2]) : value));
}

const ON_FAILURE = {
  fall: optional(readHeight, v.pipe(v.number(), v.minValue(0))),
  damage: optional(readWords, v.union([v.string(), INTEGER])),
};

const OBSTACLE = keys({
  name: required(text("the obstacle's name", "název překážky")),
  check: required(text("a check as the book prints it", "hod zapsaný jako v příručce")),
  // The difficulty that the check calls X, or leaves out.
  x: WHOLE,
  modifier: WHOLE,
  advantage: WHO,
  disadvantage: WHO,
  opponent: optional(readOpponent, v.record(v.string(), INTEGER)),
  onFailure: optional((value) => {
    const effects = completed(value, ON_FAILURE);
    if (isBlank(effects.fall) && HEIGHT_WITH_UNIT.test(String(effects.damage))) return { fall: effects.damage };
    return Object.values(effects).every(isBlank) ? undefined : effects;
  }, v.strictObject(ON_FAILURE)),
  note: WORDS,
});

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
export type Obstacle = Readonly<v.InferOutput<typeof OBSTACLE>>;
export type Adventure = Readonly<v.InferOutput<typeof ADVENTURE>>;

export const readMember = (value: unknown): Member => readWith(MEMBER, value);
export const readObstacle = (value: unknown): Obstacle => readWith(OBSTACLE, value);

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
