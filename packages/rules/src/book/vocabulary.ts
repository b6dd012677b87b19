// The kinds of word that the reader of checks knows, in both languages.
import { anyOf, wordsOf } from "@kostka/base";
import type { Aside } from "./form.ts";

export const isHeadingWord = anyOf(
  "ověř* hod hodu past pasti test dovednost* atribut* akce úspěch* na proti check roll trap save skill on for",
);

export const isPreposition = anyOf("a s se z ze v ve na do od po bez beze proti pro k ke with in on of and to");

export const introducesReason = anyOf("za při pro pokud když kvůli díky ve na se bez for if when with in at");

/** Dice that count these are no damage. */
export const isOtherUnit = anyOf(
  "kol kola kolo směn* minut* hodin* dní dny dnů zlat* stříbr* měď* únav* round* minute* hour* day* gold silver fatigue",
);

const isDifficultyWord = anyOf("x obtížnost* obt nebezpečnost* nebezpečí difficulty danger dc");

export function meansDifficulty(phrase: string): boolean {
  const words = wordsOf(phrase);
  return words.some(isDifficultyWord) && words.every((word) => isDifficultyWord(word) || isHeadingWord(word));
}

const changesRoll = anyOf(
  `výhod* nevýhod* postih* bonus* oprav* polovi* půl* dvojnásob* dvakrát krát každ* za nebo plus minus mínus přehod* znovu sáh*
   advantage disadvantage penalty half double twice times each every per or keep drop highest lowest reroll* explod*`,
);

/** A heading may be numbered, so there only a signed number looks like a rule. */
export function asideOf(written: string, kind: "heading" | "note"): Aside {
  const words = written.normalize("NFC").replace(/^[\s(,;:.]+|[\s),;:.=-]+$/g, "");
  const hasNumber = kind === "note" ? /\d|^\p{L}{1,2}$/u.test(words) : /[+-]\d/.test(words);
  return { words, isDoubtful: hasNumber || wordsOf(words).some(changesRoll), isLabel: kind === "heading" };
}
