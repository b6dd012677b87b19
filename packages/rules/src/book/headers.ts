// Which attribute or skill the name over a column means.
import { anyOf, wordsOf } from "@kostka/base";
import type { StatName } from "../system/attributes.ts";
import type { GameSystem } from "../system/game-system.ts";

/** Whether a folded word of a header marks a modifier, as "oprava" does. */
export const saysModifier = anyOf("oprav* opr mod modifi* bonus*");
const saysBase = anyOf("základ* zákl base score");
const saysNothing = anyOf("za k ke atribut* attribute vlastnost* hodnota value stupeň rank dovednost skill");
const isQualifier = (word: string): boolean => saysModifier(word) || saysBase(word) || saysNothing(word);

/** Also takes a word that is declined (`oprava za sílu`) or cut short (`Obrat.`). */
function attributeLike(game: GameSystem, word: string, isCutShort: boolean): StatName | undefined {
  const all = game.attributes.spellings;
  const fits = (spelling: string): boolean =>
    isCutShort
      ? word.length > 2 && spelling.startsWith(word)
      : spelling.length > 3 && word.startsWith(spelling.slice(0, -1)) && word.length <= spelling.length + 1;
  return all.get(word) ?? [...all].find(([spelling]) => fits(spelling))?.[1];
}

function attributeHeaded(game: GameSystem, header: string): StatName | undefined {
  const words = wordsOf(header);
  const others = words.filter((word) => !isQualifier(word));
  const mayVary = others.length < words.length || header.includes(".");
  const [first, ...rest] = others.map((word) =>
    mayVary
      ? attributeLike(game, word, header.includes(".") && others.length === words.length)
      : game.attributes.spellings.get(word),
  );
  if (!first || rest.some((other) => other?.key !== first.key)) return undefined;
  if (!game.attributes.bases) return first;
  const said = [...(words.some(saysBase) ? ["base" as const] : []), ...(words.some(saysModifier) ? [undefined] : [])];
  const kinds = new Set(said.length > 0 ? said : [first, ...rest].map((it) => it?.holds));
  return { ...first, holds: kinds.size > 1 ? "either" : [...kinds][0] };
}

/** A column's or a key's name, by the words in it: `OBR oprava`, `Obratnost (OBR)`, `Akrobacie (OBR)`. */
export function headerName(game: GameSystem, written: string): StatName {
  // A repeated column is numbered.
  const header = written.replace(/ #\d+$/, "");
  const whole = game.attributes.find(header);
  if (whole.isAttribute || /^\p{L}*$/u.test(header)) return whole;
  const attribute = attributeHeaded(game, header);
  if (attribute) return attribute;
  const [, front, back = ""] = /^(?:(?:dovednost|skill):? +)?(.+?)( *[([].*[)\]]| [-–/] .*)?$/iu.exec(header) ?? [];
  const explains = (word: string): boolean => saysNothing(word) || game.attributes.find(word).isAttribute;
  return front !== undefined && wordsOf(back).every(explains) ? game.attributes.find(front) : whole;
}
