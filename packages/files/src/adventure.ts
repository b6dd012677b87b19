import { foldName, type Text, text, within } from "@kostka/dice";
import {
  ADVENTURE_LIMITS,
  type Adventure,
  documentFields,
  FORMAT_VERSION,
  fieldsOf,
  GAME_NUMBER,
  isBlank,
  listOf,
  type Member,
  type Obstacle,
  type Reader,
  readCharacter,
  readGame,
  readNamedNumbers,
  readNumber,
  readWords,
  recordOf,
  refuse,
  toFlag,
  unlessBlank,
  wrongValue,
} from "@kostka/rules";
import { partyColumn } from "./read/headers.ts";

export const ADVENTURE_KEYS = ["game", "title", "party", "obstacles"];
const OBSTACLE_KEYS = ["name", "check", "x", "modifier", "advantage", "disadvantage", "opponent", "onFailure", "note"];

const whole = (value: unknown): number => readNumber(value, GAME_NUMBER);
const words = unlessBlank(readWords);

/** The general message for missing text speaks of YAML, but these often come from a table. */
function required(value: unknown, wanted: Text): string {
  if (isBlank(value)) throw wrongValue(value, wanted);
  return readWords(value);
}

function withoutBlanks<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** Every key that is not the name, hit points, a note or a character is an attribute or a skill. */
export function readMember(value: unknown): Member {
  const own = new Map<string, [key: string, value: unknown]>();
  const values: [string, number][] = [];
  for (const [key, given] of Object.entries(recordOf(value))) {
    const column = key === "character" ? key : partyColumn(key);
    if (column && own.has(column))
      throw refuse("repeated-name", "This is given twice.", "Tohle je uvedeno dvakrát.", key);
    if (column) own.set(column, [key, given]);
    else if (!isBlank(given)) values.push(within({ path: [key] }, () => [readWords(key), whole(given)]));
  }
  const field = <T>(column: string, read: Reader<T>): T => {
    const [key, given] = own.get(column) ?? [column, undefined];
    return within({ path: [key] }, () => read(given));
  };
  const character = field("character", unlessBlank(readCharacter));
  return withoutBlanks({
    name: field("name", (name) =>
      required(isBlank(name) ? character?.name : name, text("the character's name", "jméno postavy")),
    ),
    hitPoints: field(
      "hitPoints",
      unlessBlank((it) => readNumber(it, { min: 1, max: ADVENTURE_LIMITS.hitPoints, whole: true })),
    ),
    values: Object.fromEntries(values),
    character,
    note: field("note", words),
  });
}

function readWho(value: unknown): boolean | string[] {
  if (Array.isArray(value)) return listOf(readWords)(value);
  if (typeof value === "object") throw wrongValue(value, text("true or a list of names", "true nebo seznam jmen"));
  if (["all", "everyone", "vsichni"].includes(foldName(String(value)))) return true;
  return (
    toFlag(value) ??
    String(value)
      .split(/[,;\n]/)
      .flatMap((name) => words(name) ?? [])
  );
}

function readOnFailure(value: unknown): Obstacle["onFailure"] {
  const field = fieldsOf(value, ["fall", "damage"]);
  const onFailure = withoutBlanks({
    fall: field(
      "fall",
      unlessBlank((height) => readNumber(height, { min: 0, max: GAME_NUMBER.max, whole: false })),
    ),
    damage: field("damage", words),
  });
  return Object.keys(onFailure).length > 0 ? onFailure : undefined;
}

export function readObstacle(value: unknown): Obstacle {
  const field = fieldsOf(value, OBSTACLE_KEYS);
  return withoutBlanks({
    name: field("name", (it) => required(it, text("the obstacle's name", "název překážky"))),
    check: field("check", (it) => required(it, text("a check as the book prints it", "hod zapsaný jako v příručce"))),
    x: field("x", unlessBlank(whole)),
    modifier: field("modifier", unlessBlank(whole)),
    advantage: field("advantage", unlessBlank(readWho)),
    disadvantage: field("disadvantage", unlessBlank(readWho)),
    opponent: field(
      "opponent",
      unlessBlank((it) => Object.fromEntries(readNamedNumbers(it))),
    ),
    onFailure: field("onFailure", unlessBlank(readOnFailure)),
    note: field("note", words),
  });
}

const PARTS = {
  party: text("characters", "postav"),
  obstacles: text("obstacles", "překážek"),
};

export function checkCount(part: keyof typeof PARTS, count: number): void {
  const [limit, { en, cs }] = [ADVENTURE_LIMITS[part], PARTS[part]];
  if (count > limit)
    throw refuse(
      "size-limit",
      `The limit is ${limit} ${en}, and there are ${count}.`,
      `Mez je ${limit} ${cs}, ale je jich ${count}.`,
    );
}

function limitedList<T>(part: keyof typeof PARTS, read: Reader<T>): Reader<T[]> {
  return (value) => {
    const count = Array.isArray(value) ? value.length : undefined;
    if (count === 0)
      throw refuse(
        "missing-value",
        `There are no ${PARTS[part].en}. Add at least one.`,
        `Seznam ${PARTS[part].cs} je prázdný. Přidejte aspoň jednu.`,
      );
    checkCount(part, count ?? 0);
    return listOf(read)(value);
  };
}

/** Reads an adventure that names no other file. */
export function readAdventure(value: unknown): Adventure {
  const field = documentFields(value, ADVENTURE_KEYS);
  return {
    game: field("game", readGame),
    title: field("title", words) ?? "",
    party: field("party", limitedList("party", readMember)),
    obstacles: field("obstacles", limitedList("obstacles", readObstacle)),
  };
}

/** The adventure as its file holds it. */
export function adventureDocument({ game, title, party, obstacles }: Adventure): Record<string, unknown> {
  const members = party.map(({ name, hitPoints, values, ...rest }) =>
    withoutBlanks({ name, hitPoints, ...values, ...rest }),
  );
  return { kostka: FORMAT_VERSION, game, ...(title && { title }), party: members, obstacles };
}
