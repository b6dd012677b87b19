// Which attribute or skill a name means, in a check or over a column.

import { anyOf, idsOf, looseKey, wordsOf } from "@kostka/base";
import { ABBREVIATIONS, DERIVED, PROPERTIES } from "../drdplus/names.ts";
import { ATTRIBUTES } from "../hlidka/attributes.ts";
import type { Game } from "../registry/games.ts";

/** A name in a check or on a character, with what the game knows about it. */
export interface StatName {
  /** Equal for every spelling of one attribute or skill. */
  readonly key: string;
  readonly name: string;
  readonly isAttribute: boolean;
  /** A Hlídka base is turned into its modifier. Under a name that fits both, the numbers decide. */
  readonly holds?: "base" | "either";
}

function spellings(name: string, others: readonly string[], holds?: StatName["holds"]): [string, StatName][] {
  return others.map((spelling) => [looseKey(spelling), { key: looseKey(name), name, isAttribute: true, holds }]);
}

const DRDPLUS_NAMES = { ...PROPERTIES, ...DERIVED };

type Spellings = Readonly<Record<Game, ReadonlyMap<string, StatName>>>;

/** Built on first use, since most commands never need it. */
let known: Spellings | undefined;

function spellingsIn(game: Game): ReadonlyMap<string, StatName> {
  known ??= {
    hlidka: new Map(
      ATTRIBUTES.flatMap(({ modifier, aliases, bases, english }) => [
        ...spellings(modifier, [modifier, ...aliases]),
        ...spellings(modifier, bases, "base"),
        ...spellings(modifier, english, "either"),
      ]),
    ),
    drdplus: new Map(
      idsOf(DRDPLUS_NAMES).flatMap((id) => {
        const { en, cs } = DRDPLUS_NAMES[id];
        const name = ABBREVIATIONS[id] ?? cs;
        return spellings(name, [name, id, en, cs]);
      }),
    ),
  };
  return known[game];
}

export function statName(game: Game, written: string): StatName {
  const key = looseKey(written);
  return spellingsIn(game).get(key) ?? { key, name: written.replaceAll("_", " ").trim(), isAttribute: false };
}

export const saysModifier = anyOf("oprav* opr mod modifi* bonus*");
const saysBase = anyOf("základ* zákl base score");
const saysNothing = anyOf("za k ke atribut* attribute vlastnost* hodnota value stupeň rank dovednost skill");
const isQualifier = (word: string): boolean => saysModifier(word) || saysBase(word) || saysNothing(word);

/** Also takes a word that is declined (`oprava za sílu`) or cut short (`Obrat.`). */
function attributeLike(game: Game, word: string, isCutShort: boolean): StatName | undefined {
  const all = spellingsIn(game);
  const fits = (spelling: string): boolean =>
    isCutShort
      ? word.length > 2 && spelling.startsWith(word)
      : spelling.length > 3 && word.startsWith(spelling.slice(0, -1)) && word.length <= spelling.length + 1;
  return all.get(word) ?? [...all].find(([spelling]) => fits(spelling))?.[1];
}

function attributeHeaded(game: Game, header: string): StatName | undefined {
  const words = wordsOf(header);
  const others = words.filter((word) => !isQualifier(word));
  const mayVary = others.length < words.length || header.includes(".");
  const [first, ...rest] = others.map((word) =>
    mayVary
      ? attributeLike(game, word, header.includes(".") && others.length === words.length)
      : spellingsIn(game).get(word),
  );
  if (!first || rest.some((other) => other?.key !== first.key)) return undefined;
  if (game !== "hlidka") return first;
  const said = [...(words.some(saysBase) ? ["base" as const] : []), ...(words.some(saysModifier) ? [undefined] : [])];
  const kinds = new Set(said.length > 0 ? said : [first, ...rest].map((it) => it?.holds));
  return { ...first, holds: kinds.size > 1 ? "either" : [...kinds][0] };
}

/** A column's or a key's name, by the words in it: `OBR oprava`, `Obratnost (OBR)`, `Akrobacie (OBR)`. */
export function headerName(game: Game, written: string): StatName {
  // A repeated column is numbered.
  const header = written.replace(/ #\d+$/, "");
  const whole = statName(game, header);
  if (whole.isAttribute || /^\p{L}*$/u.test(header)) return whole;
  const attribute = attributeHeaded(game, header);
  if (attribute) return attribute;
  const [, front, back = ""] = /^(?:(?:dovednost|skill):? +)?(.+?)( *[([].*[)\]]| [-–/] .*)?$/iu.exec(header) ?? [];
  const explains = (word: string): boolean => saysNothing(word) || statName(game, word).isAttribute;
  return front !== undefined && wordsOf(back).every(explains) ? statName(game, front) : whole;
}
