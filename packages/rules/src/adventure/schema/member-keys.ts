// What a party's column, or a member's key, is for: told by the words in its name.

import { anyOf, isBlank, wordsOf } from "@kostka/base";
import { sameThing } from "../../system/fighter-cells.ts";

export type MemberField = "name" | "hitPoints" | "note";

const isFiller = anyOf("of the s no počet body bodů bod points point celkem total hodnota");
const isCharacter = anyOf("postav* hrdin* člen dobrodruh character hero member adventurer pc");
const isName = anyOf("jméno jména název přezdívka name družiny party");
const isParty = anyOf("družiny party");
const isForWhom = anyOf("k ke o pj gm");
const isPlayer = anyOf("hráč* player players");
const isLife = anyOf("život životy životů života živ zdraví hp hit health life");
const isPresent = anyOf("aktuální akt současné zbývající nyní current now");
const isGreatest = anyOf("max maximální maximum nejvýše nejvyšší");
/** Whether a folded word heads a remark, as "poznámka" does. */
export const isNoteWord = anyOf("pozn poznámk* komentář* popis popisek note notes comment* remark* description");

/** Of several columns for one field, the lowest rank counts: beside `Postava`, `Jméno` is the player. */
export function memberField(header: string): { field: MemberField; rank: number } | undefined {
  const words = wordsOf(header).filter((word) => !isFiller(word));
  const only = (...kinds: ((word: string) => boolean)[]): boolean =>
    words.some(kinds[0]) && words.every((word) => kinds.some((is) => is(word)));
  if (only(isCharacter, isName)) return { field: "name", rank: 0 };
  if (only(isName) && !words.every(isParty)) return { field: "name", rank: 1 };
  if (only(isCharacter, isName, isPlayer) || only(isPlayer, isName)) return { field: "name", rank: 2 };
  if (only(isLife, isPresent)) return { field: "hitPoints", rank: 0 };
  if (only(isLife, isPresent, isGreatest)) return { field: "hitPoints", rank: 1 };
  return only(isNoteWord, isCharacter, isForWhom) ? { field: "note", rank: 0 } : undefined;
}

/** The member with `name`, `hitPoints` and `note` under those keys. What loses to a better key stays as a value. */
export function withPlainKeys(member: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const entries = Object.entries(member).map(([key, value]) => ({
    key,
    value,
    ...(key !== "character" && memberField(key)),
  }));
  const [names, points, notes] = (["name", "hitPoints", "note"] as const).map((field) =>
    entries.filter((it) => it.field === field).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0)),
  );
  const [name, hitPoints] = [names.at(0), points.find(({ value }) => !isBlank(value))];
  const texts = notes.map(({ value }) => value).filter((value) => !isBlank(value));
  const rival = points.find((it) => it !== hitPoints && it.rank === hitPoints?.rank && !isBlank(it.value));
  if (hitPoints && rival && String(rival.value) !== String(hitPoints.value)) throw sameThing(hitPoints.key, rival.key);
  const rest = entries.filter((it) => it !== name && it !== hitPoints && it.field !== "note");
  // Left as it is, a second name would clash with `name` the next time that the member is read.
  const renamed = rest.map(({ key, value, field }) => [
    field === "name" && name?.rank !== 2 && !isBlank(value) ? playerKey(key) : keptKey(key),
    value,
  ]);
  return {
    ...Object.fromEntries(renamed),
    name: name?.value,
    hitPoints: hitPoints?.value,
    note: texts.length > 1 ? texts.join("; ") : texts[0],
  };
}

function playerKey(key: string): string {
  return memberField(key)?.rank === 2 ? key : /name/i.test(key) ? "Player" : "Hráč";
}

/** Valibot drops these keys. With a space after them it does not, and the space is trimmed later. */
const keptKey = (key: string): string => (["__proto__", "prototype", "constructor"].includes(key) ? `${key} ` : key);
